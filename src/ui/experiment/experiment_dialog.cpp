#include "ui/experiment/experiment_dialog.h"

#include "experiments/forecasting.h"
#include "experiments/planning.h"
#include "experiments/proposals.h"
#include "formats/experiment/experiment_file.h"
#include "formats/experiment/prompt_folder.h"
#include "formats/input/starter_suite.h"
#include "runner/planner.h"
#include "store/suites.h"
#include "ui/experiment/preflight_dialog.h"
#include "ui/kit/number_field.h"
#include "ui/kit/widgets.h"
#include "ui/prompts/prompts_dialog.h"
#include "ui/session/launcher.h"
#include "ui_experiment_dialog.h"

#include <ranges>

#include <QFileDialog>

namespace dwb {
namespace {

using Choice = CheckList::Choice;

Choice explained(const QString &name)
{
    const QHash<QString, QString> meanings{
        {"stock", ExperimentDialog::tr("an ordinary coding prompt")},
        {"interactive", ExperimentDialog::tr("told to ask when unsure")},
        {"schema", ExperimentDialog::tr("keeps a checklist of unknowns")},
        {"guided", ExperimentDialog::tr("told how to ask well; no checklist")},
        {"ask-once", ExperimentDialog::tr("told to ask exactly once")},
        {"gold", ExperimentDialog::tr("submits the real fix; no model")},
        {"empty", ExperimentDialog::tr("submits nothing; no model")},
        {"dialogue", ExperimentDialog::tr("a simulated user answers")},
        {"first-message-only", ExperimentDialog::tr("nobody answers")},
        {"full-issue", ExperimentDialog::tr("starts with the whole issue")},
    };
    if (isPromptFile(name))
        return {name, QFileInfo(name).fileName(), name};
    return {name, meanings.contains(name) ? name + ": " + meanings[name] : name};
}

QStringList withPromptFiles(const QStringList &names, const Experiment &experiment)
{
    QStringList files = experiment.agents;
    files.removeIf(std::not_fn(isPromptFile));
    return files + names;
}

QList<Choice> explained(const QStringList &names)
{
    QList<Choice> choices;
    for (const QString &name : names)
        choices << explained(name);
    return choices;
}

} // namespace

ExperimentDialog::ExperimentDialog(Session &session, Launcher &launcher, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ExperimentDialog>()), m_session(session),
      m_launcher(launcher)
{
    m_ui->setupUi(this);
    m_ui->sandbox->addItems(sandboxKinds());
    m_ui->executor->addItem(tr("This computer"));
    for (const Executor &executor : std::as_const(executors()))
        m_ui->executor->addItem(executor.title, executor.name);
    for (const QLineEdit *field : {m_ui->name, m_ui->budget, m_ui->episodeUsd})
        connect(field, &QLineEdit::textChanged, this, &ExperimentDialog::replan);
    for (const QSpinBox *box : m_ui->settings->findChildren<QSpinBox *>())
        connect(box, &QSpinBox::valueChanged, this, &ExperimentDialog::replan);
    for (const CheckList *list : {m_ui->agents, m_ui->conditions})
        connect(list, &CheckList::ticksChanged, this, &ExperimentDialog::replan);
    connect(m_ui->sandbox, &QComboBox::currentIndexChanged, this, &ExperimentDialog::replan);
    connect(m_ui->waitForPulls, &QCheckBox::toggled, this, &ExperimentDialog::replan);
    connect(m_ui->removeImages, &QCheckBox::toggled, this, &ExperimentDialog::replan);
    connect(m_ui->stopsWhenDecided, &QCheckBox::toggled, this, &ExperimentDialog::replan);
    connect(m_ui->models, &ModelsEditor::edited, this, &ExperimentDialog::replan);
    connect(m_ui->user, &UserEditor::edited, this, &ExperimentDialog::replan);
    connect(m_ui->taskPicker, &TaskPicker::edited, this, &ExperimentDialog::replan);
    connectButtons();
    replan();
}

void ExperimentDialog::connectButtons()
{
    connect(m_ui->prompts, &QPushButton::clicked, this, &ExperimentDialog::editPrompts);
    connect(m_ui->ownAgents, &QPushButton::clicked, this, &ExperimentDialog::editOwnAgents);
    connect(m_ui->executor, &QComboBox::currentIndexChanged, this, [this] {
        m_ui->cluster->setEnabled(chosenCluster().has_value());
        replan();
    });
    connect(m_ui->cluster, &QPushButton::clicked, this, [this] {
        if (const auto edited = askForCluster(this, chosenCluster().value_or(ClusterSettings())))
            m_loaded.cluster = edited;
        replan();
    });
    connect(m_ui->check, &QPushButton::clicked, this, &ExperimentDialog::check);
    connect(m_ui->start, &QPushButton::clicked, this, &ExperimentDialog::start);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);

    const QString files = tr("Experiments (*.toml)");
    connect(m_ui->open, &QPushButton::clicked, this, [this, files] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open Experiment"), {}, files);
            !path.isEmpty())
            openFile(path);
    });
    connect(m_ui->save, &QPushButton::clicked, this, [this, files] {
        if (const QString path = QFileDialog::getSaveFileName(this, tr("Save Experiment"),
                                                              m_ui->name->text() + ".toml", files);
            !path.isEmpty())
            saveFile(path);
    });
}

ExperimentDialog::~ExperimentDialog() = default;

std::optional<ClusterSettings> ExperimentDialog::chosenCluster() const
{
    const QString executor = m_ui->executor->currentData().toString();
    if (executor.isEmpty())
        return std::nullopt;
    if (m_loaded.cluster && m_loaded.cluster->executor == executor)
        return m_loaded.cluster;
    return ClusterSettings{executor};
}

void ExperimentDialog::propose(const QString &suite, const QStringList &tasks)
{
    m_session.ask<Experiment>(
        m_loadQuestion,
        [suite, tasks](const Workspace &, Database &database) {
            return proposeExperiment(database, suite, tasks);
        },
        [this](const Result<Experiment> &proposed) {
            if (proposed)
                load(*proposed);
            else
                showProblem(proposed.error().message);
        });
}

void ExperimentDialog::loadCopy(const Experiment &experiment)
{
    m_session.ask<Experiment>(
        m_loadQuestion,
        [experiment](const Workspace &, Database &database) { return underFreeName(database, experiment); },
        [this](const Result<Experiment> &copy) { copy ? load(*copy) : showProblem(copy.error().message); });
}

void ExperimentDialog::openFile(const QString &path)
{
    const Result<Experiment> read = readExperimentFile(path);
    if (read)
        load(*read);
    else
        showProblem(read.error().message);
}

void ExperimentDialog::saveFile(const QString &path)
{
    const Result<void> saved =
        experiment().and_then([&](const Experiment &valid) { return writeExperimentFile(path, valid); });
    if (saved)
        setText(m_ui->summary, tr("Saved %1.").arg(path), Tone::Good);
    else
        showProblem(tr("Not saved. %1").arg(saved.error().message));
}

void ExperimentDialog::load(const Experiment &experiment)
{
    m_loaded = experiment;
    m_isLoading = true;
    replan();
    m_session.ask<Choices>(
        m_loadQuestion,
        [brought = experiment.acpPrograms.keys()](const Workspace &workspace,
                                                  Database &database) -> Result<Choices> {
            // Planning reports a broken prompt file; the form can be filled in regardless.
            const QStringList agents =
                agentNames(readPrompts(workspace.promptFolder()).value_or(Prompts()), brought);
            return Choices{DWB_TRY(listSuites(database)), agents};
        },
        [this](const Result<Choices> &choices) {
            if (choices)
                fill(*choices);
            else
                showProblem(choices.error().message);
        });
}

void ExperimentDialog::fill(const Choices &choices)
{
    QStringList conditions;
    for (const Condition condition : std::as_const(m_loaded.conditions))
        conditions << nameOf(condition);
    m_ui->conditions->setChoices(explained(allNames<Condition>()), conditions);
    m_ui->agents->setChoices(explained(withPromptFiles(choices.agents, m_loaded)), m_loaded.agents);
    m_ui->name->setText(m_loaded.name);
    m_ui->repeats->setValue(m_loaded.repeats);
    m_ui->stopsWhenDecided->setChecked(m_loaded.stop == Stop::WhenDecided);
    m_ui->workers->setValue(m_loaded.workers);
    m_ui->budget->setText(numberText(m_loaded.limits.totalUsd));
    m_ui->errorsInARow->setValue(m_loaded.limits.errorsInARow);
    m_ui->steps->setValue(m_loaded.limits.steps);
    m_ui->episodeSeconds->setValue(m_loaded.limits.episodeSeconds.value_or(0));
    m_ui->episodeUsd->setText(numberText(m_loaded.limits.episodeUsd));
    m_ui->commandSeconds->setValue(m_loaded.limits.commandSeconds);
    m_ui->sandbox->setCurrentText(m_loaded.sandbox);
    m_ui->executor->setCurrentIndex(m_loaded.cluster ? m_ui->executor->findData(m_loaded.cluster->executor)
                                                     : 0);
    m_ui->memory->setValue(m_loaded.containers.memoryMb);
    m_ui->processes->setValue(m_loaded.containers.processes);
    m_ui->removeImages->setChecked(m_loaded.containers.removeImages);
    m_ui->waitForPulls->setChecked(m_loaded.containers.waitsForPulls);
    m_ui->models->load(m_loaded);
    m_ui->user->load(m_loaded);
    m_ui->taskPicker->load(m_session, choices.suites, m_loaded);
    m_isLoading = false;
}

Result<Experiment> ExperimentDialog::experiment() const
{
    Experiment experiment = m_loaded;
    experiment.name = m_ui->name->text().trimmed();
    DWB_TRY(m_ui->taskPicker->saveTo(experiment));
    experiment.agents = m_ui->agents->ticked();
    experiment.conditions.clear();
    for (const QString &name : m_ui->conditions->ticked())
        experiment.conditions << fromName<Condition>(name).value_or(Condition::Dialogue);
    if (experiment.agents.isEmpty() || experiment.conditions.isEmpty())
        return badInput(tr("Tick at least one scaffold and one condition."));

    experiment.repeats = m_ui->repeats->value();
    experiment.stop = m_ui->stopsWhenDecided->isChecked() ? Stop::WhenDecided : Stop::Never;
    experiment.workers = m_ui->workers->value();
    experiment.limits.totalUsd = DWB_TRY(optionalNumber(m_ui->budget->text(), tr("The budget")));
    experiment.limits.errorsInARow = m_ui->errorsInARow->value();
    experiment.limits.steps = m_ui->steps->value();
    experiment.limits.episodeSeconds = positive(m_ui->episodeSeconds->value());
    experiment.limits.episodeUsd = DWB_TRY(optionalNumber(m_ui->episodeUsd->text(), tr("An episode's cost")));
    experiment.limits.commandSeconds = m_ui->commandSeconds->value();
    experiment.sandbox = m_ui->sandbox->currentText();
    experiment.cluster = chosenCluster();
    experiment.containers.memoryMb = m_ui->memory->value();
    experiment.containers.processes = m_ui->processes->value();
    experiment.containers.removeImages = m_ui->removeImages->isChecked();
    experiment.containers.waitsForPulls = m_ui->waitForPulls->isChecked();
    DWB_TRY(m_ui->models->saveTo(experiment));
    m_ui->user->saveTo(experiment);
    return checked(experiment);
}

void ExperimentDialog::replan()
{
    m_plan.reset();
    m_planQuestion.withdraw();
    m_ui->start->setEnabled(false);
    m_ui->check->setEnabled(false);
    if (m_isLoading || m_ui->taskPicker->isLoading())
        return;
    const QStringList agents = m_ui->agents->ticked();
    m_ui->models->setEnabled(agents.isEmpty() || !std::ranges::all_of(agents, isCalibration));
    const Result<Experiment> wanted = experiment();
    if (!wanted) {
        showProblem(wanted.error().message);
        return;
    }
    using Planned = std::pair<Plan, Forecast>;
    m_session.ask<Planned>(
        m_planQuestion,
        [wanted = *wanted](const Workspace &workspace, Database &database) -> Result<Planned> {
            const Plan plan = DWB_TRY(planExperiment(workspace, wanted, Growth::Allowed));
            return Planned(plan, DWB_TRY(forecastPlan(database, plan)));
        },
        [this](const Result<Planned> &planned) {
            if (planned)
                showPlan(planned->first, planned->second);
            else
                showProblem(planned.error().message);
        });
}

void ExperimentDialog::showPlan(const Plan &plan, const Forecast &forecast)
{
    m_plan = plan;
    const auto runs = static_cast<int>(plan.runs.size());
    const auto tasks = static_cast<int>(plan.tasks.size());
    const int repeats = plan.experiment.repeats;
    QStringList factors{tr("%n run(s)", nullptr, runs), tr("%n task(s)", nullptr, tasks)};
    if (repeats > 1)
        factors << tr("%n repeat(s)", nullptr, repeats);
    QStringList lines{
        tr("%1 = %n episode(s).", nullptr, runs * tasks * repeats).arg(factors.join(QStringLiteral(" × ")))};
    const auto added = static_cast<int>(plan.episodeCount() - plan.storedEpisodes);
    QString action = tr("&Start");
    if (plan.storedDefinition && added > 0) {
        lines << tr("This adds %n episode(s) to the experiment of that name.", nullptr, added);
        action = tr("E&xtend");
    } else if (plan.storedDefinition) {
        lines << tr("This experiment exists. Add tasks, repeats or runs to extend it.");
        action = tr("Re&sume");
    }
    lines << describe(forecast, plan.experiment.episodesAtOnce());
    setText(m_ui->summary, (lines + plan.warnings).join(' '),
            plan.warnings.isEmpty() ? Tone::Plain : Tone::Warning);
    m_ui->start->setText(action);
    m_ui->start->setEnabled(true);
    m_ui->check->setEnabled(true);
}

void ExperimentDialog::showProblem(const QString &problem)
{
    setText(m_ui->summary, problem, Tone::Bad);
}

void ExperimentDialog::editPrompts()
{
    PromptsDialog(m_session.workspace()->promptFolder(), this).exec();
    listAgents(m_ui->agents->ticked());
}

void ExperimentDialog::editOwnAgents()
{
    const QMap<QString, AcpProgram> before = m_loaded.acpPrograms;
    m_loaded.acpPrograms = askForOwnAgents(this, before).value_or(before);
    QStringList ticked = m_loaded.acpPrograms.keys();
    ticked.removeIf([&](const QString &name) { return before.contains(name); });
    ticked << m_ui->agents->ticked();
    ticked.removeIf(
        [&](const QString &name) { return before.contains(name) && !m_loaded.acpPrograms.contains(name); });
    listAgents(ticked);
}

void ExperimentDialog::listAgents(const QStringList &ticked)
{
    const Prompts prompts = readUncheckedPrompts(m_session.workspace()->promptFolder()).value_or(Prompts());
    m_ui->agents->setChoices(
        explained(withPromptFiles(agentNames(prompts, m_loaded.acpPrograms.keys()), m_loaded)), ticked);
    replan();
}

void ExperimentDialog::check()
{
    if (!m_plan)
        return;
    const Plan plan = *m_plan;
    if (const Result<void> confirmed = confirmHosts(this, endpointsInUse(plan)); !confirmed) {
        showProblem(confirmed.error().message);
        return;
    }
    auto *dialog = new PreflightDialog(m_session.workspace(), plan, this);
    openOnce(dialog);
}

void ExperimentDialog::start()
{
    if (!m_plan)
        return;
    const Plan plan = *m_plan;
    m_ui->start->setEnabled(false);
    m_ui->form->setEnabled(false);
    m_launcher.launch(plan, this, [this](const Result<qint64> &id) {
        if (id) {
            emit started(*id);
            accept();
            return;
        }
        showProblem(id.error().message);
        m_ui->start->setEnabled(true);
        m_ui->form->setEnabled(true);
    });
}

} // namespace dwb
