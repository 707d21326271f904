#pragma once

#include "ui/kit/stat_tile.h"

namespace dwb {

// What a tile shows, and the episodes behind its number.
struct TileContent
{
    Stat stat;
    QString toolTip;
    QList<qint64> episodeIds;
    QString phrase; // What those are called on the Episodes page.
};

// A tile that leads to its episodes when it is clicked, or Enter is pressed on it.
class LinkedTile : public StatTile
{
    Q_OBJECT

public:
    using StatTile::StatTile;

    void setContent(const TileContent &content);

signals:
    void episodesWanted(const QList<qint64> &episodeIds, const QString &phrase);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void open();

    TileContent m_content;
};

} // namespace dwb
