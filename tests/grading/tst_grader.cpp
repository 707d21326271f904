#include "grading/grader.h"
#include "grading/test_spec.h"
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

    QString patchOf(const QString &script) { return patchOf(m_bench.task(), script); }

    QString patchOf(const Task &task, const QString &script)
    {
        const auto sandbox = must(m_bench.sandboxes()->create(task, Network::Off, m_never));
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

    void tidyingUpDoesNotUndoTheSetUp_data()
    {
        QTest::addColumn<QString>("tidying");
        for (const char *tidying : {"git checkout -- .", "git stash", "git reset --hard; git clean -fdx"})
            QTest::newRow(tidying) << tidying;
    }

    void tidyingUpDoesNotUndoTheSetUp()
    {
        QFETCH(QString, tidying);
        Task task = m_bench.task();
        // It also edits the file that the hidden tests patch, and those know nothing of that.
        task.setupCommand = "echo local >>.gitignore; echo '# local' >>test_greeting.py; touch made.cfg";
        task.testCommand.prepend("grep -q local .gitignore && test -e made.cfg && ");
        const QString patch = patchOf(task, tidying + "; sed -i s/Hello/Ahoy/ greeting.py");
        QCOMPARE(patch.count("diff --git"), 1);
        QCOMPARE(must(grade(task, patch)).outcome, Outcome::Resolved);
    }

    void strayFilesAreLeftOutAndTheFixIsKept_data()
    {
        QTest::addColumn<QString>("litter");
        QTest::newRow("one file") << "head -c 20000000 /dev/urandom >'new/a [1].bin'";
        QTest::newRow("many files in the root") << "head -c 30000000 /dev/urandom | split -b 900000 - part";
        QTest::newRow("many small files")
            << "mkdir venv; head -c 30000000 /dev/urandom | split -b 60000 - venv/";
        QTest::newRow("ignored, but added")
            << "mkdir build; head -c 20000000 /dev/urandom >build/a; git add -f build";
    }

    void strayFilesAreLeftOutAndTheFixIsKept()
    {
        QFETCH(QString, litter);
        const QString patch =
            patchOf("mkdir new; echo 1 >new/kept.py; sed -i s/Hello/Ahoy/ greeting.py; " + litter);
        QVERIFY(patch.size() < 16 << 20);
        VERIFY_CONTAINS(patch, "Ahoy");
        VERIFY_CONTAINS(patch, "new/kept.py");
    }

    void testsThatLackRoomWhateverThePatchGiveNoVerdict()
    {
        Task task = m_bench.task();
        task.testCommand = "python3 -m unittest -v test_greeting.T.test_text; cp greeting.py /dev/full";
        task.testCommand += "; echo 'test_ahoy (test_greeting.T) ... ERROR'";
        VERIFY_CONTAINS(errorOf(grade(task, patchOf("sed -i s/Hello/Ahoy/ greeting.py"))),
                        "lack room on the disk");
    }

    void resultsInTheMiddleOfAVeryLongLogCount()
    {
        Task task = m_bench.task();
        const QString noise = "yes $(printf %01000d 0) | head -n 17000";
        task.testCommand = withArgs("%1; %2; %1", noise, task.testCommand);
        const Verdict verdict = must(grade(task, task.goldPatch));
        QCOMPARE(verdict.outcome, Outcome::Resolved);
        QVERIFY(verdict.log.size() <= 32 << 20);
    }

    void aRowsOwnScriptComesBeforeTheTable()
    {
        Task task{.id = "astropy__astropy-7606", .repo = "astropy/astropy", .version = "3.1"};
        task.passToPass = {"astropy/units/tests/test_units.py::test_compose_roundtrip[]", "kept"};
        QCOMPARE(withoutWithdrawnTests(task).passToPass, QStringList{"kept"});
        task.id = "astropy__astropy-8872";
        VERIFY_CONTAINS(imageSetupOf(task), "SETUPTOOLS_USE_DISTUTILS");
        task.otherColumns["eval_script"] =
            "export A=1\n: '>>>>> Start Test Output'\nown\n: '>>>>> End Test Output'";
        QCOMPARE(imageSetupOf(task), "export A=1");
        QCOMPARE(must(testCommandOf(task)), "own");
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

DWB_TEST(GraderTest)
#include "tst_grader.moc"
