#include "ui/tasks/tasks_page.h"

#include "analysis/difficulty.h"
#include "base/text.h"
#include "formats/input/starter_suite.h"
#include "store/suites.h"
#include "ui/kit/table_model.h"
#include "ui_tasks_page.h"

namespace dwb {

TasksPage::TasksPage(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::TasksPage>()), m_wantedSuite(starterSuiteName)
{
    m_ui->setupUi(this);
    m_model = new TableModel(m_ui->tasks,
                             {{tr("Task")}, {tr("Difficulty")}, {tr("Persona")}, {tr("First message")}}, 3);
    m_ui->rows->setSizes({1000, 1400});
    m_ui->notice->hide();

    connect(m_ui->suites, &QComboBox::currentIndexChanged, this, [this] {
        m_wantedSuite = m_ui->suites->currentData().toString();
        m_ui->notice->hide();
        loadTasksOfSuite();
    });
    connect(m_ui->filter, &QLineEdit::textChanged, this, &TasksPage::showTasks);
    connect(m_model, &TableModel::picked, this, &TasksPage::showTask);
    for (const QComboBox *filter : {m_ui->repos, m_ui->difficulties})
        connect(filter, &QComboBox::currentIndexChanged, this, &TasksPage::showTasks);
    connect(m_ui->firstMessages, &QPushButton::clicked, this,
            [this] { emit reviewRequested(m_wantedSuite); });
    connect(m_ui->editFacts, &QPushButton::clicked, this,
            [this] { emit factsRequested(m_wantedSuite, m_model->currentKey().toString()); });
    connect(m_ui->runTasks, &QPushButton::clicked, this, [this] {
        QStringList ids;
        for (const QModelIndex &row : m_ui->tasks->selectionModel()->selectedRows())
            ids << row.data(TableModel::keyRole).toString();
        emit runRequested(m_wantedSuite, ids);
    });
}

TasksPage::~TasksPage() = default;

void TasksPage::attach(Session &session, QMenu *waysToAdd)
{
    m_ui->addTasks->setMenu(waysToAdd);
    m_session = &session;
    m_suitesQuery.attach(session, this, [this] { loadSuites(); });
}

void TasksPage::showImport(const TaskImport &import)
{
    setNotices(m_ui->notice, QStringList{describe(import)} + import.warnings,
               import.warnings.isEmpty() ? Tone::Good : Tone::Warning);
    m_wantedSuite = import.suite.name;
    m_suites.clear();
    m_suitesQuery.restart();
}

void TasksPage::loadSuites()
{
    m_suitesQuery.ask<QList<Suite>>(
        [](const Workspace &, Database &database) { return listSuites(database); },
        [this](const Result<QList<Suite>> &suites) {
            if (!suites)
                setNotice(m_ui->notice, suites.error().message);
            if (!suites || *suites == m_suites)
                return;
            m_suites = *suites;
            QList<std::pair<QString, QVariant>> choices;
            for (const Suite &suite : *suites)
                choices.emplaceBack(tr("%1 (%n task(s))", nullptr, suite.taskCount).arg(suite.name),
                                    suite.name);
            setChoices(m_ui->suites, choices);
            const QSignalBlocker blocker(m_ui->suites);
            m_ui->suites->setCurrentIndex(m_ui->suites->findData(m_wantedSuite));
            loadTasksOfSuite();
        });
}

void TasksPage::loadTasksOfSuite()
{
    m_ui->suites->setToolTip(plainToolTip(m_suites.value(m_ui->suites->currentIndex()).origin));
    emit suiteShown(m_wantedSuite);
    m_session->ask<QList<Task>>(
        m_tasksQuestion,
        [id = m_suites.value(m_ui->suites->currentIndex()).id](const Workspace &, Database &database) {
            return loadTasks(database, id);
        },
        [this](const Result<QList<Task>> &tasks) {
            if (!tasks)
                setNotice(m_ui->notice, tasks.error().message);
            m_tasks = tasks.value_or(QList<Task>());
            offerFilters();
            showTasks();
        });
}

void TasksPage::offerFilters()
{
    const auto offer = [&](QComboBox *box, const QString &any, QString Task::*member, auto order) {
        QStringList values;
        for (const Task &task : std::as_const(m_tasks))
            values << task.*member;
        values.removeDuplicates();
        std::ranges::sort(values, order);
        QList<std::pair<QString, QVariant>> choices{{any, {}}};
        for (const QString &value : std::as_const(values))
            choices.emplaceBack(value.isEmpty() ? tr("unknown") : value, value);
        setChoices(box, choices);
        return values;
    };
    offer(m_ui->repos, tr("All repositories"), &Task::repo, std::less());
    m_difficulties = offer(m_ui->difficulties, tr("All difficulties"), &Task::difficulty, isEasier);
}

bool TasksPage::passesFilters(const Task &task) const
{
    const auto fits = [](const QComboBox *box, const QString &value) {
        return box->currentIndex() <= 0 || box->currentData().toString() == value;
    };
    const auto holdsText = [text = m_ui->filter->text().trimmed()](const QString &field) {
        return field.contains(text, Qt::CaseInsensitive);
    };
    return fits(m_ui->repos, task.repo) && fits(m_ui->difficulties, task.difficulty)
           && std::ranges::any_of(
               QStringList{task.id, task.difficulty, task.persona, task.firstMessage, task.issue}, holdsText);
}

void TasksPage::showTasks()
{
    QList<TableRow> rows;
    for (const Task &task : std::as_const(m_tasks)) {
        if (!passesFilters(task))
            continue;
        const Cell difficulty{.text = task.difficulty,
                              .sortValue = m_difficulties.indexOf(task.difficulty),
                              .toolTip = task.otherColumns["difficulty_source"].toString()};
        const Cell persona = task.persona.isEmpty()
                                 ? Cell{.text = tr("by seed"), .tone = Tone::Quiet}
                                 : Cell{.text = excerpt(task.persona, 24), .toolTip = task.persona};
        const Cell opening =
            task.firstMessage.isEmpty()
                ? Cell{.text =
                           tr("None. The issue begins: %1").arg(excerpt(task.issue.section('\n', 0, 0), 200)),
                       .tone = Tone::Quiet}
                : Cell{excerpt(task.firstMessage, 200)};
        rows.append({task.id, {{task.id}, difficulty, persona, opening}});
    }
    m_ui->shown->setText(rows.size() < m_tasks.size() ? tr("%n shown", nullptr, static_cast<int>(rows.size()))
                                                      : QString());
    m_ui->runTasks->setEnabled(!rows.isEmpty());
    m_model->setRows(rows);
    showTask();
}

void TasksPage::showTask()
{
    const auto found = std::ranges::find(std::as_const(m_tasks), m_model->currentKey().toString(), &Task::id);
    m_ui->task->display(found == m_tasks.cend() ? Task() : *found, tr("No task matches the filters."));
}

} // namespace dwb
