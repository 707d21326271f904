#pragma once

#include "ui/overview/rate_table.h"

#include <QTableWidget>

namespace dwb {

// Draws each rate of a table as a number above a bar. It is as high as its rows, so the page around it
// scrolls. A click or Enter on a rate, a label or a column's title leads to those episodes.
class RateView : public QTableWidget
{
    Q_OBJECT

public:
    explicit RateView(QWidget *parent = nullptr);

    void display(const RateTable &table);
    const RateTable &table() const { return m_table; }
    int labelCount() const;

signals:
    void episodesWanted(const QList<qint64> &episodeIds, const QString &phrase);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fit();
    void openCell(int row, int column);
    void openColumn(int column);

    RateTable m_table;
};

} // namespace dwb
