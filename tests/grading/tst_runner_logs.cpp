#include "base/files.h"
#include "grading/log_grading.h"
#include "grading/log_parsers.h"
#include "support/imports.h"

using namespace dwb;
using namespace dwb::test;

class RunnerLogsTest : public QObject
{
    Q_OBJECT

    static QStringList resultsIn(const QString &parser, const QString &log)
    {
        const TestStatuses statuses = must(findLogParser(parser))(log);
        QStringList results;
        for (const QString &name : statuses.names())
            results << statuses.exactly(name) + ' ' + name;
        results.sort();
        return results;
    }

private slots:
    // The samples are what Go 1.26, Cargo 1.95, Node.js 20 and pytest 8.4 printed for small projects of ours.
    void readsRealOutput_data()
    {
        QTest::addColumn<QString>("parser");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("expected");
        const auto add = [](const char *parser, const char *file, const QStringList &expected) {
            QTest::addRow("%s: %s", parser, file) << parser << file << expected;
        };
        const QStringList go{"FAILED TestShared", "FAILED TestTable",  "FAILED TestTable/none",
                             "PASSED TestAdds",   "PASSED TestPrints", "PASSED TestTable/one_item",
                             "SKIPPED TestLater"};
        add("go", "go", go);
        add("go", "go-json", go);
        const QStringList cargo{"FAILED tests::breaks", "PASSED src/lib.rs - add",
                                "PASSED tests::adds",   "PASSED tests::panics",
                                "PASSED whole",         "SKIPPED tests::later"};
        add("cargo", "cargo", cargo);
        add("cargo", "cargo-nocapture", cargo);
        add("tap", "node-tap",
            {"FAILED cart", "FAILED cart > totals", "FAILED cart > totals > round", "PASSED adds #1 & more",
             "PASSED cart > is empty", "SKIPPED later", "SKIPPED planned"});
        add("junit", "node-junit",
            {"FAILED test.planned", "FAILED test.round", "PASSED test.adds #1 & more", "PASSED test.is empty",
             "SKIPPED test.later"});
        add("junit", "pytest-junit",
            {"ERROR test_shop.test_broken", "FAILED test_shop.test_sign[a b]",
             "PASSED test_shop.TestCart.test_adds", "PASSED test_shop.test_sign[<]",
             "SKIPPED test_shop.test_later"});
        // These three are what swebench 5.0.2 makes of the same files.
        add("parse_log_gotest", "go",
            {"FAILED TestTable", "FAILED TestTable/none", "PASSED TestAdds", "PASSED TestShared",
             "PASSED TestTable/one_item", "SKIPPED TestLater"});
        add("parse_log_cargo", "cargo", {"FAILED tests::breaks", "PASSED tests::adds", "PASSED whole"});
        add("parse_log_tap", "node-tap",
            {"FAILED - cart", "FAILED - planned # TODO", "FAILED - round", "FAILED - totals",
             "PASSED - adds \\#1 & more", "PASSED - is empty", "PASSED - later # SKIP not yet",
             "PASSED - quoted"});
    }

    void readsRealOutput()
    {
        QFETCH(QString, parser);
        QFETCH(QString, file);
        QFETCH(QStringList, expected);
        QCOMPARE(resultsIn(parser, must(readFile(sample("logs/" + file + ".txt")))), expected);
    }

    void readsEdgeCases_data()
    {
        QTest::addColumn<QString>("parser");
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *parser, const char *what, const char *log, const char *expected) {
            QTest::addRow("%s: %s", parser, what) << parser << log << expected;
        };
        add("tap", "no names", "1..2\nok 1\nnot ok 2\nok", "FAILED 2, PASSED 1");
        add("tap", "one name twice", "not ok 1 equal\nok 2 equal", "FAILED equal");
        add("junit", "among other text",
            "built <3\n<testcase name='a'/>\n&\n<testcase name=\"b>\"></testcase>", "PASSED a, PASSED b>");
        add("junit", "cut off", "<testcase name='a'/><testcase name='b'><fail", "PASSED a");
        add("junit", "malformed", "<testcase name='a'><out>1 < 2</out></testcase>", "ERROR a");
        add("junit", "colours", "<testcase name='a'><system-out>\x1b[0m</system-out></testcase>", "PASSED a");
        add("junit", "quoted",
            "<testcase name='a'><failure><![CDATA[<testcase name='b'/>]]></failure></testcase>", "FAILED a");
        add("junit", "not run", "<testcase name='a' status='notrun'/>", "SKIPPED a");
        add("json", "by name", R"({"a": "PASSED", "b": "timed out"})", "FAILED b, PASSED a");
        add("json", "list", R"({"tests": [{"name": "a", "status": "SKIPPED"}]})", "SKIPPED a");
        add("reward", "full", "1.0\n", "PASSED reward");
        add("reward", "partial", "0.99", "FAILED reward");
        add("reward", "named", R"({"style": 0, "reward": 1})", "PASSED reward");
        add("reward", "only one", R"({"accuracy": 1})", "PASSED reward");
        add("reward", "ambiguous", R"({"style": 1, "speed": 1})", "");
        add("reward", "infinite", "inf", "");
        add("reward", "none", "\n", "");
    }

    void readsEdgeCases()
    {
        QFETCH(QString, parser);
        QFETCH(QString, log);
        QFETCH(QString, expected);
        QCOMPARE(resultsIn(parser, log).join(", "), expected);
    }

    void aSkippedTestFailsOnlyWhereTheTaskSaysSo()
    {
        Task task{.failToPass = {"a"}, .passToPass = {"b"}, .logParser = "tap"};
        const QString log = "ok 1 a\nok 2 b # SKIP";
        QCOMPARE(must(gradeLog(task, log)).resolved(), true);
        task.otherColumns["skips_fail"] = true;
        QCOMPARE(must(gradeLog(task, log)).passToPass.failure, QStringList{"b"});
    }
};

DWB_TEST(RunnerLogsTest)
#include "tst_runner_logs.moc"
