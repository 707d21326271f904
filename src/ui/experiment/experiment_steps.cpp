#include "ui/experiment/experiment_steps.h"

#include "core/user_axes.h"
#include "experiments/drafts.h"
#include "ui_experiment_steps.h"

#include <QScopedValueRollback>

namespace dwb {
namespace {

QString describeAgentsOf(const Experiment &experiment)
{
    const QString scaffolds =
        ExperimentSteps::tr("%n scaffold(s)", nullptr, static_cast<int>(experiment.agents.size()));
    if (!experiment.models.isEmpty())
        return ExperimentSteps::tr("%n model(s)", nullptr, static_cast<int>(experiment.models.size())) + ", "
               + scaffolds;
    return lacksModel(experiment) ? ExperimentSteps::tr("No model yet") : scaffolds;
}

} // namespace

ExperimentSteps::ExperimentSteps(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ExperimentSteps>()), m_roster(new ModelRoster(this))
{
    m_ui->setupUi(this);
    m_ui->stepList->setFixedWidth(scaled(200));
    connect(m_ui->stepList, &RowList::picked, this, [this](const QVariant &key) {
        // A step may take the focus as it appears, which would end a walk through the list by arrow keys.
        const bool isWalking = QGuiApplication::mouseButtons() == Qt::NoButton;
        showStep(static_cast<Step>(key.toInt()));
        if (isWalking)
            m_ui->stepList->setFocus();
    });
    connect(m_roster, &ModelRoster::edited, this, &ExperimentSteps::takeEdit);
    connect(m_ui->taskPicker, &TaskPicker::edited, this, &ExperimentSteps::takeEdit);
    connect(m_ui->agentsStep, &AgentsStep::edited, this, &ExperimentSteps::takeEdit);
    connect(m_ui->userStep, &UserStep::edited, this, &ExperimentSteps::takeEdit);
    connect(m_ui->limitsStep, &LimitsStep::edited, this, &ExperimentSteps::takeEdit);
    connect(m_ui->startStep, &StartStep::edited, this, &ExperimentSteps::takeEdit);
    connect(m_ui->startStep, &StartStep::saveWanted, this, &ExperimentSteps::saveWanted);
    connect(m_ui->taskPicker, &TaskPicker::loaded, this, &ExperimentSteps::loaded);
}

ExperimentSteps::~ExperimentSteps() = default;

void ExperimentSteps::attach(Session &session)
{
    m_session = &session;
    m_ui->agentsStep->attach(*m_roster, session.workspace()->promptFolder());
    m_ui->userStep->attach(*m_roster);
}

void ExperimentSteps::restartAt(Step step)
{
    m_seen.clear();
    for (int before = Tasks; before < step; ++before)
        m_seen << static_cast<Step>(before);
    m_hasListedModels = false;
    m_ui->startStep->dropFindings();
    showStep(step);
}

void ExperimentSteps::load(const Experiment &experiment, const QList<Suite> &suites)
{
    m_roster->load(experiment);
    loadDesign(experiment, suites);
}

void ExperimentSteps::loadDesign(const Experiment &experiment, const QList<Suite> &suites)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_loaded = experiment;
    m_ui->taskPicker->load(*m_session, suites, experiment);
    m_ui->agentsStep->load(experiment);
    m_ui->userStep->load(experiment);
    m_ui->limitsStep->load(experiment);
    m_ui->startStep->load(experiment);
    describeDraft();
}

void ExperimentSteps::refresh(const QList<Suite> &suites)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_ui->taskPicker->refresh(suites);
    m_ui->agentsStep->refresh();
}

bool ExperimentSteps::isLoading() const
{
    return m_ui->taskPicker->isLoading();
}

int ExperimentSteps::chosenTasks() const
{
    return m_ui->taskPicker->chosenCount();
}

Result<Experiment> ExperimentSteps::draft() const
{
    Experiment experiment = m_loaded;
    DWB_TRY(m_ui->taskPicker->saveTo(experiment));
    m_roster->saveTo(experiment);
    m_ui->agentsStep->saveTo(experiment);
    m_ui->userStep->saveTo(experiment);
    m_roster->addEndpointsTo(experiment, userModelsOf(experiment));
    DWB_TRY(m_ui->limitsStep->saveTo(experiment));
    m_ui->startStep->saveTo(experiment);
    return experiment;
}

void ExperimentSteps::offerCheck(const std::optional<Plan> &plan)
{
    m_ui->startStep->offerCheck(m_session->workspace(), plan);
}

int ExperimentSteps::indent() const
{
    return m_ui->stepList->maximumWidth() + space::large;
}

ExperimentSteps::Step ExperimentSteps::step() const
{
    return static_cast<Step>(m_ui->stepPages->currentIndex());
}

void ExperimentSteps::showStep(Step step)
{
    // No provider is called before its models are wanted, and each draft gets their prices of today.
    if ((step == Agents || step == UserAndJudge) && !m_hasListedModels) {
        m_hasListedModels = true;
        m_roster->refresh();
    }
    m_seen << step;
    m_ui->stepPages->setCurrentIndex(step);
    describeDraft();
    emit stepChanged();
}

void ExperimentSteps::takeEdit()
{
    if (m_isFilling)
        return;
    describeDraft();
    emit edited();
}

void ExperimentSteps::describeDraft()
{
    m_described = draft().value_or(m_described);
    m_ui->userStep->describe(m_described);
    m_ui->startStep->describe(m_described);

    const bool hasAgents =
        !lacksModel(m_described) && !m_described.agents.isEmpty() && !m_described.conditions.isEmpty();
    QList<RowList::Entry> entries;
    const auto add = [&](Step listed, const QString &title, const QString &state, bool isComplete) {
        ListRow row{.title = title, .subtitle = state, .iconName = withArgs("%1-circle", listed + 1)};
        if (listed == step()) {
            row.iconTone = Tone::Active;
        } else if (isComplete && m_seen.contains(listed)) {
            row.iconName = "check-circle-fill";
            row.iconTone = Tone::Good;
        }
        entries.append({static_cast<int>(listed), row, state});
    };
    add(Tasks, tr("Tasks"), describeTasksOf(m_described), true);
    add(Agents, tr("Agents"), describeAgentsOf(m_described), hasAgents);
    add(UserAndJudge, tr("User and judge"), describeUserOf(m_described), true);
    Experiment withLimits = m_described;
    const Result<void> limits = m_ui->limitsStep->saveTo(withLimits);
    add(Limits, tr("Limits"), limits ? describeBudgetOf(m_described) : limits.error().message,
        limits.has_value());
    add(Start, tr("Check and start"), m_described.name, false);
    m_ui->stepList->setEntries(entries);
    m_ui->stepList->setCurrentKey(static_cast<int>(step()));
}

} // namespace dwb
