#pragma once

#include "reading/browsing.h"
#include "ui/session/live_query.h"

#include <QAbstractItemDelegate>
#include <QWidget>

namespace dwb {

class EpisodesModel;

namespace Ui {
class EpisodesPage;
}

// Every episode of the workspace: a list to filter and search, above one episode or two side by side.
class EpisodesPage : public QWidget
{
    Q_OBJECT

public:
    explicit EpisodesPage(QWidget *parent = nullptr);
    ~EpisodesPage() override;

    void attach(Session &session);
    // Among the others of its run.
    void showEpisode(qint64 runId, qint64 episodeId);
    // Those behind a mark of a chart, or a row of a table.
    void showEpisodes(const QList<qint64> &episodeIds, const QString &mark);

    // Side by side.
    void showPair(qint64 episodeId, qint64 besideId);

signals:
    void runsWanted();

private:
    // What Back and Forward return to.
    struct Visit
    {
        EpisodeQuery query;
        qint64 episodeId = 0;
        qint64 besideId = 0; // If it was chosen.
    };

    struct Answer
    {
        FilterChoices choices;
        Listing listing;
    };

    void connectActions();
    Visit &current() { return m_history[m_place]; }
    void visit(const Visit &next);
    void travel(qsizetype step);
    void layOutColumns();
    void showOrder(const EpisodeOrder &order);
    void takeQuery();
    void restart();
    void load();
    void completeListing();
    void display(const Answer &answer);
    void showCurrent();
    void showBeside();
    void step(int rows);

    std::unique_ptr<Ui::EpisodesPage> m_ui;
    Session *m_session = nullptr;
    EpisodesModel *m_model = nullptr;
    QAbstractItemDelegate *m_excerpts = nullptr;
    QList<Visit> m_history{{}};
    qsizetype m_place = 0;
    Answer m_answer;
    bool m_isNewQuery = true;     // Then the list may move on from an episode that it no longer has.
    bool m_awaitsCurrent = false; // It may be in the part of the list that is still to come.
    bool m_isIndexing = false;
    bool m_isSelecting = false;
    LiveQuery m_query;
};

} // namespace dwb
