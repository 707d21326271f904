#include "ui/experiment/start_step.h"

#include "core/spend.h"
#include "executors/launch.h"
#include "experiments/preflight.h"
#include "runner/planner.h"
#include "ui/experiment/agents_step.h"
#include "ui/experiment/user_step.h"
#include "ui/kit/widgets.h"
#include "ui/session/launcher.h"
#include "ui_start_step.h"

namespace dwb {
namespace {

QString listedOrDash(const QStringList &names)
{
    return names.isEmpty() ? QStringLiteral("–") : names.join(", ");
}

} // namespace

QString describeTasksOf(const Experiment &experiment)
{
    if (experiment.sample)
        return withArgs(StartStep::tr("%1, sample of %2"), experiment.suite, *experiment.sample);
    if (experiment.filter != TaskFilter())
        return StartStep::tr("%1, filtered").arg(experiment.suite);
    if (!experiment.tasks.isEmpty())
        return StartStep::tr("%1, %n task(s)", nullptr, static_cast<int>(experiment.tasks.size()))
            .arg(experiment.suite);
    return StartStep::tr("%1, all tasks").arg(experiment.suite);
}

QString describeBudgetOf(const Experiment &experiment)
{
    const std::optional<double> budget = experiment.limits.totalUsd;
    return budget ? StartStep::tr("%1 budget").arg(describe(Spend{*budget})) : StartStep::tr("No budget");
}

StartStep::StartStep(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::StartStep>())
{
    m_ui->setupUi(this);
    m_ui->checkProblem->hide();
    connect(m_ui->name, &QLineEdit::textChanged, this, &StartStep::edited);
    connect(m_ui->saveDesign, &QPushButton::clicked, this, &StartStep::saveWanted);
    connect(m_ui->check, &QPushButton::clicked, this, &StartStep::checkOrStop);
    connect(m_ui->results, &CheckResults::runningChanged, this, &StartStep::showButton);
}

StartStep::~StartStep() = default;

void StartStep::load(const Experiment &experiment)
{
    m_ui->name->setText(experiment.name);
}

void StartStep::dropFindings()
{
    m_ui->results->clear();
}

void StartStep::saveTo(Experiment &experiment) const
{
    experiment.name = m_ui->name->text().trimmed();
}

void StartStep::describe(const Experiment &experiment)
{
    // The checks may have cost money, and a new name changes nothing that they have tried.
    m_described.name = experiment.name;
    if (experiment != m_described)
        dropFindings();
    m_described = experiment;

    QStringList scaffolds;
    for (const QString &agent : experiment.agents)
        scaffolds << scaffoldTitle(agent);
    QStringList conditions;
    for (const Condition condition : experiment.conditions)
        conditions << conditionTitle(condition);
    QStringList limits{describeBudgetOf(experiment),
                       tr("%n step(s) an episode", nullptr, experiment.limits.steps),
                       tr("%n episode(s) at once", nullptr, experiment.episodesAtOnce())};
    if (experiment.stop == Stop::WhenDecided)
        limits << tr("stops when decided");
    if (const std::optional<ClusterSettings> &cluster = experiment.cluster) {
        const QString scheduler = findExecutor(cluster->executor).value_or(Executor()).title;
        limits << (cluster->host().isEmpty() ? tr("in jobs of %1").arg(scheduler)
                                             : tr("in jobs of %1 at %2").arg(scheduler, cluster->host()));
    }

    m_ui->chosenTasks->setText(describeTasksOf(experiment));
    m_ui->chosenModels->setText(listedOrDash(experiment.models));
    m_ui->chosenScaffolds->setText(listedOrDash(scaffolds));
    m_ui->chosenConditions->setText(listedOrDash(conditions));
    m_ui->chosenUser->setText(describeUserOf(experiment));
    m_ui->chosenJudge->setText(describeJudgeOf(experiment));
    m_ui->chosenLimits->setText(limits.join(", "));
}

void StartStep::offerCheck(const std::shared_ptr<Workspace> &workspace, const std::optional<Plan> &plan)
{
    m_workspace = workspace;
    m_plan = plan;
    m_ui->checkProblem->hide();
    showButton();
}

void StartStep::showButton()
{
    const bool isRunning = m_ui->results->isRunning();
    m_ui->check->setText(isRunning ? tr("Stop &checking") : tr("&Check"));
    m_ui->check->setEnabled(isRunning || m_plan);
}

void StartStep::checkOrStop()
{
    if (m_ui->results->isRunning() || !m_plan) {
        m_ui->results->clear();
        return;
    }
    const Plan plan = *m_plan;
    const Result<void> confirmed = confirmHosts(this, endpointsInUse(plan)).and_then([&] {
        return confirmToolchains(this, plan.tasks);
    });
    setNotice(m_ui->checkProblem, confirmed ? QString() : confirmed.error().message);
    if (!confirmed)
        return;
    const auto checks = [workspace = m_workspace, plan](const auto &report,
                                                        const Cancellation &cancellation) {
        const Result<Forecast> forecast = runPreflight(*workspace, plan, checkCluster, report, cancellation);
        if (!forecast)
            report({"forecast", Finding::Level::Failed, forecast.error().message});
    };
    m_ui->results->run(checks, tr("Ready to start."));
}

} // namespace dwb
