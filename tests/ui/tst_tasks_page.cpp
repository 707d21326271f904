#include "base/application.h"
#include "base/json.h"
#include "store/notes.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/studies.h"
#include "ui/episode/episode_view.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"
#include "ui/tasks/task_list.h"
#include "ui/tasks/tasks_page.h"
#include "ui/tasks_page_rig.h"

#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableWidget>

using namespace dwb;
using namespace dwb::test;

class TasksPageTest : public QObject, private TasksPageRig
{
    Q_OBJECT

    Session &session() const { return *m_window->findChild<Session *>(); }
    QString suite() const { return find<QComboBox>(m_page, "suites")->currentText(); }

    void addRuns(const QByteArray &rows) const
    {
        must(importRuns(*m_bench->workspace(), {m_bench->write("rows.jsonl", rows)}, {}));
    }

    // Two models under two conditions on t0 to t3, which follow "greeting" in the suite "own".
    void addStudy() const
    {
        QList<Task> tasks = copiesOf(m_bench->task(), 4);
        for (qsizetype index = 0; index < tasks.size(); ++index) {
            tasks[index].id = withArgs("t%1", index);
            tasks[index].difficulty = index % 2 == 0 ? "<15 min fix" : "1-4 hours";
        }
        m_bench->import(tasks);
        addRuns(studyRows("?"));
    }

    static QByteArray studyRows(const QString &ofLastTask)
    {
        return outcomeRows("big", "yyn" + ofLastTask) + outcomeRows("small", "yyn" + ofLastTask)
               + outcomeRows("big", "ynn" + ofLastTask, "first-message-only")
               + outcomeRows("small", "y n" + ofLastTask, "first-message-only");
    }

    // Each row of the results, with bars between its cells.
    QStringList outcomes() const
    {
        QStringList lines;
        for (int row = 0; row < m_outcomes->rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < m_outcomes->columnCount(); ++column)
                cells << m_outcomes->model()->index(row, column).data().toString();
            lines << cells.join('|');
        }
        return lines;
    }

    static void clickCell(const QAbstractItemView *view, int row, int column = 0)
    {
        const QRect place = view->visualRect(view->model()->index(row, column));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, place.center());
    }

    void show(const QString &suiteName, const QString &taskId) const
    {
        m_page->showTask(suiteName, taskId);
        EVENTUALLY(textOf(m_page, "taskId") == taskId);
    }

    Episode episodeOf(const QString &model, Condition condition, const QString &taskId, int repeat = 1) const
    {
        for (const RunOverview &run : m_bench->runs()) {
            for (const Episode &episode : run.episodes) {
                const bool isOfRun = run.run.model == model && run.run.isUnder(condition);
                if (isOfRun && episode.taskId == taskId && episode.repeat == repeat)
                    return episode;
            }
        }
        throw TestFailure("No such episode");
    }

    QTableWidget *m_outcomes = nullptr;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        openTasksPage();
        m_outcomes = find<QTableWidget>(m_page, "outcomes");
    }

    void cleanup() { m_window.reset(); }

    void preparingSetsABrokenTaskAsideAndLeadsToItsLog()
    {
        QList<Task> tasks = copiesOf(m_bench->task(), 1);
        tasks[0].setupCommand = "echo no such package; exit 1";
        m_bench->import(tasks);
        show("own", "greeting");
        click(m_page, "prepare");
        auto *dialog = m_window->findChild<PrepareDialog *>();
        EVENTUALLY(cell(dialog, "tasks", 1, 1) == "not prepared");
        click(dialog, "start");

        EVENTUALLY(cell(dialog, "tasks", 0, 1) == "set aside" && cell(dialog, "tasks", 1, 1) == "ready");
        VERIFY_CONTAINS(cell(dialog, "tasks", 0, 3), "no such package");
        EVENTUALLY(rows().contains("task-0 set aside"));
        auto *table = find<QTreeView>(dialog, "tasks");
        table->setCurrentIndex(table->model()->index(0, 0));
        QTest::keyClick(table, Qt::Key_Return);
        EVENTUALLY(find<QWidget>(m_window.get(), "episodesPage")->isVisible());
    }

    void manyRunsSayTheirModelOnceAndAllFit()
    {
        addStudy();
        QByteArray all;
        for (const QString model : {"a", "b", "c"}) {
            for (const QString condition : {"first-message-only", "dialogue", "full-issue"}) {
                for (const QByteArray agent : {"stock", "interactive", "schema"}) {
                    all += withArgs(R"({"instance_id": "greeting", "model": "%1", "condition": "%2", )"
                                    R"("agent": "%3", "resolved": true})",
                                    model, condition, QString(agent))
                               .toUtf8()
                           + '\n';
                }
            }
        }
        addRuns(all);
        show("own", "greeting");
        EVENTUALLY(outcomes().size() == 10);
        QCOMPARE(outcomes()[1], "a|First message only|resolved|resolved|resolved");
        QCOMPARE(outcomes()[2], "|Dialogue|resolved|resolved|resolved");
        EVENTUALLY(m_outcomes->viewport()->height() >= m_outcomes->verticalHeader()->length());
    }

    void howEveryRunDidOnATaskTakesOneClick()
    {
        addStudy();
        EVENTUALLY(rows().contains("t1 2 of 3"));
        clickCell(m_list, 2);
        EVENTUALLY(textOf(m_page, "taskId") == "t1");
        QVERIFY(m_outcomes->isVisible());
        QCOMPARE(outcomes(), (QStringList{"|First message only|Dialogue", "big|unresolved|resolved",
                                          "small|not run|resolved"}));
        QCOMPARE(textOf(m_page, "tally"), "Resolved in 2 of 3");
    }

    void aRunThatIsNotTickedKeepsItsColumn()
    {
        addStudy();
        show("own", "t1");
        const QStringList whole = outcomes();
        session().select({QStringList{m_bench->runs().first().run.name}});
        EVENTUALLY(textOf(m_page, "tally") != "Resolved in 2 of 3");
        QCOMPARE(outcomes(), whole);
    }

    void aResultLeadsToItsEpisode()
    {
        addStudy();
        show("own", "t1");
        clickCell(m_outcomes, 1, 1);
        const auto *episodes = find<QWidget>(m_window.get(), "episodesPage");
        const qint64 wanted = episodeOf("big", Condition::FirstMessageOnly, "t1").id;
        EVENTUALLY(find<EpisodeView>(episodes, "episode")->detail().episode.id == wanted);
        QVERIFY(episodes->isVisible());
    }

    void aResultIsOpenedFromTheKeyboard()
    {
        addStudy();
        show("own", "t1");
        const QSignalSpy wanted(m_page, &TasksPage::episodeWanted);
        m_outcomes->setCurrentCell(1, 2);
        QTest::keyClick(m_outcomes, Qt::Key_Down);
        QTest::keyClick(m_outcomes, Qt::Key_Return);
        const Episode episode = episodeOf("small", Condition::Dialogue, "t1");
        QCOMPARE(wanted.value(0), (QVariantList{episode.runId, episode.id}));
    }

    void eachRepeatLeadsToItsOwnEpisode()
    {
        QByteArray repeats;
        for (const int repeat : {1, 2, 3})
            repeats += compactJson({{"instance_id", "greeting"},
                                    {"model", "big"},
                                    {"condition", "dialogue"},
                                    {"repeat", repeat},
                                    {"resolved", repeat != 2}})
                       + '\n';
        addRuns(repeats);
        show("own", "greeting");
        QCOMPARE(outcomes(), QStringList{"rows|2 of 3 resolved"});
        const QSignalSpy wanted(m_page, &TasksPage::episodeWanted);
        clickCell(m_outcomes, 0, 1);
        auto *menu = m_outcomes->findChild<QMenu *>();
        QAction *second = menu->actions().value(1);
        QCOMPARE(second->text(), "Repeat 2: unresolved");
        QTest::mouseClick(menu, Qt::LeftButton, {}, moveOnto(menu, second));
        QCOMPARE(wanted.value(0).value(1), episodeOf("big", Condition::Dialogue, "greeting", 2).id);
    }

    void importedRunsStandBelowTheSelectedOnes()
    {
        addRuns(compactJson({{"instance_id", "greeting"}, {"model", "theirs"}, {"resolved", false}}));
        const ScriptedEndpoint agent(solves);
        const ScriptedEndpoint user({says("Ahoy")});
        m_bench->run(Bench::experiment(agent, user));
        show("own", "greeting");
        EVENTUALLY(outcomes().size() == 4);
        QCOMPARE(outcomes()[0], "Selected experiments|");
        VERIFY_CONTAINS(outcomes()[1], "Interactive|resolved");
        QCOMPARE(outcomes().mid(2), (QStringList{"Other runs|", "rows|unresolved"}));
        QCOMPARE(rows(), QStringList{"greeting 1 of 1"});
    }

    void anEpisodeWithoutAVerdictIsNotUnresolved()
    {
        addStudy();
        show("own", "t3");
        QCOMPARE(rows().last(), "t3");
        QCOMPARE(outcomes().last(), "small|no verdict|no verdict");
        QCOMPARE(textOf(m_page, "standing"), "Resolved by the selected runs: 1 always, 1 sometimes, 1 never");
    }

    void theListIsSorted_data()
    {
        QTest::addColumn<QString>("order");
        QTest::addColumn<QString>("ids");
        QTest::newRow("fewest") << "Fewest resolved" << "t2 t1 t0 greeting t3";
        QTest::newRow("most") << "Most resolved" << "t0 t1 t2 greeting t3";
        QTest::newRow("hardest") << "Hardest" << "t1 t3 greeting t0 t2";
    }

    void theListIsSorted()
    {
        QFETCH(const QString, order);
        QFETCH(const QString, ids);
        addStudy();
        EVENTUALLY(rows().contains("t0 4 of 4"));
        find<QComboBox>(m_page, "order")->setCurrentText(order);
        m_list->selectAll();
        QCOMPARE(m_list->selectedIds().join(' '), ids);
    }

    void theCountsAreOfTheSelectedRuns()
    {
        addStudy();
        const qint64 runId = episodeOf("big", Condition::FirstMessageOnly, "t1").runId;
        session().select(
            {.runs = QStringList{must(loadRun(*must(m_bench->workspace()->reader()), runId)).name}});
        EVENTUALLY(rows().contains("t1 0 of 1"));
    }

    void theSharedFilterChoosesTheTasks()
    {
        addStudy();
        session().select({.difficulty = ">1 hour"});
        EVENTUALLY(rows() == QStringList({"t1 2 of 3", "t3"}));
    }

    void aTagChoosesTheTasks()
    {
        addStudy();
        const Note note{.attemptId = must(episodeOf("big", Condition::Dialogue, "t2").attemptId),
                        .tags = {"odd"}};
        must(m_bench->workspace()->write([&](Database &database) { return storeNote(database, note); }));
        session().select({.tag = "odd"});
        EVENTUALLY(rows() == QStringList{"t2 0 of 4"});
    }

    void newVerdictsKeepWhatIsSelected()
    {
        addStudy();
        EVENTUALLY(rows().contains("t0 4 of 4"));
        find<QComboBox>(m_page, "order")->setCurrentText("Most resolved");
        QTest::keyClick(m_list, Qt::Key_Down, Qt::ShiftModifier);
        addRuns(studyRows("y"));
        EVENTUALLY(rows().value(1) == "t3 4 of 4");
        QCOMPARE(m_list->selectedIds(), (QStringList{"t0", "t1"}));
        QCOMPARE(m_list->currentTask().id, "t1");
    }

    void itOpensOnTheSuiteOfTheSelectedRuns()
    {
        EVENTUALLY(suite() == "starter");
        addStudy();
        EVENTUALLY(suite() == "own");
    }

    void runsOnTasksOfNoSuiteAreListedToo()
    {
        addRuns(outcomeRows("big", "yn"));
        EVENTUALLY(rows() == QStringList({"t0 1 of 1", "t1 0 of 1"}));
        EVENTUALLY(find<QWidget>(m_page, "noSuite")->isVisible());
        QVERIFY(!find<QWidget>(m_page, "runTasks")->isEnabled());
    }

    void aWantedTaskIsShownAndTheFilterStays()
    {
        session().select({.repo = "another"});
        type(m_page, "filter", "no such words");
        show("starter", "tabsplit-missing-cent");
        QCOMPARE(m_list->selectedIds(), QStringList{"tabsplit-missing-cent"});
        QCOMPARE(session().selection().repo, "another");
    }

    void aSearchWithoutMatchOffersAllTasks()
    {
        EVENTUALLY(rows().size() == 14);
        type(m_page, "filter", "no such words");
        QVERIFY(find<QWidget>(m_page, "noMatch")->isVisible());
        click(m_page, "showAllTasks");
        QCOMPARE(rows().size(), 14);
    }

    void aTaskShowsItsFacts()
    {
        show("starter", "tabsplit-missing-cent");
        VERIFY_CONTAINS(textOf(m_page, "facts"), "Facts that the tests depend on\nIf the payer is one");
    }

    void aTaskHasNoTabForWhatItLacks()
    {
        show("starter", "tabsplit-missing-cent");
        auto *tabs = find<QTabWidget>(m_page, "tabs");
        auto *facts = find<QWidget>(m_page, "facts");
        tabs->setCurrentWidget(facts);
        show("own", "greeting");
        QVERIFY(!tabs->isTabVisible(tabs->indexOf(facts)));
        QVERIFY(find<QWidget>(m_page, "issue")->isVisible());
    }
};

DWB_TEST(TasksPageTest)
#include "tst_tasks_page.moc"
