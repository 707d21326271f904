#pragma once

#include "executors/launch.h"
#include "reading/queries.h"
#include "ui/session/session.h"

#include <QWidget>

namespace dwb {

class Launcher;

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

    void attach(Session &session, Launcher &launcher);
    void display(const ExperimentOverview &overview);
    void setCurrentRun(const Run &run) { m_run = run; }
    void score();
    void exportLedger(const QString &path);

signals:
    void launched(qint64 experimentId, const QStringList &notes);
    void filesRequested(const QString &runName);
    void folderRequested(const QString &runName);
    void exportRequested();
    void failed(const dwb::Error &error);
    void editRequested(const dwb::Experiment &experiment);
    void duplicateRequested(const dwb::Experiment &experiment);

private:
    using Planner = std::function<Result<Plan>(const Workspace &, const QString &)>;

    bool isIdle() const;
    void perform(const std::function<Result<void>(Workspace &)> &work);
    void runSkipped();
    void send(Instruction instruction);
    void launch(const Planner &planner, const ClusterOptions &options = {});
    void cancel();
    void adjust();
    void forgetJobs();
    void regrade();
    void editRun();
    void gradePatches();

    std::unique_ptr<Ui::RunControls> m_ui;
    Session *m_session = nullptr;
    Launcher *m_launcher = nullptr;
    ExperimentOverview m_overview;
    Run m_run;
    Question m_export;
    Question m_planning;
};

} // namespace dwb
