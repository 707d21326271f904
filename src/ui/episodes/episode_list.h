#pragma once

#include "ui/episodes/episode_finder.h"

#include <QWidget>

class QAbstractItemDelegate;
class QMenu;

namespace dwb {

class EpisodesModel;

namespace Ui {
class EpisodeList;
}

// The episodes of a query on a card: as narrow painted rows, or as a table with their measures.
class EpisodeList : public QWidget
{
    Q_OBJECT

public:
    explicit EpisodeList(QWidget *parent = nullptr);
    ~EpisodeList() override;

    void attach(Session &session);
    // They become the buttons above the rows.
    void setActions(QAction *back, QAction *forward, QAction *table, QAction *shown);
    // The same query keeps its place and its selected rows.
    void display(const FoundEpisodes &found, const EpisodeOrder &order, bool isSameQuery);
    void setTable(bool isTable);

    const EpisodesModel &model() const { return *m_model; }
    void setCurrent(qint64 id);
    void step(int rows);
    // Empty unless several rows are selected.
    QList<qint64> pickedIds() const;

signals:
    // By the user.
    void episodeChosen(qint64 id);
    void orderChosen(const dwb::EpisodeOrder &order);
    void pickedChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    int widthBesideSubtitle() const;
    void fitSubtitles();
    void makeRoomFor(const QStringList &runTitles);
    void layOutColumns();
    void hideEmptyColumns();
    void pick(const QList<qint64> &ids);
    void showPlace();
    void fillSortMenu(QMenu &menu);
    void sortByColumn(int column);

    std::unique_ptr<Ui::EpisodeList> m_ui;
    EpisodesModel *m_model = nullptr;
    QAbstractItemDelegate *m_painted;
    QAbstractItemDelegate *m_excerpts;
    QStringList m_scales;
    QList<Scan> m_scans;
    QStringList m_columnKeys; // Of those that are laid out.
    EpisodeOrder m_order;
    QHash<qint64, QString> m_runTitles; // Those that were measured.
    int m_widestRunTitle = 0;
    int m_runColumnWidth = 0;
    bool m_isTable = false;
    bool m_isUpdating = false;
};

} // namespace dwb
