#include "base/json.h"
#include "formats/input/task_rows.h"
#include "grading/grader.h"
#include "grading/test_spec.h"
#include "support/bench.h"
#include "support/imports.h"
#include "tasks/task_import.h"

using namespace dwb;
using namespace dwb::test;
using namespace std::chrono_literals;

// The rows and harnesses have the layout of the sets' own, around Bench's task.
class TaskSetsTest : public QObject
{
    Q_OBJECT

    QJsonObject rowWith(const QJsonObject &changes) const
    {
        const Task own = m_bench.task();
        QJsonObject row{{"instance_id", "acme__greet-1"}, {"repo", "acme/greet"},
                        {"base_commit", own.baseCommit},  {"problem_statement", "Greet."},
                        {"patch", own.goldPatch},         {"test_patch", own.testPatch}};
        for (const QString &key : changes.keys())
            row[key] = changes[key];
        return row;
    }

    TaskBatch read(const QJsonObject &changes, bool hasHarness = true) const
    {
        return must(readTasks({.address = m_bench.write("rows.jsonl", compactJson(rowWith(changes))),
                               .harness = hasHarness ? m_bench.path("harness") : QString()}));
    }

    // Under bubblewrap, in place of the image.
    Verdict gradeGold(Task task)
    {
        task.testCommand = must(testCommandOf(task));
        task.repoUrl = m_bench.task().repoUrl;
        task.setupCommand = "mkdir -p $DWB_ENV/bin && ln -s /usr/bin/python3 $DWB_ENV/bin/python";
        task.testsNeedNetwork = false;
        return must(Grader(*m_bench.sandboxes(), 60s, Cancellation()).calibrate(task, task.goldPatch));
    }

    Bench m_bench;
    const QJsonObject m_pro{{"fail_to_pass", R"(['a.js | it\'s "Ahoy"', "é \x41"])"},
                            {"pass_to_pass", "[]"},
                            {"requirements", "Say Ahoy."},
                            {"interface", "greet()"},
                            {"dockerhub_tag", "acme.greet-1"},
                            {"selected_test_files_to_run", R"(["a.js", "b.js"])"}};
    const QJsonObject m_rebenchV2{
        {"FAIL_TO_PASS", QJsonArray{"greets [3.5 ms]"}},
        {"language", "c"},
        {"image_name", "acme/greet:1"},
        {"install_config",
         QJsonObject{{"test_cmd", QJsonArray{"echo 'greets (12ms)'", "false", "echo unreached"}},
                     {"log_parser", "parse_log_lines"}}}};
    const QJsonObject m_multilingual{
        {"FAIL_TO_PASS", QJsonArray{"+ true -Dtest=Greets", "acme__greet-1"}},
        {"image", "acme/greet:1"},
        {"log_parser", "parse_log_lines"},
        {"eval_script",
         "cd /testbed\n: '>>>>> Start Test Output'\ntrue -Dtest=Greets\n: '>>>>> End Test Output'"}};

private slots:
    void initTestCase()
    {
        m_bench.write("harness/run_scripts/acme__greet-1/run_script.sh",
                      "[ $1 = a.js,b.js ] && echo \"a.js | it's \\\"Ahoy\\\"\"; echo 'é A' >&2; exit 1");
        m_bench.write("harness/run_scripts/acme__greet-1/parser.py", R"(import json, sys
print("Reading the logs")
names = [open(path).read().strip() for path in sys.argv[1:3]]
json.dump({"tests": [{"name": name, "status": "PASSED"} for name in names]}, open(sys.argv[3], "w"))
)");
        m_bench.write("harness/lib/agent/swe_constants.py", "WORD = 'PASSED'");
        m_bench.write("harness/lib/agent/log_parsers.py", R"(from lib.agent.swe_constants import WORD
def parse_log_lines(log):
    print("Reading the log")
    return {line: WORD for line in log.splitlines()}
)");
        m_bench.write("harness/swebench/harness/constants/__init__.py", "WORD = 'PASSED'");
        m_bench.write("harness/swebench/types.py", "");
        m_bench.write("harness/swebench/utils.py", "from unidiff import PatchSet");
        m_bench.write("harness/swebench/harness/log_parsers/java.py", R"(import swebench.utils
from swebench.harness.constants import WORD
def parse_log_lines(log, test_spec):
    return {line: WORD for line in log.splitlines() + [test_spec.instance_id]}
)");
    }

    void eachSetIsGradedByItsOwnParser_data()
    {
        QTest::addColumn<QJsonObject>("row");
        QTest::addColumn<QString>("image");
        QTest::addColumn<QString>("workdir");
        QTest::newRow("Pro") << m_pro << "jefzda/sweap-images:acme.greet-1" << "/app";
        QTest::newRow("SWE-rebench V2") << m_rebenchV2 << "acme/greet:1" << "/greet";
        QTest::newRow("Multilingual") << m_multilingual << "acme/greet:1" << "";
    }

    void eachSetIsGradedByItsOwnParser()
    {
        QFETCH(QJsonObject, row);
        const Task task = read(row).tasks.value(0);
        QTEST(task.image(), "image");
        QTEST(task.otherColumns["workdir"].toString(), "workdir");
        const Verdict verdict = gradeGold(task);
        QVERIFY2(verdict.resolved(), qPrintable(verdict.log));
    }

    void proHidesItsRequirementsWithTheIssue()
    {
        QCOMPARE(read(m_pro).tasks.value(0).issue,
                 "Greet.\n\n## Requirements\n\nSay Ahoy.\n\n## Interface\n\ngreet()");
    }

    void anImportedRowImportsUnchanged()
    {
        const QList<Task> tasks = read(m_pro).tasks;
        QCOMPARE(read(taskToRow(tasks.value(0)), false).tasks, tasks);
    }

    void aMissingHarnessIsNamed()
    {
        const TaskBatch batch = read(m_pro, false);
        QCOMPARE(batch.wantsHarness, true);
        VERIFY_CONTAINS(batch.unusable.value(0).reason, "scaleapi/SWE-bench_Pro-os");
    }

    void aRowOfSweBenchWithoutItsParserIsKeptForReading()
    {
        const TaskBatch batch = read(m_multilingual, false);
        QCOMPARE(batch.tasks.size(), 1);
        VERIFY_CONTAINS(batch.warnings.value(0), "can be read but not run");
    }

    void theFirstRebenchTestsTheFilesOfItsTestPatch()
    {
        const QJsonObject settings{{"install", "pip install -e .[dev]"},
                                   {"test_cmd", "pytest -rA"},
                                   {"log_parser", "parse_log_pytest"},
                                   {"eval_commands", QJsonValue()}};
        const Task task = read({{"FAIL_TO_PASS", QJsonArray{"t"}},
                                {"docker_image", "acme/greet"},
                                {"install_config", settings}})
                              .tasks.value(0);
        QCOMPARE(task.image(), "acme/greet");
        QCOMPARE(imageSetupOf(task), "pip install -e .[dev]");
        QCOMPARE(must(testCommandOf(task)), "pytest -rA test_greeting.py");
    }

    void sweSmithsBugIsNotTakenForGold()
    {
        const TaskBatch batch = read(
            {{"FAIL_TO_PASS", QJsonArray{"t"}}, {"image_name", "acme/swesmith.x86_64.acme_1776_greet.1"}});
        QCOMPARE(batch.tasks.size(), 0);
        VERIFY_CONTAINS(batch.unusable.value(0).reason, "patch makes the bug");
    }

    void arrowGivesTheSameTasks_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("split");
        QTest::addColumn<int>("count");
        QTest::newRow("file") << "tasks.arrow" << "" << 4;
        QTest::newRow("saved, in two shards") << "saved" << "" << 4;
        QTest::newRow("another split") << "saved" << "dev" << 1;
        QTest::newRow("a split's folder") << "saved/dev" << "" << 1;
    }

    void arrowGivesTheSameTasks()
    {
        QFETCH(QString, path);
        QFETCH(QString, split);
        QFETCH(int, count);
        QCOMPARE(must(readTasks({sample("tasks/" + path), {.split = split}})).tasks,
                 must(readTasks({sample("tasks/tasks.jsonl")})).tasks.first(count));
    }

    void unusableRowsAreListedAndSkippedOnlyOnRequest()
    {
        const QByteArray good = compactJson(taskToRow(m_bench.task()));
        const QStringList import{"tasks",   "import", m_bench.write("some.jsonl", good + "\n7\n" + good),
                                 "--suite", "some",   "--json"};
        const ProcessResult refused = must(runProcess(m_bench.dwb(import), {}, Cancellation()));
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.errors, "line 2: a task must be");
        VERIFY_CONTAINS(refused.errors, "line 3 (greeting): the same instance_id");

        const QJsonValue done = must(parseJson(must(
            runChecked(m_bench.dwb(import + QStringList{"--skip-unusable"}), {}, Cancellation(), "import"))));
        QCOMPARE(done["added"], 1);
        QCOMPARE(done["skipped"].toArray().size(), 2);
        QCOMPARE(done["skipped"][1]["instance_id"], "greeting");
    }
};

DWB_TEST(TaskSetsTest)
#include "tst_task_sets.moc"
