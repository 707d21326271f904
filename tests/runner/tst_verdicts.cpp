#include "grading/log_grading.h"
#include "reading/status.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;
using Status = DriveResult::Status;

class VerdictsTest : public QObject
{
    Q_OBJECT

    static Result<DriveResult> regradeWithCurrentSuite(Bench &bench)
    {
        const Plan plan = DWB_TRY(planRegrading(*bench.workspace(), "trial", SuiteVersion::Current));
        return must(prepareDriver(bench.workspace(), plan))->drive(Cancellation());
    }

private slots:
    void aVerdictIsReusedOnlyForTheSamePatchTestsAndEnvironment()
    {
        Bench bench;
        Task task = bench.task();
        task.testCommand.prepend("cat /proc/sys/kernel/random/uuid; ");
        bench.import({task});
        std::atomic<const char *> word = "Ahoy";
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            return request.repliesSoFar() == 0 ? editsGreeting(word.load()) : finishes();
        });
        const auto nextVerdict = [&] {
            Experiment experiment = Bench::experiment(agent, agent);
            experiment.name = newKey();
            bench.run(experiment);
            return must(bench.episode(bench.runs().size() - 1).verdict);
        };
        const Verdict first = nextVerdict();
        QCOMPARE(nextVerdict(), first);
        word = "Howdy";
        QVERIFY(!nextVerdict().resolved());
        word = "Ahoy";
        host(bench.workspace()->cacheFolder(), "rm -r environments");
        const Verdict rebuilt = nextVerdict();
        QVERIFY(rebuilt.log != first.log);
        task.failToPass << "test_greeting.T.test_absent";
        bench.import({task});
        QVERIFY(!nextVerdict().resolved());
    }

    void regradingCallsNoModelAndKeepsTheOldVerdict()
    {
        Bench bench;
        Task task = bench.task();
        task.failToPass << "test_greeting.T.misspelt";
        bench.import({task});
        const ScriptedEndpoint agent(solves);
        Experiment experiment = Bench::experiment(agent, agent);
        qputenv("DWB_TEST_KEY", "sk-test");
        experiment.endpoints["coder"].apiKeyEnv = "DWB_TEST_KEY";
        bench.run(experiment);
        qunsetenv("DWB_TEST_KEY");
        QCOMPARE(bench.episode().episode.resolved, false);

        // A regrading that fails leaves the old verdict standing, and says so.
        task.testCommand = "true";
        bench.import({task});
        QCOMPARE(must(regradeWithCurrentSuite(bench)).status, Status::Failed);
        QCOMPARE(bench.runs()[0].summary.rate.graded, 1);
        QCOMPARE(bench.runs()[0].summary.awaitingRegrading, 1);

        bench.import({bench.task()});
        QCOMPARE(must(regradeWithCurrentSuite(bench)).status, Status::Complete);
        QCOMPARE(bench.episode().episode.resolved, true);
        QCOMPARE(bench.resume(Work::regrading()).status, Status::Complete);
        QCOMPARE(must(must(bench.workspace()->reader())
                          ->column<bool>("SELECT report ->> 'resolved' FROM verdicts ORDER BY id")),
                 QList({false, true, true}));
        QCOMPARE(agent.requests().size(), 2);

        task.issue = "Something else.";
        bench.import({task});
        VERIFY_CONTAINS(errorOf(regradeWithCurrentSuite(bench)), "not the task that the agents were given");
    }

    void tasksThatFailCalibrationAreFlagged()
    {
        Bench bench;
        QList<Task> tasks = copiesOf(bench.task(), 3);
        tasks[1].goldPatch.replace("Ahoy", "Wrong");
        tasks[2].failToPass = tasks[2].passToPass;
        bench.import(tasks);
        bench.run({.name = "calibration", .suite = "own", .agents = {"gold", "empty"}});
        const ScriptedEndpoint agent({finishes()});
        bench.run(Bench::experiment(agent, agent));
        const ExperimentOverview later =
            must(loadOverview(*bench.workspace(), *must(bench.workspace()->reader()), "trial"));
        VERIFY_CONTAINS(noticesOf(later).join(' '), "gold unresolved or empty resolved: task-1, task-2.");
    }

    void patchesThatTouchTestSetupAreFlagged()
    {
        Bench bench;
        const ScriptedEndpoint agent(
            {calls("bash",
                   {{"command", "mkdir é; for f in é/conftest.py tox.ini my_conftest.py unittest.py; do "
                                "echo 'diff --git a/setup.cfg b/setup.cfg' >$f; done"}}),
             finishes()});
        bench.run(Bench::experiment(agent, agent));
        QCOMPARE(testSetupFilesIn(must(bench.episode().patch).diff),
                 QStringList({"tox.ini", "unittest.py", R"(\303\251/conftest.py)"}));
    }
};

DWB_TEST(VerdictsTest)
#include "tst_verdicts.moc"
