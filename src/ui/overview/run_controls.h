#pragma once

#include "core/report.h"
#include "executors/launch.h"
#include "reading/queries.h"
#include "ui/session/session.h"

#include <QWidget>

class QMenu;

namespace dwb {

class Launcher;
class LiveQuery;
class UpkeepActions;

namespace Ui {
class RunControls;
}

// What can be done to one experiment, whichever program is running it.
class RunControls : public QWidget
{
    Q_OBJECT

public:
    explicit RunControls(QWidget *parent = nullptr);
    ~RunControls() override;

    void attach(Session &session, Launcher &launcher, LiveQuery &pageQuery);
    // `labels` are those of its runs, by id.
    void display(const ExperimentOverview &overview, const QHash<qint64, QString> &labels);
    // The one that a run's actions are for, unless they are chosen from another run's menu.
    void setCurrentRun(const Run &run);

    void resume();
    void retry();
    void adjust();
    void score();
    void gradePatches();
    void exportLedger(const QString &path);

signals:
    void remedyWanted(dwb::Remedy remedy, const dwb::ExperimentOverview &overview, qint64 runId);
    void launched(qint64 experimentId, const QStringList &notes);
    // Runs were renamed, archived, restored or deleted.
    void runsChanged();
    void filesRequested(const QString &runName);
    void folderRequested(const QString &runName);
    void exportRequested();
    void failed(const dwb::Error &error);
    void editRequested(const dwb::Experiment &experiment);
    void duplicateRequested(const dwb::Experiment &experiment);

private:
    using Planner = std::function<Result<Plan>(const Workspace &, const QString &)>;

    bool isIdle() const;
    void fillMenu();
    void addActionsOfRun(QMenu *menu, const Run &run);
    void aimAt(const Run &run);
    void perform(const std::function<Result<void>(Workspace &)> &work);
    void runSkipped();
    void send(Instruction instruction);
    void launch(const Planner &planner, const ClusterOptions &options = {});
    void cancel();
    void forgetJobs();
    void regrade();
    void editRun();

    std::unique_ptr<Ui::RunControls> m_ui;
    Session *m_session = nullptr;
    Launcher *m_launcher = nullptr;
    ExperimentOverview m_overview;
    QHash<qint64, QString> m_labels;
    Run m_runOfPage;
    Run m_run; // That a run's actions are for.
    UpkeepActions *m_upkeep = nullptr;
    Question m_export;
    Question m_planning;
};

} // namespace dwb
