#include "ui/overview/run_controls.h"

#include "base/files.h"
#include "exchange/imports/run_import.h"
#include "executors/submitting.h"
#include "experiments/planning.h"
#include "formats/documents/ledger_file.h"
#include "reading/run_labels.h"
#include "reading/status.h"
#include "runner/control.h"
#include "store/side_calls.h"
#include "store/suites.h"
#include "ui/exchange/run_dialogs.h"
#include "ui/kit/number_field.h"
#include "ui/kit/widgets.h"
#include "ui/overview/upkeep_actions.h"
#include "ui/scoring/score_dialog.h"
#include "ui/session/launcher.h"
#include "ui_adjust_dialog.h"
#include "ui_run_controls.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>

namespace dwb {

RunControls::RunControls(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::RunControls>())
{
    m_ui->setupUi(this);
    addActions({m_ui->adjust, m_ui->runSkipped, m_ui->cancel});
    m_ui->more->setMenu(new QMenu(this));
    m_ui->more->menu()->setToolTipsVisible(true);
    connect(m_ui->more->menu(), &QMenu::aboutToShow, this, &RunControls::fillMenu);
    // A menu closes before its action is triggered, so going back to the page's run must wait.
    connect(
        m_ui->more->menu(), &QMenu::aboutToHide, this, [this] { aimAt(m_runOfPage); }, Qt::QueuedConnection);
    connect(m_ui->pause, &QPushButton::clicked, this, [this] { send(Instruction::Pause); });
    connect(m_ui->cancel, &QAction::triggered, this, &RunControls::cancel);
    connect(m_ui->resume, &QPushButton::clicked, this, &RunControls::resume);
    connect(m_ui->retry, &QAction::triggered, this, &RunControls::retry);
    connect(m_ui->runSkipped, &QAction::triggered, this, &RunControls::runSkipped);
    connect(m_ui->adjust, &QAction::triggered, this, &RunControls::adjust);
    connect(m_ui->edit, &QAction::triggered, this, [this] { emit editRequested(m_overview.definition); });
    connect(m_ui->duplicate, &QAction::triggered, this,
            [this] { emit duplicateRequested(m_overview.definition); });
    connect(m_ui->scoreRuns, &QAction::triggered, this, &RunControls::score);
    connect(m_ui->editRun, &QAction::triggered, this, &RunControls::editRun);
    connect(m_ui->gradePatches, &QAction::triggered, this, &RunControls::gradePatches);
    connect(m_ui->addFiles, &QAction::triggered, this, [this] { emit filesRequested(m_run.name); });
    connect(m_ui->addFolder, &QAction::triggered, this, [this] { emit folderRequested(m_run.name); });
    connect(m_ui->exportRuns, &QAction::triggered, this, &RunControls::exportRequested);
    connect(m_ui->forgetJobs, &QAction::triggered, this, &RunControls::forgetJobs);
    connect(m_ui->regrade, &QAction::triggered, this, &RunControls::regrade);
    for (const auto &[action, remedy] : {std::pair(m_ui->gradeTurns, Remedy::GradeTurns),
                                         {m_ui->measureWorth, Remedy::MeasureWorth},
                                         {m_ui->knockOutFacts, Remedy::KnockOutFacts}})
        connect(action, &QAction::triggered, this,
                [this, wanted = remedy] { emit remedyWanted(wanted, m_overview, m_run.id); });
    connect(m_ui->exportLedger, &QAction::triggered, this, [this] {
        const QString suggestion = m_overview.record.name + "-ledger.csv";
        if (const QString path =
                QFileDialog::getSaveFileName(this, tr("Export cost ledger"), suggestion, tr("CSV (*.csv)"));
            !path.isEmpty())
            exportLedger(path);
    });
}

RunControls::~RunControls() = default;

void RunControls::attach(Session &session, Launcher &launcher, LiveQuery &pageQuery)
{
    m_session = &session;
    m_launcher = &launcher;
    m_upkeep = new UpkeepActions(session, pageQuery, this);
    connect(m_upkeep, &UpkeepActions::failed, this, &RunControls::failed);
    connect(m_upkeep, &UpkeepActions::changed, this, &RunControls::runsChanged);
}

void RunControls::setCurrentRun(const Run &run)
{
    m_runOfPage = run;
    // An open menu has chosen its run, and news must not put another in its place.
    if (!m_ui->more->menu()->isVisible())
        aimAt(run);
}

void RunControls::aimAt(const Run &run)
{
    m_run = run;
    m_upkeep->display(m_overview.record, run, isIdle());
}

// What throws work away comes last, far from the button that opens the menu.
void RunControls::fillMenu()
{
    QMenu *menu = m_ui->more->menu();
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu->addActions({m_ui->adjust, m_ui->edit, m_ui->duplicate});
    menu->addSeparator();
    menu->addActions({m_ui->runSkipped, m_ui->retry, m_ui->scoreRuns, m_ui->gradePatches, m_ui->regrade});
    menu->addSeparator();
    menu->addActions({m_ui->gradeTurns, m_ui->measureWorth, m_ui->knockOutFacts});
    menu->addSeparator();
    menu->addActions({m_ui->exportRuns, m_ui->exportLedger});
    menu->addSeparator();
    const QList<Run> runs = m_overview.plainRuns();
    QMenu *ofRuns = runs.size() > 1 ? menu->addMenu(tr("One r&un")) : menu;
    for (const Run &run : runs) {
        QString label = withArchiveMark(m_labels.value(run.id), run);
        addActionsOfRun(ofRuns->addMenu(label.replace('&', "&&")), run);
    }
    if (!m_overview.record.isImported)
        menu->addAction(m_upkeep->renaming());
    menu->addSeparator();
    menu->addActions({m_ui->cancel, m_ui->forgetJobs});
    if (!m_overview.record.isImported)
        menu->addAction(m_upkeep->deleting());
    aimAt(m_runOfPage);
}

void RunControls::addActionsOfRun(QMenu *menu, const Run &run)
{
    connect(menu, &QMenu::aboutToShow, this, [this, run] { aimAt(run); });
    menu->addAction(m_ui->editRun);
    if (run.isImported)
        menu->addActions({m_upkeep->renaming(), m_ui->addFiles, m_ui->addFolder});
    menu->addSeparator();
    menu->addAction(m_upkeep->archiving());
    if (run.isImported)
        menu->addAction(m_upkeep->deleting());
}

bool RunControls::isIdle() const
{
    return !m_overview.isRunning && !m_launcher->isDriving(m_overview.record.name);
}

void RunControls::display(const ExperimentOverview &overview, const QHash<qint64, QString> &labels)
{
    m_overview = overview;
    m_labels = labels;
    const RunSummary all = overview.total();
    const Instruction instruction = overview.record.instruction;
    const bool isUnfinished = overview.isUnfinished();
    const bool isImported = overview.record.isImported;
    const bool isLaunched = overview.record.id != 0 && !isImported;
    for (QAction *action : {m_ui->scoreRuns, m_ui->exportRuns, m_ui->editRun})
        action->setVisible(isLaunched || isImported);
    for (QAction *action : {m_ui->edit, m_ui->duplicate, m_ui->retry, m_ui->regrade})
        action->setVisible(isLaunched);
    for (QAction *action : {m_ui->gradeTurns, m_ui->measureWorth, m_ui->knockOutFacts}) {
        action->setVisible(isLaunched);
        action->setEnabled(all.rate.graded > 0);
    }
    m_ui->exportLedger->setVisible(isLaunched || all.judgeSpend != Spend());
    for (QAction *action : {m_ui->addFiles, m_ui->addFolder, m_ui->gradePatches})
        action->setVisible(isImported);
    m_ui->gradePatches->setEnabled(isIdle());
    m_ui->scoreRuns->setEnabled(isIdle());
    m_ui->pause->setVisible(overview.isRunning);
    m_ui->pause->setEnabled(instruction != Instruction::Pause && instruction != Instruction::Cancel);
    m_ui->cancel->setVisible((overview.isRunning || overview.record.isSubmitted) && !isImported);
    m_ui->resume->setVisible(isIdle() && isUnfinished);
    m_ui->runSkipped->setVisible(all.skipped > 0);
    m_ui->adjust->setVisible(isUnfinished);
    m_ui->edit->setEnabled(isIdle());
    m_ui->forgetJobs->setVisible(isIdle() && overview.record.isSubmitted);
    m_ui->retry->setEnabled(all.errors > 0);
    m_ui->regrade->setEnabled(isIdle() && all.started > 0);
}

void RunControls::perform(const std::function<Result<void>(Workspace &)> &work)
{
    m_session->perform(this, work, [this](const Result<void> &done) {
        if (!done)
            emit failed(done.error());
    });
}

void RunControls::send(Instruction instruction)
{
    if (!m_overview.isRunning && m_overview.record.isSubmitted) {
        launch(planContinuation, {.instruction = instruction});
        return;
    }
    perform([name = m_overview.record.name, instruction](Workspace &workspace) {
        return instruct(workspace, name, instruction);
    });
}

void RunControls::resume()
{
    const RunSummary all = m_overview.total();
    const bool needsNoModel = all.rate.graded + all.skipped == all.planned && all.awaitingScoring == 0
                              && !m_overview.record.isSubmitted;
    launch(needsNoModel ? planAwaitedGrading : planContinuation);
}

void RunControls::retry()
{
    if (m_overview.isRunning)
        send(Instruction::RetryErrors);
    else
        launch(planRetry);
}

void RunControls::runSkipped()
{
    m_session->perform(
        this,
        [name = m_overview.record.name](Workspace &workspace) { return liftStoppingRule(workspace, name); },
        [this, name = m_overview.record.name](const Result<void> &lifted) {
            if (!lifted)
                emit failed(lifted.error());
            else if (name == m_overview.record.name && isIdle())
                launch(planContinuation);
        });
}

void RunControls::launch(const Planner &planner, const ClusterOptions &options)
{
    m_session->ask<Plan>(
        m_planning,
        [planner, name = m_overview.record.name](const Workspace &workspace, Database &) {
            return planner(workspace, name);
        },
        [this, options](const Result<Plan> &plan) {
            if (!plan) {
                emit failed(plan.error());
                return;
            }
            // No dialog has shown the warnings of a plan that grades imported patches.
            const QStringList notes = plan->work.importsToGrade.isEmpty() ? QStringList() : plan->warnings;
            const auto report = [this, notes](const Result<qint64> &id) {
                if (id)
                    emit launched(*id, notes);
                else
                    emit failed(id.error());
            };
            m_launcher->launch(*plan, this, report, options);
        });
}

void RunControls::cancel()
{
    const QString question =
        tr("Stop at once? Verdicts are kept, but the episodes under way are given up, and will start "
           "over on Resume. Pause would keep them.");
    if (confirm(this, tr("Cancel experiment"), question, tr("Stop at once")))
        send(Instruction::Cancel);
}

void RunControls::forgetJobs()
{
    const QString question = tr("This is for a cluster that is out of reach for good. Its jobs are not "
                                "stopped, their folder with your keys "
                                "stays there, and episodes that have not been fetched will be run again.");
    if (confirm(this, tr("Forget cluster jobs"), question, tr("Forget")))
        perform([name = m_overview.record.name](Workspace &workspace) {
            return forgetSubmission(workspace, name);
        });
}

void RunControls::adjust()
{
    QDialog dialog(this);
    Ui::AdjustDialog form{};
    form.setupUi(&dialog);
    form.workers->setValue(m_overview.definition.workers);
    form.budget->setText(numberText(m_overview.definition.limits.totalUsd));
    form.advice->setText(describeSpend(m_overview));
    connect(form.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    connect(form.buttons, &QDialogButtonBox::accepted, &dialog, [&, name = m_overview.record.name] {
        const auto budget = optionalNumber(form.budget->text(), tr("The budget"));
        if (!budget) {
            setText(form.advice, budget.error().message, Tone::Bad);
            return;
        }
        const Adjustment adjustment{
            .workers = form.workers->value(), .setsBudget = true, .totalUsd = *budget};
        perform(
            [name, adjustment](Workspace &workspace) { return dwb::adjust(workspace, name, adjustment); });
        dialog.accept();
    });
    dialog.exec();
}

void RunControls::regrade()
{
    QMessageBox box(QMessageBox::Question, tr("Regrade"),
                    tr("Test every patch again? No model is called. The new verdicts will count, and the old "
                       "ones stay on record."),
                    QMessageBox::Cancel, this);
    box.setCheckBox(new QCheckBox(tr("Use the suite's tests as they are now")));
    const QPushButton *agree = box.addButton(tr("Regrade"), QMessageBox::AcceptRole);
    box.exec();
    if (box.clickedButton() != agree)
        return;
    const SuiteVersion version =
        box.checkBox()->isChecked() ? SuiteVersion::Current : SuiteVersion::AsStarted;
    launch([version](const Workspace &workspace, const QString &name) {
        return planRegrading(workspace, name, version);
    });
}

void RunControls::score()
{
    // The window's child, so that it goes before the session does.
    auto *dialog = new ScoreDialog(*m_session, *m_launcher, m_overview, window());
    connect(dialog, &ScoreDialog::started, this, [this](qint64 id) { emit launched(id, {}); });
    openOnce(dialog);
}

void RunControls::editRun()
{
    const std::optional<Run> edited = askForRunEdit(this, m_run);
    if (edited)
        m_upkeep->change([run = *edited](Workspace &workspace) { return dwb::editRun(workspace, run); });
}

void RunControls::gradePatches()
{
    m_session->ask<QList<Suite>>(
        m_planning, [](const Workspace &, Database &database) { return listSuites(database); },
        [this](const Result<QList<Suite>> &suites) {
            const auto request = askHowToGrade(this, Run(m_run), m_overview.plainRuns(),
                                               suites.value_or(QList<Suite>()), m_overview.definition);
            if (request)
                launch([wanted = *request](const Workspace &workspace, const QString &) {
                    return planGrading(workspace, wanted);
                });
        });
}

void RunControls::exportLedger(const QString &path)
{
    m_session->ask<void>(
        m_export,
        [id = m_overview.record.id, path](const Workspace &, Database &database) -> Result<void> {
            const QList<LedgerEntry> ledger = DWB_TRY(loadLedger(database, id));
            return writeFile(path, ledgerToCsv(ledger));
        },
        [this](const Result<void> &written) {
            if (!written)
                emit failed(written.error());
        });
}

} // namespace dwb
