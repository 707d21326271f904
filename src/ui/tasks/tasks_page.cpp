#include "ui/tasks/tasks_page.h"

#include "analysis/contrasts.h"
#include "analysis/difficulty.h"
#include "formats/input/starter_suite.h"
#include "reading/factor_names.h"
#include "store/notes.h"
#include "store/suites.h"
#include "ui/kit/button_command.h"
#include "ui/kit/tick_menu.h"
#include "ui/kit/widgets.h"
#include "ui/tasks/suite_menu.h"
#include "ui_tasks_page.h"

namespace dwb {
namespace {

bool taskHolds(const Task &task, const QString &text)
{
    const auto holdsText = [&](const QString &field) { return field.contains(text, Qt::CaseInsensitive); };
    return std::ranges::any_of(std::array{task.id, task.difficulty,
                                          levelTitle(difficultyFactor, task.difficulty), task.persona,
                                          task.firstMessage, task.issue},
                               holdsText);
}

Suite firstSuiteOf(const QList<std::optional<QString>> &names, const TaskStandings &standings)
{
    for (const std::optional<QString> &name : names) {
        if (name && name->isEmpty() && !standings.looseTasks.isEmpty())
            return {};
        for (const Suite &suite : standings.suites) {
            if (suite.name == name)
                return suite;
        }
    }
    return standings.suites.value(0);
}

} // namespace

TasksPage::TasksPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::TasksPage>())
{
    m_ui->setupUi(this);
    m_ui->panes->setSizes({3400, 7000});
    m_ui->noMatch->hide();
    setFocusProxy(m_ui->tasks);

    connect(m_ui->suites, &QComboBox::currentIndexChanged, this, [this] {
        m_wantedSuite = m_ui->suites->currentData().toString();
        m_ui->notice->hide();
        m_query.restart();
    });
    connect(m_ui->filter, &QLineEdit::textChanged, this, &TasksPage::showTasks);
    connect(m_ui->filter, &QLineEdit::returnPressed, m_ui->tasks, qOverload<>(&QWidget::setFocus));
    addAction(tr("Search the tasks"), QKeySequence::Find, this,
              [this] { m_ui->filter->setFocus(Qt::ShortcutFocusReason); });
    offerAsCommands({m_ui->runTasks, m_ui->prepare, m_ui->firstMessages, m_ui->editFacts});
    connect(m_ui->order, &QComboBox::currentIndexChanged, this, [this] {
        showTasks();
        m_ui->tasks->setCurrentTask({});
        showCurrent();
    });
    auto *filters = new QMenu(this);
    m_ui->filterBy->setMenu(filters);
    connect(filters, &QMenu::aboutToShow, this, [this, filters] { fillFilterMenu(*filters); });
    connect(m_ui->noMatch->addButton(tr("Show all tasks"), "showAllTasks"), &QPushButton::clicked, this,
            &TasksPage::clearFilters);

    connect(m_ui->noTasks->addButton(tr("Add tasks"), "firstTasks"), &QPushButton::clicked, m_ui->addTasks,
            &QPushButton::showMenu);
    connect(m_ui->tasks, &TaskList::picked, this, &TasksPage::showCurrent);
    connect(m_ui->detail, &TaskDetail::episodeWanted, this, &TasksPage::episodeWanted);
    connect(m_ui->detail, &TaskDetail::suiteWanted, m_ui->addTasks, &QPushButton::showMenu);
    connect(m_ui->prepare, &QPushButton::clicked, this, [this] {
        emit preparationRequested({m_contents.suite, m_ui->tasks->tasks(), m_ui->tasks->selectedIds()});
    });
    connect(m_ui->firstMessages, &QPushButton::clicked, this,
            [this] { emit reviewRequested(m_contents.suite.name); });
    connect(m_ui->editFacts, &QPushButton::clicked, this,
            [this] { emit factsRequested(m_contents.suite.name, m_ui->tasks->currentTask().id); });
    connect(m_ui->runTasks, &QPushButton::clicked, this,
            [this] { emit runRequested(m_contents.suite.name, m_ui->tasks->selectedIds()); });
    showCurrent();
}

TasksPage::~TasksPage() = default;

void TasksPage::attach(Session &session, QMenu *waysToAdd)
{
    m_session = &session;
    m_followedRuns = session.selection().runs;
    m_ui->addTasks->setMenu(waysToAdd);
    m_suiteMenu = new SuiteMenu(session, this);
    m_ui->manageSuite->setMenu(m_suiteMenu);
    connect(m_suiteMenu, &SuiteMenu::reported, this,
            [this](const QStringList &notices, Tone tone) { setNotices(m_ui->notice, notices, tone); });
    m_ui->selection->attach(session);
    m_ui->detail->attach(session);
    connect(&session, &Session::selectionChanged, this, &TasksPage::followSelection);
    m_query.attach(session, this, [this] { load(); });
}

void TasksPage::showImport(const TaskImport &import)
{
    setNotices(m_ui->notice, QStringList{describe(import)} + import.warnings,
               import.warnings.isEmpty() ? Tone::Good : Tone::Warning);
    m_wantedSuite = import.suite.name;
    m_query.restart();
}

void TasksPage::showTask(const QString &suiteName, const QString &taskId)
{
    m_wantedSuite = suiteName;
    m_wantedTask = taskId;
    m_query.restart();
}

// Other runs bring their own suite.
void TasksPage::followSelection()
{
    if (m_session->selection().runs != m_followedRuns)
        m_wantedSuite.reset();
    m_followedRuns = m_session->selection().runs;
    m_soughtTask.clear();
    m_query.restart();
}

Result<TasksPage::Contents> TasksPage::loadContents(Database &database, const SharedSelection &selection,
                                                    const std::optional<QString> &wantedSuite,
                                                    const Contents &known)
{
    Contents contents;
    contents.choices = DWB_TRY(loadFilterChoices(database, known.choices));
    contents.selectedRuns = selection.runsAmong(contents.choices.runs);
    contents.standings = DWB_TRY(loadTaskStandings(database, contents.selectedRuns));
    contents.suite = firstSuiteOf({wantedSuite, contents.standings.suiteOfRuns, QString(starterSuiteName)},
                                  contents.standings);
    if (contents.suite.id == 0)
        contents.tasks = contents.standings.looseTasks;
    else if (contents.suite == known.suite)
        contents.tasks = known.tasks;
    else
        contents.tasks = DWB_TRY(loadTasks(database, contents.suite.id));
    const QMap<QString, Preparedness> prepared = DWB_TRY(loadPreparedness(database, contents.suite));
    for (const auto &[id, preparedness] : prepared.asKeyValueRange()) {
        if (preparedness.state == Preparedness::State::SetAside)
            contents.setAsideIds << id;
    }
    if (!selection.tag.isEmpty()) {
        const QStringList tagged = DWB_TRY(listTaggedTasks(database, selection.tag));
        contents.taggedIds = QSet(tagged.begin(), tagged.end());
    }
    return contents;
}

void TasksPage::load()
{
    m_query.ask<Contents>(
        [selection = m_session->selection(), wanted = m_wantedSuite, known = m_contents](const Workspace &,
                                                                                         Database &database) {
            return loadContents(database, selection, wanted, known);
        },
        [this](const Result<Contents> &contents) {
            if (contents)
                display(*contents);
            else
                setNotice(m_ui->notice, contents.error().message);
        });
}

void TasksPage::display(const Contents &contents)
{
    const bool isAnotherSuite = contents.suite.name != m_contents.suite.name;
    m_contents = contents;
    m_ui->noTasks->setVisible(contents.tasks.isEmpty());
    m_ui->panes->setHidden(contents.tasks.isEmpty());
    offerSuites();
    showTasks();
    if (isAnotherSuite) {
        m_ui->tasks->scrollTo(m_ui->tasks->currentIndex());
        emit suiteShown(contents.suite.name);
    }
    showWantedTask();
}

void TasksPage::offerSuites()
{
    QList<std::pair<QString, QVariant>> choices;
    for (const Suite &suite : std::as_const(m_contents.standings.suites))
        choices.emplaceBack(suite.name, suite.name);
    if (!m_contents.standings.looseTasks.isEmpty())
        choices.emplaceBack(tr("none"), QString());
    offer(m_ui->suites, choices);
    m_ui->suites->setHidden(choices.isEmpty());
    const QSignalBlocker blocker(m_ui->suites);
    m_ui->suites->setCurrentIndex(m_ui->suites->findData(m_contents.suite.name));
    m_ui->suites->setToolTip(plainToolTip(m_contents.suite.origin));
}

// The header's picker knows only the tasks that have been run. This one knows those of the suite.
void TasksPage::fillFilterMenu(QMenu &menu)
{
    QStringList difficulties;
    QStringList repos;
    for (const Task &task : std::as_const(m_contents.tasks)) {
        difficulties << difficultyGroup(task.difficulty, Grouping::AsLabelled);
        repos << task.repo;
    }
    difficulties.removeDuplicates();
    std::ranges::sort(difficulties, isEasier);
    repos.removeDuplicates();
    repos.removeAll(QString());
    repos.sort();

    menu.clear();
    const auto offerValues = [&](const QString &factor, const QStringList &values,
                                 QString SharedSelection::*filter) {
        if (!values.isEmpty())
            menu.addSection(factorTitle(factor));
        for (const QString &value : values) {
            QAction *entry = menu.addAction(withoutMnemonic(levelTitle(factor, value)), this,
                                            [this, filter, value](bool isTicked) {
                                                SharedSelection selection = m_session->selection();
                                                selection.*filter = isTicked ? value : QString();
                                                m_session->select(selection);
                                            });
            entry->setCheckable(true);
            entry->setChecked(m_session->selection().*filter == value);
        }
    };
    offerValues(difficultyFactor, difficulties, &SharedSelection::difficulty);
    offerValues(repoFactor, repos, &SharedSelection::repo);
}

void TasksPage::clearFilters()
{
    m_ui->filter->clear();
    m_session->select({.runs = m_session->selection().runs});
}

bool TasksPage::passesFilter(const Task &task) const
{
    const SharedSelection &selection = m_session->selection();
    const QStringList difficulties{{},
                                   difficultyGroup(task.difficulty, Grouping::AsLabelled),
                                   difficultyGroup(task.difficulty, Grouping::MergeHardest)};
    // A task that is in no suite has no repository, but its name may tell.
    const bool isOfRepo =
        selection.repo.isEmpty() || task.repo == selection.repo
        || (task.repo.isEmpty() && m_contents.choices.tasksOfRepo.value(selection.repo).contains(task.id));
    const bool hasTag = selection.tag.isEmpty() || m_contents.taggedIds.contains(task.id);
    return difficulties.contains(selection.difficulty) && isOfRepo && hasTag;
}

void TasksPage::showTasks()
{
    const QString text = m_ui->filter->text().trimmed();
    QList<Task> shown;
    for (const Task &task : std::as_const(m_contents.tasks)) {
        if ((passesFilter(task) || task.id == m_soughtTask) && taskHolds(task, text))
            shown << task;
    }
    sortTasks(shown, static_cast<TaskOrder>(m_ui->order->currentIndex()), m_contents.standings.tallies);
    m_ui->tasks->display(shown, m_contents.standings.tallies, m_contents.setAsideIds);
    m_ui->noMatch->setVisible(shown.isEmpty());
    m_ui->detail->setHidden(shown.isEmpty());
    showSummary(shown);
    showCurrent();
}

void TasksPage::showSummary(const QList<Task> &shown)
{
    const auto all = static_cast<int>(m_contents.tasks.size());
    m_ui->shown->setText(shown.size() < all ? tr("%1 of %n task(s)", nullptr, all).arg(shown.size())
                                            : tr("%n task(s)", nullptr, all));
    int graded = 0;
    int always = 0;
    int never = 0;
    for (const Task &task : shown) {
        const TaskTally tally = m_contents.standings.tallies.value(task.id);
        if (tally.graded == 0)
            continue;
        ++graded;
        always += tally.resolved == tally.graded ? 1 : 0;
        never += tally.resolved == 0 ? 1 : 0;
    }
    if (graded > 0)
        m_ui->standing->setText(
            withArgs(tr("Resolved by the selected runs: %1 always, %2 sometimes, %3 never"), always,
                     graded - always - never, never));
    else if (m_contents.selectedRuns.isEmpty() || shown.isEmpty())
        m_ui->standing->clear();
    else
        m_ui->standing->setText(tr("The selected runs have no verdict on these."));
}

void TasksPage::showWantedTask()
{
    const auto wanted = std::ranges::find(std::as_const(m_contents.tasks), m_wantedTask, &Task::id);
    m_wantedTask.clear();
    if (wanted == m_contents.tasks.cend())
        return;
    m_ui->filter->clear();
    // The filter holds for every page, so it stays, and lets this one task through.
    m_soughtTask = wanted->id;
    showTasks();
    m_ui->tasks->setCurrentTask(wanted->id);
    m_ui->tasks->scrollTo(m_ui->tasks->currentIndex(), QAbstractItemView::PositionAtCenter);
    m_ui->tasks->setFocus();
    showCurrent();
}

void TasksPage::showCurrent()
{
    const bool isOfSuite = m_contents.suite.id != 0;
    m_ui->prepare->setEnabled(isOfSuite && !m_ui->tasks->tasks().isEmpty());
    m_ui->firstMessages->setEnabled(isOfSuite);
    m_ui->editFacts->setEnabled(isOfSuite);
    m_ui->runTasks->setEnabled(isOfSuite && m_ui->tasks->selectionModel()->hasSelection());
    if (m_suiteMenu != nullptr)
        m_suiteMenu->setSuite(m_contents.suite, m_contents.tasks, m_ui->tasks->selectedIds());
    m_ui->detail->display(m_ui->tasks->currentTask(), m_contents.selectedRuns, m_contents.choices.runs);
}

} // namespace dwb
