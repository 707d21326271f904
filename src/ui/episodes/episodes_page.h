#pragma once

#include "ui/episodes/episode_finder.h"
#include "ui/episodes/episode_pair.h"

#include <QWidget>

class QPushButton;

namespace dwb {

class BulkActions;

namespace Ui {
class EpisodesPage;
}

// A query, the figures and the list of the episodes that it selects, and one of them or two side by side.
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
    // One episode, at the first place that holds these words.
    void showQuote(qint64 episodeId, const QString &quote);
    // Side by side.
    void showPair(qint64 episodeId, qint64 besideId);
    // Within the window's selection, unless it names a run or an experiment.
    // It opens that episode, or else the first that matches.
    void showQuery(const QString &query, qint64 episodeId = 0);

signals:
    void scanWanted(const QString &query);
    void runsWanted();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    // What Back and Forward return to.
    struct Visit
    {
        EpisodeQuery query;
        qint64 episodeId = 0;
        Beside beside;
        QString quote; // The dialogue opens there.
    };

    void connectActions();
    void connectQuery();
    void connectMenus();
    void connectList();
    void connectBulkActions();
    void showAsTable(bool isTable);

    Visit &current() { return m_history[m_place]; }
    void visit(const Visit &next);
    // Also puts its query into the field, and lists its episodes.
    void goTo(const Visit &next);
    void travel(qsizetype step);
    // The current visit with other terms.
    Visit withText(const QString &text);
    void takeQuery(bool byTyping);
    void restart();
    void displayList();
    void displayNoMatch();
    void showCurrent();
    void offerBulkActions();
    void openChart();

    std::unique_ptr<Ui::EpisodesPage> m_ui;
    Session *m_session = nullptr;
    EpisodeFinder *m_finder = nullptr;
    BulkActions *m_bulkActions = nullptr;
    QPushButton *m_correct = nullptr; // These three stand in place of an empty list.
    QPushButton *m_widen = nullptr;
    QPushButton *m_clear = nullptr;
    QList<Visit> m_history{{}};
    qsizetype m_place = 0;
    bool m_isTyping = false;      // The letters of one term are one visit.
    bool m_isNewQuery = true;     // Then the list may move on from an episode that it no longer has.
    bool m_awaitsCurrent = false; // It may be in the part of the list that is still to come.
    Question m_runQuestion;
};

} // namespace dwb
