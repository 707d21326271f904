#include "base/files.h"
#include "base/json.h"
#include "formats/input/task_rows.h"
#include "store/suites.h"
#include "support/bench.h"
#include "support/imports.h"
#include "tasks/fact_editing.h"
#include "tasks/suite_editing.h"
#include "tasks/suite_folder.h"
#include "tasks/task_origin.h"
#include "upkeep/workspaces.h"

#include <QDir>

using namespace dwb;
using namespace dwb::test;

class SuitesTest : public QObject
{
    Q_OBJECT

    Workspace &workspace() const { return *m_bench->workspace(); }
    QString folder() const { return m_bench->path("out"); }
    Suite suite(const QString &name = "own") const
    {
        return must(findSuite(*must(workspace().reader()), name));
    }
    Result<ExportedSuite> exportTo(const QString &path, const QString &name = "own") const
    {
        return exportSuite(*must(workspace().reader()), {name, path});
    }
    QStringList idsOf(const Suite &version) const
    {
        QStringList ids;
        for (const Task &task : must(loadTasks(*must(workspace().reader()), version.id)))
            ids << task.id;
        return ids;
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    // After "greeting", which has no date, come "../z" of 1 March in UTC and "a" of 2 March.
    void init()
    {
        m_bench = std::make_unique<Bench>();
        QList<Task> tasks = copiesOf(m_bench->task(), 2);
        tasks[0].id = "../z";
        tasks[0].issue = "Zwei Zeilen\r\nfür dich";
        tasks[0].otherColumns["created_at"] = "2024-03-02T01:00:00+02:00";
        tasks[1].id = "a";
        tasks[1].otherColumns["created_at"] = "2024-03-02T00:00:00Z";
        m_bench->import(tasks);
    }

    void anExportComesBackTheSame_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("own") << "own";
        QTest::newRow("starter") << "starter";
    }
    void anExportComesBackTheSame()
    {
        QFETCH(QString, name);
        must(exportTo(folder(), name));
        QCOMPARE(must(importTasks(workspace(), folder(), "back")).suite.hash, suite(name).hash);
    }

    void factsTravelWithTheirTasks()
    {
        must(editFacts(workspace(), "own", "a", {{"It is Ahoy.", true}}));
        must(exportTo(folder()));
        const auto other = must(openWorkspace(m_bench->path("other.dwb")));
        must(importTasks(*other, folder(), "back"));
        const FactList expected{{{"It is Ahoy.", true}}, {}, true};
        QCOMPARE(must(must(loadSuiteFacts(*must(other->reader()), "back")).last().factList), expected);
    }

    void anotherExportRemovesOnlyWhatWasPruned()
    {
        must(exportTo(folder()));
        m_bench->write("out/README.md", "Ours");
        must(removeTasks(workspace(), "own", {"../z"}));
        QCOMPARE(must(exportTo(folder())).removed, 1);
        QCOMPARE(QDir(folder()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"a", "greeting", "README.md", "suite.json"}));
    }

    void anExportSparesTasksThatItsSuiteNeverHad()
    {
        must(exportTo(folder()));
        VERIFY_CONTAINS(errorOf(exportTo(folder(), "starter")), "which the suite \"starter\" never had");
        QCOMPARE(must(readTasks({folder()})).tasks.size(), 3);
    }

    void aFolderOfOtherFilesIsNotWrittenTo()
    {
        VERIFY_CONTAINS(errorOf(exportTo(m_bench->path("project"))), "holds other files");
    }

    void aSuiteInItsRepositoryFindsAnyClone()
    {
        must(exportTo(m_bench->path("project/bench")));
        host(m_bench->path("."), "cp -r project moved");
        QCOMPARE(must(readTasks({m_bench->path("moved/bench")})).tasks.first().repoUrl,
                 m_bench->path("moved"));
    }

    void patchesThatWereSavedOnWindowsStillApply()
    {
        must(exportTo(folder()));
        host(folder(), R"(sed -i 's/$/\r/' a/gold.patch)");
        QCOMPARE(must(readTasks({folder() + "/a"})).tasks.first().goldPatch, m_bench->task().goldPatch);
    }

    void filesOfRowsInAFolderAreRead()
    {
        for (const Task &task : copiesOf(m_bench->task(), 2))
            m_bench->write("out/" + task.id + ".json", compactJson(taskToRow(task)));
        QCOMPARE(idsOf(must(importTasks(workspace(), folder(), "back")).suite),
                 QStringList({"task-0", "task-1"}));
    }

    void aSpoiltFolderIsRefusedByName_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("problem");
        QTest::newRow("link") << "ln -sf ../greeting/issue.md a/issue.md" << "a/issue.md is a symbolic link";
        QTest::newRow("no issue") << "rm a/issue.md" << "out/a: issue.md is missing";
        QTest::newRow("no row") << "rm a/task.json" << "out/a: task.json is missing";
        QTest::newRow("conflict") << "echo '<<<<<<<' >>a/task.json" << "out/a: task.json: ";
        QTest::newRow("facts") << "echo '{\"facts\": [1]}' >a/facts.json" << "must have a list of facts";
        QTest::newRow("copy") << "cp -r a b" << "out/b: a has the same instance_id";
        QTest::newRow("empty") << "rm -r ./*" << "holds no tasks";
    }
    void aSpoiltFolderIsRefusedByName()
    {
        QFETCH(QString, script);
        QFETCH(QString, problem);
        must(exportTo(folder()));
        host(folder(), script);
        VERIFY_CONTAINS(errorOf(importTasks(workspace(), folder(), "back")), problem);
    }

    void removingLeavesTheOldVersion()
    {
        const Suite before = suite();
        QCOMPARE(idsOf(must(removeTasks(workspace(), "own", {"a", "greeting"}))), QStringList{"../z"});
        QCOMPARE(idsOf(before).size(), 3);
    }

    void aWrongRemovalChangesNothing()
    {
        VERIFY_CONTAINS(errorOf(removeTasks(workspace(), "own", {"a", "greting"})),
                        "Did you mean \"greeting\"");
        VERIFY_CONTAINS(errorOf(removeTasks(workspace(), "own", idsOf(suite()))), "at least one task");
        VERIFY_CONTAINS(errorOf(removeTasks(workspace(), "starter", {"a"})), "built in");
        QCOMPARE(suite().taskCount, 3);
    }

    void theDayOfTheCutOffCountsAsSeen()
    {
        QCOMPARE(must(splitSuite(workspace(), "own", QDate(2024, 3, 1))).undated, 1);
        QCOMPARE(idsOf(suite("own-until-2024-03-01")), QStringList{"../z"});
        QCOMPARE(idsOf(suite("own-after-2024-03-01")), QStringList{"a"});
    }

    void aDateMayBeWrittenInAnyUsualWay()
    {
        for (const char *text : {"2024-03-01", "2024-03-01 23:30:00", "2024-03-02T00:30:00+0100"})
            QCOMPARE(dateOf({.otherColumns = {{"created_at", text}}}), QDate(2024, 3, 1));
    }

    void aSideWithoutTasksGetsNoSuite()
    {
        const SuiteSplit split = must(splitSuite(workspace(), "own", QDate(2025, 1, 1)));
        VERIFY_CONTAINS(describe(split), "No task is newer than that.");
        QVERIFY(!findSuite(*must(workspace().reader()), "own-after-2025-01-01"));
    }
};

DWB_TEST(SuitesTest)
#include "tst_suites.moc"
