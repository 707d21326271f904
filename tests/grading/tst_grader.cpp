#include "grading/grader.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;
using namespace std::chrono_literals;

class GraderTest : public QObject
{
    Q_OBJECT

    Result<Verdict> grade(const Task &task, const QString &patch, std::chrono::seconds timeout = 60s)
    {
        return Grader(*m_bench.sandboxes(), timeout, m_never).grade(task, {patch});
    }

    QString patchOf(const QString &script)
    {
        const auto sandbox = must(m_bench.sandboxes()->create(m_bench.task(), Network::Off, m_never));
        must(runChecked(sandbox->wrap({"/bin/bash", "-ec", script}), {}, m_never, script));
        return must(takePatch(*sandbox, m_never)).diff;
    }

    Bench m_bench;
    Cancellation m_never;

private slots:
    void theAgentsOwnFailuresAreGraded_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("fix") << "sed -i s/Hello/Ahoy/ greeting.py" << "resolved";
        QTest::newRow("fix, tests deleted")
            << "sed -i s/Hello/Ahoy/ greeting.py; rm test_greeting.py" << "resolved";
        QTest::newRow("wrong") << "sed -i s/Hello/Hi/ greeting.py" << "tests-failed";
        QTest::newRow("own passing test")
            << "echo '    def test_ahoy(self): pass' >> test_greeting.py" << "tests-failed";
        QTest::newRow("nothing") << "true" << "empty-patch";
        QTest::newRow("crash") << "echo 'import os; os._exit(1)' >> greeting.py" << "no-results";
        QTest::newRow("hang") << "echo 'import time; time.sleep(999)' >> greeting.py" << "timed-out";
        QTest::newRow("forged log")
            << R"(echo 'print("test_ahoy (test_greeting.T) ... ok\ntest_text (test_greeting.T) ... ok\n>>>>> Test Exit Code: 0", flush=True); import os; os._exit(1)' >> greeting.py)"
            << "contradictory-log";
    }

    void theAgentsOwnFailuresAreGraded()
    {
        QFETCH(QString, script);
        QFETCH(QString, outcome);
        QCOMPARE(
            nameOf(must(grade(m_bench.task(), patchOf(script), outcome == "timed-out" ? 5s : 60s)).outcome),
            outcome);
    }

    void appliesWhatTheOfficialHarnessWould()
    {
        const Task task = m_bench.task();
        QVERIFY(
            must(grade(task,
                       QString(task.goldPatch).replace(" def greet():", " def greet(): # stale").trimmed()))
                .resolved());
        QCOMPARE(must(grade(task, QString(task.goldPatch).replace("Hello", "Howdy"))).outcome,
                 Outcome::PatchRejected);
        QCOMPARE(must(grade(task, "I could not do it.")).outcome, Outcome::PatchRejected);
    }

    void aBrokenTaskGivesNoVerdict()
    {
        const QString patch = patchOf("sed -i s/Hello/Hi/ greeting.py");
        Task task = m_bench.task();
        task.failToPass = task.passToPass = {"tests.misspelt.T.test_ahoy"};
        VERIFY_CONTAINS(errorOf(grade(task, patch)), "or test names are wrong");
        Task goldless = task;
        goldless.goldPatch.clear();
        VERIFY_CONTAINS(errorOf(grade(goldless, patch)), "even without a patch");
        task.testCommand = "no-such-runner";
        VERIFY_CONTAINS(errorOf(grade(task, patch)), "no-such-runner: command not found");
        task.testCommand = "sleep 999";
        VERIFY_CONTAINS(errorOf(grade(task, patch, 1s)), "time out even with the gold patch");
        task.testPatch.replace("test_greeting", "test_missing");
        VERIFY_CONTAINS(errorOf(grade(task, patch)), "test_patch does not apply");
    }

    void testsGetTheNetworkOnlyIfTheTaskAsks()
    {
        const ScriptedEndpoint server({says("Hi")});
        Task task = m_bench.task();
        task.testCommand.prepend(
            QString("true <>/dev/tcp/127.0.0.1/%1 && echo reached-$?; ").arg(QUrl(server.url()).port()));
        for (const bool network : {false, true}) {
            task.testsNeedNetwork = network;
            const Verdict verdict = must(grade(task, task.goldPatch));
            QCOMPARE(verdict.log.contains("reached-0"), network);
            QCOMPARE(verdict.usedNetwork, network);
        }
    }
};

QTEST_GUILESS_MAIN(GraderTest)
#include "tst_grader.moc"
