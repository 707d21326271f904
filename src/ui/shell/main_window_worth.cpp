// The ways to measure what a run's turns and facts were worth.

#include "ui/shell/main_window.h"

#include "experiments/turn_grading.h"
#include "ui/episode/episode_view.h"
#include "ui/episode/probe_dialog.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui/overview/run_controls.h"
#include "ui_main_window.h"

namespace dwb {

void MainWindow::connectWorth()
{
    for (const RunControls *controls : findChildren<RunControls *>())
        connect(controls, &RunControls::remedyWanted, this, &MainWindow::remedy);
    for (const EpisodeView *view : findChildren<EpisodeView *>()) {
        connect(view, &EpisodeView::worthWanted, this, [this](const Episode &episode, int turn) {
            m_session.ask<ExperimentOverview>(
                m_worthQuestion,
                [runId = episode.runId](const Workspace &workspace,
                                        Database &database) -> Result<ExperimentOverview> {
                    const Run run = DWB_TRY(loadRun(database, runId));
                    return loadOverview(workspace, database, run.experimentName);
                },
                [this, episode, turn](const Result<ExperimentOverview> &experiment) {
                    if (experiment)
                        probe(*experiment,
                              {ProbeKind::Worth, episode.runId, {episode.taskId}, {episode.repeat}, {turn}});
                    else
                        inform(this, tr("What each answer was worth"), experiment.error().message);
                });
        });
    }
}

void MainWindow::probe(const ExperimentOverview &experiment, const ProbeRequest &request)
{
    auto *dialog = new ProbeDialog(m_session, m_launcher, experiment, request, this);
    connect(dialog, &ProbeDialog::resultsWanted, this,
            [this, isOfReplies = request.kind == ProbeKind::Worth] {
                m_ui->comparePage->showView(
                    viewOf({.kind = isOfReplies ? "worth" : "knock-outs", .isTable = !isOfReplies}));
                showPage(m_ui->comparePage);
            });
    // It may run for hours, and the window stays in use meanwhile.
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

void MainWindow::gradeEveryTurn(const ExperimentOverview &experiment)
{
    const QString title = tr("Grade every turn");
    ProgressDialog::run<TurnGrading>(
        this, title,
        [workspace = m_session.workspace(), runs = experiment.plainRuns()](const Watcher &watcher,
                                                                           const Cancellation &cancellation) {
            return gradeTurns(*workspace, runs, watcher, cancellation);
        },
        [this, title](const Result<TurnGrading> &done) {
            if (!done && done.error().kind != ErrorKind::Cancelled)
                inform(this, title, done.error().message);
            if (!done)
                return;
            m_ui->comparePage->showView(viewOf({.kind = "turns"}));
            showPage(m_ui->comparePage);
            if (!done->failures.isEmpty())
                inform(this, title, done->failures.mid(0, 10).join('\n'));
        });
}

} // namespace dwb
