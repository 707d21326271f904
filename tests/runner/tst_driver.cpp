#include "store/episodes.h"
#include "support/bench.h"

#include <QDir>

using namespace dwb;
using namespace dwb::test;
using Status = DriveResult::Status;

class DriverTest : public QObject
{
    Q_OBJECT

    static Experiment threeInARow(const ScriptedEndpoint &agent)
    {
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.repeats = 3;
        experiment.workers = 1;
        return experiment;
    }

private slots:
    void goldResolvesTheStarterSuiteAndEmptyNone()
    {
        Bench bench;
        QCOMPARE(bench.run({.name = "calibration", .suite = "starter", .agents = {"gold", "empty"}}).status,
                 Status::Complete);
        const QList<RunOverview> runs = bench.runs();
        QVERIFY(runs[0].summary.planned >= 12);
        QCOMPARE(runs[0].summary.rate.resolved, runs[0].summary.planned);
        for (qsizetype index = 0; index < runs[1].episodes.size(); ++index) {
            const EpisodeDetail empty = bench.episode(1, index);
            QCOMPARE(must(empty.verdict).failToPass.failure, empty.task.failToPass);
            QCOMPARE(must(empty.verdict).passToPass.success, empty.task.passToPass);
            QVERIFY(!empty.task.firstMessage.isEmpty()
                    && empty.task.firstMessage.size() < empty.task.issue.size());
            QVERIFY(QFile::exists(":/prompts/personas/" + empty.task.persona + ".md"));
        }
    }

    void aWrongKeyStopsTheExperimentAndCountsAgainstNobody()
    {
        Bench bench;
        const ScriptedEndpoint locked({refuses(401, "Invalid API Key")});
        const DriveResult stopped = bench.run(threeInARow(locked));
        QCOMPARE(stopped.status, Status::Failed);
        VERIFY_CONTAINS(stopped.reason.text(), "The API key was refused. HTTP 401: Invalid API Key");
        QCOMPARE(locked.requests().size(), 1);
        QCOMPARE(bench.episode().episode.ending, Ending::InfrastructureError);
        QVERIFY(!bench.runs()[0].summary.rate.estimate);

        const ScriptedEndpoint open(solves);
        Experiment mended = threeInARow(open);
        mended.endpoints["coder"].model = "spelt-right";
        QCOMPARE(bench.run(mended).status, Status::Complete);
        QCOMPARE(bench.runs()[0].summary.rate.resolved, 3);
        QCOMPARE(bench.runs()[0].run.provenance["model"].toObject()["model"], "spelt-right");

        mended.endpoints["coder"].model = "another";
        VERIFY_CONTAINS(errorOf(planExperiment(*bench.workspace(), mended)),
                        "already an experiment \"trial\", with other settings");
    }

    void aSimulatorsFailureIsMissingNotUnresolved()
    {
        Bench bench;
        const ScriptedEndpoint agent({editsGreeting("Ahoy"), says("Right?")});
        const ScriptedEndpoint user({refuses(400, "No.")});
        VERIFY_CONTAINS(bench.run(Bench::experiment(agent, user)).reason.text(),
                        "Simulated user: Endpoint \"talker\"");
        QVERIFY(!bench.episode().episode.resolved);
        VERIFY_CONTAINS(must(bench.episode().patch).diff, "Ahoy");
    }

    void anInterruptionKeepsWhatWasPaidForAndResumeRerunsNothingFinished()
    {
        Bench bench;
        Cancellation cancellation;
        int seen = 0;
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            if (++seen != 4)
                return solves(request);
            cancellation.cancel();
            return HttpReply{.hangs = true};
        });
        QCOMPARE(bench.run(threeInARow(agent), cancellation).status, Status::Paused);
        const EpisodeDetail cut = bench.episode(0, 1);
        QCOMPARE(cut.episode.ending, Ending::Cancelled);
        VERIFY_CONTAINS(must(cut.patch).diff, "Ahoy");
        QCOMPARE(bench.episode(0, 2).episode.state, EpisodeState::Planned);

        const auto driver =
            must(prepareDriver(bench.workspace(), must(planResume(*bench.workspace(), "trial"))));
        VERIFY_CONTAINS(
            errorOf(prepareDriver(bench.workspace(), must(planResume(*bench.workspace(), "trial")))),
            "already running");
        QCOMPARE(driver->drive(Cancellation()).status, Status::Complete);
        QCOMPARE(agent.requests().size(), 7);
        QVERIFY(QDir(bench.workspace()->cacheFolder() + "/work").isEmpty());
        const RunSummary summary = bench.runs()[0].summary;
        QCOMPARE(summary.rate.resolved, 3);
        QCOMPARE(summary.agentSpend.knownUsd, 6 * 0.00182);
        QCOMPARE(summary.agentSpend.unknownCalls, 1);
    }

    void aFailedGradingIsTriedAgainWithoutTheModel()
    {
        Bench bench;
        const QString project = bench.task().repoUrl;
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            QDir().rename(project, project + ".away");
            return solves(request);
        });
        VERIFY_CONTAINS(bench.run(Bench::experiment(agent, agent)).reason.text(), "does not exist");
        const Episode waiting = bench.episode().episode;
        QCOMPARE(std::tuple(waiting.ending, waiting.state),
                 std::tuple(Ending::Finished, EpisodeState::Error));

        QVERIFY(QDir().rename(project + ".away", project));
        bench.run(Bench::experiment(agent, agent));
        QCOMPARE(bench.episode().episode.resolved, true);
        QCOMPARE(agent.requests().size(), 2);
    }

    void budgetAndQuotaPause()
    {
        Bench bench;
        const ScriptedEndpoint agent(
            {finishes(), finishes(), refuses(429, "insufficient_quota"), finishes()});
        Experiment experiment = threeInARow(agent);
        experiment.limits.totalUsd = 0.002;
        QCOMPARE(bench.run(experiment).status, Status::Paused);
        QCOMPARE(bench.runs()[0].summary.rate.graded, 2);
        experiment.limits.totalUsd = 1;
        const DriveResult broke = bench.run(experiment);
        QCOMPARE(broke.status, Status::Paused);
        VERIFY_CONTAINS(broke.reason.text(), "The account has run out");
        QCOMPARE(bench.run(experiment).status, Status::Complete);
    }

    void manyEpisodesAtOnceKeepTheirOwnTrees()
    {
        Bench bench;
        const ScriptedEndpoint agent(solves);
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.repeats = 16;
        experiment.workers = 16;
        QCOMPARE(bench.run(experiment).status, Status::Complete);
        QCOMPARE(bench.runs()[0].summary.rate.resolved, 16);
        for (const SeenRequest &request : agent.requests())
            VERIFY_LACKS(request.lastMessage(), "Error");
    }
};

DWB_TEST(DriverTest)
#include "tst_driver.moc"
