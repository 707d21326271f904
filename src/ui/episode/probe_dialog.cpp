#include "ui/episode/probe_dialog.h"

#include "core/budget_text.h"
#include "reading/factor_names.h"
#include "reading/status.h"
#include "runner/planner.h"
#include "ui/kit/number_field.h"
#include "ui/kit/widgets.h"
#include "ui/session/launcher.h"
#include "ui_probe_dialog.h"

namespace dwb {

ProbeDialog::ProbeDialog(Session &session, Launcher &launcher, ExperimentOverview experiment,
                         ProbeRequest request, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ProbeDialog>()), m_session(session), m_launcher(launcher),
      m_experiment(std::move(experiment)), m_request(std::move(request))
{
    m_ui->setupUi(this);
    const bool isOfReplies = m_request.kind == ProbeKind::Worth;
    setWindowTitle(isOfReplies ? tr("What each answer was worth") : tr("Knock out facts"));
    m_ui->header->setTitle(windowTitle());
    m_ui->header->setSubtitle(
        isOfReplies
            ? tr("Each turn is forked with the reply that it got, and with that reply withheld.")
            : tr("Each task runs with a user who knows all its facts, and with one who lacks each in turn."));
    m_ui->fields->setRowVisible(m_ui->turn, isOfReplies);
    m_ui->turn->setValue(m_request.turns.value(0));
    offerRuns();
    offerTasks();
    m_ui->task->setCurrentIndex(std::max(0, m_ui->task->findData(m_request.taskIds.value(0))));

    const auto change = [this] {
        m_stopReason.clear();
        replan();
    };
    connect(m_ui->run, &QComboBox::activated, this, &ProbeDialog::offerTasks);
    for (const QComboBox *box : {m_ui->run, m_ui->task})
        connect(box, &QComboBox::activated, this, [this, change] {
            m_request.repeats.clear();
            change();
        });
    for (const QSpinBox *box : {m_ui->turn, m_ui->times})
        connect(box, &QSpinBox::valueChanged, this, change);
    connect(m_ui->budget, &QLineEdit::textChanged, this, change);
    connect(m_ui->start, &QPushButton::clicked, this, &ProbeDialog::start);
    connect(m_ui->close, &QPushButton::clicked, this, &ProbeDialog::reject);
    connect(m_ui->results, &QPushButton::clicked, this, [this] {
        emit resultsWanted();
        accept();
    });
    connect(&launcher, &Launcher::stopped, this, [this](const QString &name, const QString &reason) {
        if (!m_isRunning || name != m_plan.experiment.name)
            return;
        m_stopReason = reason;
        setRunning(false);
        replan();
    });
    m_progressQuery.attach(session, this, [this] { follow(); });
    m_ui->results->hide();
    replan();
}

ProbeDialog::~ProbeDialog() = default;

void ProbeDialog::offerRuns()
{
    QList<Run> runs = m_experiment.plainRuns();
    // If none will do, planning says why.
    if (std::ranges::any_of(runs, hasSimulatedUser))
        runs.removeIf([](const Run &run) { return !hasSimulatedUser(run); });
    const QStringList titles = runTitles(runs, levelTitle);
    for (qsizetype index = 0; index < runs.size(); ++index)
        m_ui->run->addItem(titles[index], runs[index].id);
    m_ui->run->setCurrentIndex(std::max(0, m_ui->run->findData(m_request.runId)));
}

void ProbeDialog::offerTasks()
{
    QStringList taskIds;
    for (const Episode &episode : m_experiment.episodes()) {
        if (episode.runId == m_ui->run->currentData().toLongLong() && episode.hasVerdict())
            taskIds << episode.taskId;
    }
    taskIds.removeDuplicates();
    QList<std::pair<QString, QVariant>> choices{{tr("All"), QString()}};
    for (const QString &id : std::as_const(taskIds))
        choices.emplaceBack(id, id);
    setChoices(m_ui->task, choices);
}

void ProbeDialog::replan()
{
    m_ui->start->setEnabled(false);
    const Result<std::optional<double>> budget = optionalNumber(m_ui->budget->text(), tr("The budget"));
    if (!budget) {
        m_planQuestion.withdraw();
        setNotice(m_ui->summary, budget.error().message);
        return;
    }
    const QString taskId = m_ui->task->currentData().toString();
    m_request.runId = m_ui->run->currentData().toLongLong();
    m_request.taskIds = taskId.isEmpty() ? QStringList() : QStringList{taskId};
    m_request.turns = m_ui->turn->value() == 0 ? QList<int>() : QList{m_ui->turn->value()};
    m_request.times = m_ui->times->value();
    m_request.adjustment = {.setsBudget = budget->has_value(), .totalUsd = *budget};
    m_session.ask<ProbePlan>(
        m_planQuestion,
        [request = m_request](const Workspace &workspace, Database &) {
            return planProbes(workspace, request);
        },
        [this](const Result<ProbePlan> &planned) {
            if (!planned) {
                setNotice(m_ui->summary, planned.error().message);
                return;
            }
            m_plan = planned->plan;
            const std::optional<double> usd = m_plan.experiment.limits.totalUsd;
            if (!m_request.adjustment.setsBudget)
                m_ui->budget->setPlaceholderText(usd ? describeBudget(*usd) : tr("no limit"));
            const bool isDone = planned->forecast.episodes == 0;
            const QStringList notes =
                QStringList{m_stopReason, describe(*planned, m_request.kind)} + m_plan.warnings;
            const Tone calm = isDone ? Tone::Good : Tone::Active;
            setNotice(m_ui->summary, notes.join(' ').trimmed(),
                      m_stopReason.isEmpty() && m_plan.warnings.isEmpty() ? calm : Tone::Warning);
            m_ui->start->setEnabled(!isDone);
            m_ui->results->setVisible(m_plan.storedDefinition.has_value());
        });
}

void ProbeDialog::start()
{
    m_stopReason.clear();
    setRunning(true);
    m_ui->close->setEnabled(false);
    m_launcher.launch(Plan(m_plan), this, [this](const Result<qint64> &id) {
        m_ui->close->setEnabled(true);
        if (id) {
            m_progressQuery.refresh();
            return;
        }
        m_stopReason = id.error().message;
        setRunning(false);
        replan();
    });
}

void ProbeDialog::follow()
{
    if (!m_isRunning)
        return;
    m_progressQuery.ask<ExperimentOverview>(
        [name = m_plan.experiment.name](const Workspace &workspace, Database &database) {
            return loadOverview(workspace, database, name);
        },
        // It is not stored until the launch has got that far.
        [this](const Result<ExperimentOverview> &probes) {
            if (probes && m_isRunning)
                showProgress(*probes);
        });
}

void ProbeDialog::showProgress(const ExperimentOverview &probes)
{
    const int planned = probes.total().planned;
    m_ui->progress->setRange(0, planned);
    m_ui->progress->setValue(probes.doneCount());
    QStringList parts{withArgs(tr("%1 of %2 episodes"), probes.doneCount(), planned), describeSpend(probes),
                      describeTimeLeft(probes)};
    parts.removeAll(QString());
    setNotice(m_ui->summary, parts.join(QStringLiteral(" · ")), Tone::Active);
}

void ProbeDialog::setRunning(bool isRunning)
{
    m_isRunning = isRunning;
    m_ui->choices->setEnabled(!isRunning);
    m_ui->start->setEnabled(false);
    m_ui->results->hide();
    m_ui->progress->setRange(0, 0);
    m_ui->progress->setVisible(isRunning);
    m_ui->close->setEnabled(true);
    m_ui->close->setText(isRunning ? tr("&Pause") : tr("Close"));
}

void ProbeDialog::reject()
{
    if (!m_isRunning) {
        QDialog::reject();
        return;
    }
    // It stays until the steps under way have ended, and then says what is left.
    m_ui->close->setEnabled(false);
    m_session.perform(
        this,
        [name = m_plan.experiment.name](Workspace &workspace) {
            return instruct(workspace, name, Instruction::Pause);
        },
        [this](const Result<void> &sent) { m_ui->close->setEnabled(!sent || !m_isRunning); });
}

} // namespace dwb
