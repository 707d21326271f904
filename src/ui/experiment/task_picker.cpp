#include "ui/experiment/task_picker.h"

#include "runner/task_selection.h"
#include "store/suites.h"
#include "ui/kit/number_field.h"
#include "ui/kit/widgets.h"
#include "ui_task_picker.h"

namespace dwb {
namespace {

// Each value alone, and a file's own list as one more choice.
void offer(QComboBox *box, const QList<Task> &tasks, QString Task::*member, const QStringList &loaded)
{
    QStringList values;
    for (const Task &task : tasks)
        values << task.*member;
    values.removeAll(QString());
    values.removeDuplicates();
    values.sort();
    QList<std::pair<QString, QVariant>> choices{{TaskPicker::tr("any"), QStringList()}};
    for (const QString &value : std::as_const(values))
        choices.emplaceBack(value, QStringList{value});
    if (loaded.size() > 1 || (!loaded.isEmpty() && !values.contains(loaded.first())))
        choices.emplaceBack(loaded.join(", "), loaded);
    setChoices(box, choices);
    box->setCurrentIndex(box->findData(loaded));
}

} // namespace

TaskPicker::TaskPicker(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::TaskPicker>())
{
    m_ui->setupUi(this);
    connect(m_ui->seed, &QLineEdit::textChanged, this, &TaskPicker::edited);
    connect(m_ui->sample, &QSpinBox::valueChanged, this, &TaskPicker::edited);
    connect(m_ui->tasks, &CheckList::ticksChanged, this, &TaskPicker::edited);
    for (const QComboBox *box : {m_ui->repo, m_ui->difficulty}) {
        connect(box, &QComboBox::currentIndexChanged, this, &TaskPicker::hideOthers);
        connect(box, &QComboBox::currentIndexChanged, this, &TaskPicker::edited);
    }
    connect(m_ui->suite, &QComboBox::currentIndexChanged, this, [this] {
        m_loadedTicks.clear();
        m_loadedFilter = {};
        loadTasks();
    });
    connect(m_ui->search, &QLineEdit::textChanged, this, &TaskPicker::hideOthers);
    connect(m_ui->allTasks, &QToolButton::clicked, this, [this] { m_ui->tasks->tickShown(true); });
    connect(m_ui->noTasks, &QToolButton::clicked, this, [this] { m_ui->tasks->tickShown(false); });
}

TaskPicker::~TaskPicker() = default;

void TaskPicker::load(Session &session, const QList<Suite> &suites, const Experiment &experiment)
{
    m_session = &session;
    m_loadedTicks = experiment.tasks;
    m_loadedFilter = experiment.filter;
    const QSignalBlocker blocker(m_ui->suite);
    m_ui->suite->clear();
    for (const Suite &suite : suites)
        m_ui->suite->addItem(suite.name, suite.id);
    if (m_ui->suite->findText(experiment.suite) < 0)
        m_ui->suite->addItem(experiment.suite);
    m_ui->suite->setCurrentText(experiment.suite);
    loadTasks();
    m_ui->sample->setValue(experiment.sample.value_or(0));
    m_ui->seed->setText(QString::number(experiment.seed));
}

void TaskPicker::loadTasks()
{
    m_isLoading = true;
    emit edited();
    m_session->ask<QList<Task>>(
        m_question,
        [id = m_ui->suite->currentData().toLongLong()](const Workspace &, Database &database) {
            return dwb::loadTasks(database, id);
        },
        [this](const Result<QList<Task>> &tasks) { showTasks(tasks.value_or(QList<Task>())); });
}

void TaskPicker::showTasks(const QList<Task> &tasks)
{
    m_tasks = tasks;
    QList<CheckList::Choice> choices;
    QStringList all;
    for (const Task &task : tasks) {
        choices.append({task.id,
                        task.difficulty.isEmpty() ? task.id : task.id + "  (" + task.difficulty + ')',
                        task.firstMessage});
        all << task.id;
    }
    m_ui->tasks->setChoices(choices, m_loadedTicks.isEmpty() ? all : m_loadedTicks);
    offer(m_ui->repo, tasks, &Task::repo, m_loadedFilter.repos);
    offer(m_ui->difficulty, tasks, &Task::difficulty, m_loadedFilter.difficulties);
    hideOthers();
    m_isLoading = false;
    emit edited();
}

TaskFilter TaskPicker::filter() const
{
    return {m_ui->repo->currentData().toStringList(), m_ui->difficulty->currentData().toStringList(),
            m_loadedFilter.ids};
}

void TaskPicker::hideOthers()
{
    m_ui->tasks->filter(m_ui->search->text());
    for (int row = 0; row < m_tasks.size(); ++row) {
        if (!passes(m_tasks[row], filter()))
            m_ui->tasks->item(row)->setHidden(true);
    }
}

Result<void> TaskPicker::saveTo(Experiment &experiment) const
{
    experiment.suite = m_ui->suite->currentText();
    experiment.filter = filter();
    experiment.tasks = m_ui->tasks->ticked();
    if (experiment.tasks.isEmpty() && m_ui->tasks->count() > 0)
        return badInput(tr("Tick at least one task."));
    if (experiment.tasks.size() == m_ui->tasks->count() && experiment.tasks != m_loadedTicks)
        experiment.tasks.clear();
    bool seedIsWhole = false;
    experiment.seed = m_ui->seed->text().toLongLong(&seedIsWhole);
    if (!seedIsWhole)
        return badInput(tr("The seed must be a whole number."));
    experiment.sample = positive(m_ui->sample->value());
    return {};
}

} // namespace dwb
