#include "ui/tasks/tasks_page.h"

#include "analysis/difficulty.h"
#include "core/text.h"
#include "formats/starter_suite.h"
#include "grading/test_spec.h"
#include "services/task_import.h"
#include "store/suites.h"
#include "ui/table_model.h"
#include "ui_tasks_page.h"

#include <QFileDialog>
#include <QInputDialog>

namespace dwb {
namespace {

QString gradingOf(const Task &task)
{
    QStringList parts;
    const auto add = [&](const QString &title, const QString &text) {
        if (!text.isEmpty())
            parts << title + "\n  " + QString(text).replace('\n', "\n  ");
    };
    add(TasksPage::tr("Repository"), task.repoUrl.isEmpty() ? task.repo : task.repoUrl);
    add(TasksPage::tr("Base commit"), task.baseCommit);
    add(TasksPage::tr("Set-up command"), task.setupCommand);
    add(TasksPage::tr("Test command"), testCommandOf(task).value_or(QString()));
    add("FAIL_TO_PASS", task.failToPass.join('\n'));
    add("PASS_TO_PASS", task.passToPass.join('\n'));
    return parts.join("\n\n");
}

} // namespace

TasksPage::TasksPage(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::TasksPage>()), m_wantedSuite(starterSuiteName)
{
    m_ui->setupUi(this);
    m_model = new TableModel(m_ui->tasks,
                             {{tr("Task")}, {tr("Difficulty")}, {tr("Persona")}, {tr("First message")}}, 3);
    m_ui->rows->setSizes({1000, 1400});
    m_ui->details->setSizes({1000, 1000});
    m_ui->grading->setFont(codeFont());
    m_ui->notice->hide();

    connect(m_ui->suites, &QComboBox::currentIndexChanged, this, [this] {
        m_wantedSuite = m_ui->suites->currentData().toString();
        m_ui->notice->hide();
        loadTasksOfSuite();
    });
    connect(m_ui->filter, &QLineEdit::textChanged, this, &TasksPage::showTasks);
    connect(m_model, &TableModel::picked, this, &TasksPage::showTask);
    connect(m_ui->importTasks, &QPushButton::clicked, this, &TasksPage::chooseAndImport);
    connect(m_ui->runTasks, &QPushButton::clicked, this, [this] {
        QStringList ids;
        for (const QModelIndex &row : m_ui->tasks->selectionModel()->selectedRows())
            ids << row.data(TableModel::keyRole).toString();
        emit runRequested(m_wantedSuite, ids);
    });
}

TasksPage::~TasksPage() = default;

void TasksPage::attach(Session &session)
{
    m_session = &session;
    connect(&session, &Session::changed, this, &TasksPage::loadSuites);
    loadSuites();
}

void TasksPage::chooseAndImport()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Import Tasks"), {},
                                                      tr("Tasks (*.jsonl *.json);;All files (*)"));
    if (path.isEmpty())
        return;
    bool accepted = false;
    const QString name =
        QInputDialog::getText(this, tr("Import Tasks"), tr("Add the tasks to the suite named:"),
                              QLineEdit::Normal, QFileInfo(path).completeBaseName(), &accepted);
    if (accepted)
        import(path, name.trimmed());
}

void TasksPage::import(const QString &path, const QString &suiteName)
{
    setNotice(m_ui->notice, tr("Importing %1…").arg(path), Tone::Active);
    m_session->ask<TaskImport>(
        m_importQuestion,
        [path, suiteName](Workspace &workspace, Database &) {
            return importTasks(workspace, path, suiteName);
        },
        [this](const Result<TaskImport> &done) {
            if (!done) {
                setNotice(m_ui->notice, tr("Nothing was imported. %1").arg(done.error().message));
                return;
            }
            setNotice(m_ui->notice, (QStringList{describe(*done)} + done->warnings).join('\n'),
                      done->warnings.isEmpty() ? Tone::Good : Tone::Warning);
            m_wantedSuite = done->suite.name;
            m_suites.clear();
            loadSuites();
        });
}

void TasksPage::loadSuites()
{
    m_session->ask<QList<Suite>>(
        m_suitesQuestion, [](const Workspace &, Database &database) { return listSuites(database); },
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
    m_session->ask<QList<Task>>(
        m_tasksQuestion,
        [id = m_suites.value(m_ui->suites->currentIndex()).id](const Workspace &, Database &database) {
            return loadTasks(database, id);
        },
        [this](const Result<QList<Task>> &tasks) {
            if (!tasks)
                setNotice(m_ui->notice, tasks.error().message);
            m_tasks = tasks.value_or(QList<Task>());
            showTasks();
        });
}

void TasksPage::showTasks()
{
    QStringList difficulties;
    for (const Task &task : std::as_const(m_tasks))
        difficulties << task.difficulty;
    difficulties.removeDuplicates();
    std::ranges::sort(difficulties, isEasier);

    QList<TableRow> rows;
    for (const Task &task : std::as_const(m_tasks)) {
        if (!QStringList{task.id, task.difficulty, task.firstMessage}.join('\n').contains(
                m_ui->filter->text(), Qt::CaseInsensitive))
            continue;
        const Cell difficulty{.text = task.difficulty,
                              .sortValue = difficulties.indexOf(task.difficulty),
                              .toolTip = task.otherColumns["difficulty_source"].toString()};
        const Cell persona = task.persona.isEmpty()
                                 ? Cell{.text = tr("by seed"), .tone = Tone::Quiet}
                                 : Cell{.text = excerpt(task.persona, 24), .toolTip = task.persona};
        rows.append({task.id, {{task.id}, difficulty, persona, {excerpt(task.firstMessage, 200)}}});
    }
    m_ui->runTasks->setEnabled(!rows.isEmpty());
    m_model->setRows(rows);
    showTask();
}

void TasksPage::showTask()
{
    const auto found = std::ranges::find(std::as_const(m_tasks), m_model->currentKey().toString(), &Task::id);
    const Task task = found == m_tasks.cend() ? Task() : *found;
    m_ui->firstMessage->setPlaceholderText(
        task.id.isEmpty()
            ? tr("No task matches the filter.")
            : tr("This task has no first message, so it runs only in the full-issue condition."));
    setText(m_ui->firstMessage, task.firstMessage);
    setText(m_ui->issue, task.issue);
    setText(m_ui->grading, gradingOf(task));
    m_ui->goldPatch->setPatch(task.goldPatch);
    m_ui->testPatch->setPatch(task.testPatch);
}

} // namespace dwb
