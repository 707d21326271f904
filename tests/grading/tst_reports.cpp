#include "grading/grader.h"
#include "grading/log_grading.h"
#include "grading/solution.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;
using namespace std::chrono_literals;

// Tasks whose results come from a file or from a parser of their own.
class ReportsTest : public QObject
{
    Q_OBJECT

    Task taskWith(const QString &command, const QString &parser, const QJsonObject &columns) const
    {
        Task task = m_bench.task();
        task.testCommand = command;
        task.logParser = parser;
        task.failToPass = QStringList{parser == "reward" ? "reward" : "a"};
        task.passToPass.clear();
        task.otherColumns = columns;
        return task;
    }

    Result<Verdict> grade(const Task &task, const QString &patch)
    {
        return Grader(*m_bench.sandboxes(), 60s, m_never).calibrate(task, patch);
    }

    Bench m_bench;
    Cancellation m_never;
    const QString m_writesReport =
        "grep -q Ahoy greeting.py && mkdir -p 'out/a b' && echo '<testcase name=\"a\"/>' >'out/a b/1.xml'";

private slots:
    void reportFilesAreFoundByTheirPattern()
    {
        const Task task = taskWith(m_writesReport, "junit", {{"report_file", "out/**/*.xml"}});
        QCOMPARE(must(grade(task, task.goldPatch)).outcome, Outcome::Resolved);
    }

    void aReportFileThatIsNeverWrittenIsNamed()
    {
        const Task task = taskWith(m_writesReport, "junit", {{"report_file", "other.xml"}});
        VERIFY_CONTAINS(errorOf(grade(task, task.goldPatch)), "wrote nothing to the report_file other.xml.");
    }

    void aWrongTestNameIsSetBesideARealOne()
    {
        Task task = taskWith(m_writesReport, "junit", {{"report_file", "out/**/*.xml"}});
        task.failToPass = QStringList{"b"};
        const QString expected = "requires \"b\", but its tests have names such as \"a\".";
        VERIFY_CONTAINS(errorOf(grade(task, task.goldPatch)), expected);
    }

    void aReportThatThePatchBringsIsNotRead()
    {
        const Task task = taskWith(m_writesReport, "junit", {{"report_file", "out/**/*.xml"}});
        const QString forged =
            "--- /dev/null\n+++ b/out/forged.xml\n@@ -0,0 +1 @@\n+<testcase name=\"a\"/>\n";
        QCOMPARE(must(grade(task, forged)).outcome, Outcome::NoResults);
    }

    void aReportThatTheTestsPrintIsNotRead()
    {
        const Task task =
            taskWith("echo '>>>>> Test Report'; echo '<testcase name=\"a\"/>'; " + m_writesReport, "junit",
                     {{"report_file", "out/**/*.xml"}});
        QCOMPARE(must(grade(task, {})).outcome, Outcome::NoResults);
    }

    void aParserOfItsOwnGetsTheOutputInsideTheSandbox()
    {
        const QString parser = "[ $PWD = /testbed ] && grep -q Ahoy && echo '{\"a\": \"PASSED\"}'";
        const Task task = taskWith("cat greeting.py", {},
                                   {{"parser_command", "sh /tests/bin/parse"},
                                    {"verifier_files", QJsonObject{{"bin/parse", parser}}}});
        const Verdict verdict = must(grade(task, task.goldPatch));
        QCOMPARE(verdict.outcome, Outcome::Resolved);
        QCOMPARE(must(gradeLog(task, verdict.log)).outcome, Outcome::Resolved);
    }

    void aBrokenParserGivesNoVerdict()
    {
        const Task task = taskWith("true", {}, {{"parser_command", "no-such-parser"}});
        VERIFY_CONTAINS(errorOf(grade(task, {})), "no-such-parser: command not found");
    }

    void aVerifierThatNeverGivesARewardGivesNoVerdict()
    {
        Task task = taskWith("true", "reward", {{"report_file", "/tmp/reward.txt"}});
        const QString patch = std::exchange(task.goldPatch, {});
        VERIFY_CONTAINS(errorOf(grade(task, patch)), "no usable results even without a patch");
    }

    void aFailedSolutionSaysWhy()
    {
        Task task = taskWith("true", "reward", {{"solution_command", "echo no compiler; false"}});
        task.goldPatch.clear();
        VERIFY_CONTAINS(must(solutionOf(task, *m_bench.sandboxes(), 60s, m_never)).problem, "no compiler");
    }
};

DWB_TEST(ReportsTest)
#include "tst_reports.moc"
