#pragma once

#include "exchange/importing.h"
#include "ui/overview/overview_snapshot.h"
#include "ui/session/live_query.h"

#include <QWidget>

namespace dwb {

class Launcher;

namespace Ui {
class OverviewPage;
}

// The experiment of the selected runs, live: how far it is, what it costs, who leads and what needs its
// owner.
class OverviewPage : public QWidget
{
    Q_OBJECT

public:
    explicit OverviewPage(QWidget *parent = nullptr);
    ~OverviewPage() override;

    void attach(Session &session, Launcher &launcher);
    // These two select all of that experiment's runs, for every page.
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
    void episodesWanted(const QList<qint64> &episodeIds, const QString &phrase);
    // An agent waits for a person's reply.
    void answerWanted();
    void editRequested(const dwb::Experiment &experiment);
    void duplicateRequested(const dwb::Experiment &experiment);

private:
    void connectControls();
    void connectViews();
    void selectExperiment(qint64 id, const QStringList &news);
    void showEverything();
    void load();
    void display(const OverviewSnapshot &snapshot);
    void showHeader();
    void offerConditions();
    void showResults();
    void showNotice();
    void scrollTo(const QWidget *widget, const QPoint &point);
    void meetNeed();
    void complain(const Error &error);
    const ExperimentOverview &overview() const { return m_snapshot->overview; }

    std::unique_ptr<Ui::OverviewPage> m_ui;
    Session *m_session = nullptr;
    LiveQuery m_query;
    Question m_importQuestion;
    Question m_runsQuestion;
    std::shared_ptr<const OverviewSnapshot> m_snapshot = std::make_shared<OverviewSnapshot>();
    qint64 m_preferredId = 0; // Among the experiments of the selected runs.
    qint64 m_wantedRunId = 0;
    QString m_complaint;
    QString m_lastStopReason; // As the launcher has told it.
    QStringList m_news;       // What the latest import or grading had to say.
};

} // namespace dwb
