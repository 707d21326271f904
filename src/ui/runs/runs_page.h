#pragma once

#include "analysis/endings.h"
#include "core/chart.h"
#include "exchange/importing.h"
#include "reading/queries.h"
#include "ui/session/live_query.h"

#include <QTimer>
#include <QWidget>

namespace dwb {

class Launcher;
class TableModel;

namespace Ui {
class RunsPage;
}

// One experiment, live: its runs, several views of them, and the episodes of the chosen run.
class RunsPage : public QWidget
{
    Q_OBJECT

public:
    explicit RunsPage(QWidget *parent = nullptr);
    ~RunsPage() override;

    void attach(Session &session, Launcher &launcher);
    void showExperiment(qint64 id);
    void showImport(const RunImport &import);
    QString currentRunName() const;

signals:
    void newExperimentRequested();
    // With a name, they are to be added to that run.
    void filesRequested(const QString &runName);
    void folderRequested(const QString &runName);
    void exportRequested();
    void episodeWanted(qint64 runId, qint64 episodeId);
    void editRequested(const dwb::Experiment &experiment);
    void duplicateRequested(const dwb::Experiment &experiment);

private:
    struct Snapshot
    {
        QList<ExperimentRecord> experiments;
        ExperimentOverview overview;
        Chart chart;
        QList<EndingGroup> endings;
    };

    void load();
    void display(const Snapshot &snapshot);
    void showHeader();
    void showEpisodes();
    void followActivity();
    void showEnding();
    void showOnly(const QString &title, const QList<qint64> &episodeIds);
    void showEpisode(qint64 runId, qint64 episodeId);
    bool isSelected(const Episode &episode) const;
    void complain(const Error &error);
    const RunOverview *currentRun() const;
    const Episode *findEpisode(qint64 id) const;

    std::unique_ptr<Ui::RunsPage> m_ui;
    Session *m_session = nullptr;
    Launcher *m_launcher = nullptr;
    TableModel *m_runs;
    TableModel *m_episodes;
    TableModel *m_endings;
    TableModel *m_asking;
    QList<EndingGroup> m_endingGroups;
    QList<qint64> m_spotlight; // Episodes of the current run that a pane has asked to have listed.
    QString m_spotlightTitle;
    LiveQuery m_query;
    Question m_importQuestion;
    qint64 m_wantedRunId = 0;
    qint64 m_wantedId = 0; // Zero for the latest.
    ExperimentOverview m_overview;
    bool m_hasRepeats = false;
    QString m_complaint;
    QStringList m_news; // What the latest import or grading had to say.
    qint64 m_watchedEpisode = 0;
    QTimer m_lingering; // Leaves a verdict in view before Follow moves on.
};

} // namespace dwb
