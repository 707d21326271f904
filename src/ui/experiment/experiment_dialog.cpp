#include "ui/experiment/experiment_dialog.h"

#include "core/files.h"
#include "formats/experiment_file.h"
#include "formats/prompt_folder.h"
#include "formats/starter_suite.h"
#include "runner/planner.h"
#include "services/launch.h"
#include "store/suites.h"
#include "ui/experiment/number_field.h"
#include "ui/launcher.h"
#include "ui/widgets.h"
#include "ui_experiment_dialog.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace dwb {
namespace {

using Choice = CheckList::Choice;

Choice explained(const QString &name)
{
    const QHash<QString, QString> meanings{
        {"stock", ExperimentDialog::tr("an ordinary coding prompt")},
        {"interactive", ExperimentDialog::tr("told to ask when unsure")},
        {"schema", ExperimentDialog::tr("keeps a checklist of unknowns")},
        {"gold", ExperimentDialog::tr("submits the real fix; no model")},
        {"empty", ExperimentDialog::tr("submits nothing; no model")},
        {"dialogue", ExperimentDialog::tr("a simulated user answers")},
        {"first-message-only", ExperimentDialog::tr("nobody answers")},
        {"full-issue", ExperimentDialog::tr("starts with the whole issue")},
    };
    return {name, meanings.contains(name) ? name + ": " + meanings[name] : name};
}

QList<Choice> explained(const QStringList &names)
{
    QList<Choice> choices;
    for (const QString &name : names)
        choices << explained(name);
    return choices;
}

Result<Experiment> proposal(Database &database, const QString &suite, const QStringList &tasks)
{
    const QList<ExperimentRecord> earlier = DWB_TRY(listExperiments(database));
    Experiment experiment{.suite = starterSuiteName, .agents = {"interactive"}};
    if (!earlier.isEmpty()) {
        const Experiment latest = DWB_TRY(loadDefinition(database, earlier.last().id));
        experiment.suite = latest.suite;
        experiment.endpoints = latest.endpoints;
        experiment.models = latest.models;
        experiment.userModel = latest.userModel;
        experiment.workers = latest.workers;
    }
    if (!suite.isEmpty())
        experiment.suite = suite;
    experiment.tasks = tasks;
    for (qsizetype number = earlier.size() + 1; experiment.name.isEmpty(); ++number) {
        if (const QString name = QString("experiment-%1").arg(number);
            std::ranges::find(earlier, name, &ExperimentRecord::name) == earlier.end())
            experiment.name = name;
    }
    return experiment;
}

} // namespace

ExperimentDialog::ExperimentDialog(Session &session, Launcher &launcher, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ExperimentDialog>()), m_session(session),
      m_launcher(launcher)
{
    m_ui->setupUi(this);
    m_ui->start->setEnabled(false);
    for (const QLineEdit *field : {m_ui->name, m_ui->seed, m_ui->budget})
        connect(field, &QLineEdit::textChanged, this, &ExperimentDialog::replan);
    for (const QSpinBox *box :
         {m_ui->sample, m_ui->repeats, m_ui->workers, m_ui->steps, m_ui->commandSeconds})
        connect(box, &QSpinBox::valueChanged, this, &ExperimentDialog::replan);
    for (const CheckList *list : {m_ui->tasks, m_ui->agents, m_ui->conditions})
        connect(list, &CheckList::ticksChanged, this, &ExperimentDialog::replan);
    connect(m_ui->models, &ModelsEditor::edited, this, &ExperimentDialog::replan);
    connect(m_ui->suite, &QComboBox::currentIndexChanged, this, [this] { loadTaskList({}); });
    connect(m_ui->filter, &QLineEdit::textChanged, m_ui->tasks, &CheckList::filter);
    connect(m_ui->allTasks, &QToolButton::clicked, this, [this] { m_ui->tasks->tickShown(true); });
    connect(m_ui->noTasks, &QToolButton::clicked, this, [this] { m_ui->tasks->tickShown(false); });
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

void ExperimentDialog::propose(const QString &suite, const QStringList &tasks)
{
    m_session.ask<Experiment>(
        m_loadQuestion,
        [suite, tasks](const Workspace &, Database &database) { return proposal(database, suite, tasks); },
        [this](const Result<Experiment> &proposed) {
            proposed ? load(*proposed) : showProblem(proposed.error().message);
        });
}

void ExperimentDialog::openFile(const QString &path)
{
    const Result<Experiment> read = readExperimentFile(path);
    read ? load(*read) : showProblem(read.error().message);
}

void ExperimentDialog::saveFile(const QString &path)
{
    const Result<void> saved = experiment().and_then(
        [&](const Experiment &valid) { return writeFile(path, experimentToToml(valid).toUtf8()); });
    if (saved)
        setText(m_ui->summary, tr("Saved %1.").arg(path), Tone::Good);
    else
        showProblem(tr("Not saved. %1").arg(saved.error().message));
}

void ExperimentDialog::load(const Experiment &experiment)
{
    m_loaded = experiment;
    m_isLoading = true;
    m_session.ask<Choices>(
        m_loadQuestion,
        [](const Workspace &workspace, Database &database) -> Result<Choices> {
            // Planning reports a broken prompt file; the form can be filled in regardless.
            const QStringList agents = agentNames(readPrompts(workspace.promptFolder()).value_or(Prompts()));
            return Choices{DWB_TRY(listSuites(database)), agents};
        },
        [this](const Result<Choices> &choices) {
            choices ? fill(*choices) : showProblem(choices.error().message);
        });
}

void ExperimentDialog::fill(const Choices &choices)
{
    const QSignalBlocker blocker(m_ui->suite);
    m_ui->suite->clear();
    for (const Suite &suite : choices.suites)
        m_ui->suite->addItem(suite.name, suite.id);
    if (m_ui->suite->findText(m_loaded.suite) < 0)
        m_ui->suite->addItem(m_loaded.suite);
    m_ui->suite->setCurrentText(m_loaded.suite);

    QStringList conditions;
    for (const Condition condition : std::as_const(m_loaded.conditions))
        conditions << nameOf(condition);
    m_ui->conditions->setChoices(explained(allNames<Condition>()), conditions);
    m_ui->agents->setChoices(explained(choices.agents), m_loaded.agents);
    m_ui->name->setText(m_loaded.name);
    m_ui->sample->setValue(m_loaded.sample.value_or(0));
    m_ui->seed->setText(QString::number(m_loaded.seed));
    m_ui->repeats->setValue(m_loaded.repeats);
    m_ui->workers->setValue(m_loaded.workers);
    m_ui->steps->setValue(m_loaded.limits.steps);
    m_ui->commandSeconds->setValue(m_loaded.limits.commandSeconds);
    m_ui->budget->setText(numberText(m_loaded.limits.totalUsd));
    m_ui->models->load(m_loaded);
    loadTaskList(m_loaded.tasks);
}

void ExperimentDialog::loadTaskList(const QStringList &ticked)
{
    m_isLoading = true;
    replan();
    m_session.ask<QList<Task>>(
        m_loadQuestion,
        [id = m_ui->suite->currentData().toLongLong()](const Workspace &, Database &database) {
            return loadTasks(database, id);
        },
        [this, ticked](const Result<QList<Task>> &tasks) {
            QList<Choice> choices;
            QStringList all;
            for (const Task &task : tasks.value_or(QList<Task>())) {
                choices.append({task.id,
                                task.difficulty.isEmpty() ? task.id : task.id + "  (" + task.difficulty + ')',
                                task.firstMessage});
                all << task.id;
            }
            m_ui->tasks->setChoices(choices, ticked.isEmpty() ? all : ticked);
            m_ui->tasks->filter(m_ui->filter->text());
            m_isLoading = false;
            replan();
        });
}

Result<Experiment> ExperimentDialog::experiment() const
{
    Experiment experiment = m_loaded;
    experiment.name = m_ui->name->text().trimmed();
    experiment.suite = m_ui->suite->currentText();
    experiment.tasks = m_ui->tasks->ticked();
    experiment.agents = m_ui->agents->ticked();
    experiment.conditions.clear();
    for (const QString &name : m_ui->conditions->ticked())
        experiment.conditions << fromName<Condition>(name).value_or(Condition::Dialogue);
    if (experiment.tasks.isEmpty() && m_ui->tasks->count() > 0)
        return badInput(tr("Tick at least one task."));
    if (experiment.agents.isEmpty() || experiment.conditions.isEmpty())
        return badInput(tr("Tick at least one scaffold and one condition."));
    if (experiment.tasks.size() == m_ui->tasks->count() && experiment.tasks != m_loaded.tasks)
        experiment.tasks.clear();

    bool seedIsWhole = false;
    experiment.seed = m_ui->seed->text().toLongLong(&seedIsWhole);
    if (!seedIsWhole)
        return badInput(tr("The seed must be a whole number."));
    experiment.sample = m_ui->sample->value() > 0 ? std::optional(m_ui->sample->value()) : std::nullopt;
    experiment.repeats = m_ui->repeats->value();
    experiment.workers = m_ui->workers->value();
    experiment.limits.steps = m_ui->steps->value();
    experiment.limits.commandSeconds = m_ui->commandSeconds->value();
    experiment.limits.totalUsd = DWB_TRY(optionalNumber(m_ui->budget->text(), tr("The budget")));
    DWB_TRY(m_ui->models->saveTo(experiment));

    // The file's rules are the only rules. Its line numbers mean nothing here.
    Result<Experiment> checked = parseExperiment(experimentToToml(experiment));
    if (!checked)
        checked.error().message.remove(QRegularExpression(R"(^\w+ \d+: )"));
    return checked;
}

void ExperimentDialog::replan()
{
    m_plan.reset();
    m_planQuestion.withdraw();
    m_ui->start->setEnabled(false);
    if (m_isLoading)
        return;
    const QStringList agents = m_ui->agents->ticked();
    m_ui->models->setEnabled(agents.isEmpty() || !std::ranges::all_of(agents, isCalibration));
    const Result<Experiment> wanted = experiment();
    if (!wanted) {
        showProblem(wanted.error().message);
        return;
    }
    using Planned = std::pair<Plan, bool>;
    m_session.ask<Planned>(
        m_planQuestion,
        [wanted = *wanted](const Workspace &workspace, Database &database) -> Result<Planned> {
            const bool exists = DWB_TRY(findExperiment(database, wanted.name)).has_value();
            return Planned(DWB_TRY(planExperiment(workspace, wanted)), exists);
        },
        [this](const Result<Planned> &planned) {
            planned ? showPlan(planned->first, planned->second) : showProblem(planned.error().message);
        });
}

void ExperimentDialog::showPlan(const Plan &plan, bool exists)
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
    if (exists)
        lines << tr("This experiment exists: only its episodes without a verdict will run. Change the name "
                    "to start a copy.");
    setText(m_ui->summary, (lines + plan.warnings).join(' '),
            plan.warnings.isEmpty() ? Tone::Plain : Tone::Warning);
    m_ui->start->setText(exists ? tr("Re&sume") : tr("&Start"));
    m_ui->start->setEnabled(true);
}

void ExperimentDialog::showProblem(const QString &problem)
{
    setText(m_ui->summary, problem, Tone::Bad);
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
