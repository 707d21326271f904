#include "analysis/endings.h"
#include "analysis/sides.h"
#include "base/language.h"
#include "reading/status.h"
#include "runner/control.h"
#include "support/bench.h"

#include <QDir>

using namespace dwb;
using namespace dwb::test;
using Status = DriveResult::Status;

class ControlTest : public QObject
{
    Q_OBJECT

    Experiment oneAtATime(const ScriptedEndpoint &agent, int tasks)
    {
        m_bench->import(copiesOf(m_bench->task(), tasks));
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.filter.ids = {"task-*"};
        experiment.workers = 1;
        experiment.endpoints["coder"].retries = 0;
        return experiment;
    }

    // From the endpoint's thread, while the driver waits for its reply.
    void instructAndWait(Instruction instruction)
    {
        must(instruct(*m_bench->workspace(), "trial", instruction));
        // The driver clears a retry when it takes it up, and by then it has seen all that came before.
        while (instruction == Instruction::RetryErrors
               && must(loadExperiment(*must(m_bench->workspace()->reader()), "trial")).instruction
                      == instruction)
            QThread::yieldCurrentThread();
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

    void pauseLetsTheStepEndAndLosesNoCall()
    {
        std::atomic_bool isPaused = false;
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            if (!isPaused.exchange(true))
                instructAndWait(Instruction::Pause);
            return request.repliesSoFar() == 0
                       ? calls("bash", {{"command", "sleep 0.5; sed -i s/Hello/Ahoy/ greeting.py"}})
                       : finishes();
        });
        QCOMPARE(m_bench->run(oneAtATime(agent, 2)).reason.text(), "Paused.");
        QCOMPARE(eventsOf<event::ToolFinished>(m_bench->episode().events).first().output, "[Exit status 0]");
        QCOMPARE(m_bench->episode(0, 1).episode.state, EpisodeState::Planned);
        QCOMPARE(m_bench->resume().status, Status::Complete);
        QCOMPARE(m_bench->runs()[0].summary.rate.resolved, 2);
        QCOMPARE(must(m_bench->runs()[0].summary.agentSpend.total()), 4 * 0.00182);
    }

    void cancelEndsTheAttemptWithItsPatch()
    {
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            if (request.repliesSoFar() == 0)
                return editsGreeting("Ahoy");
            instructAndWait(Instruction::Cancel);
            return HttpReply{.hangs = true};
        });
        QCOMPARE(m_bench->run(oneAtATime(agent, 1)).reason.text(), "Cancelled.");
        const EpisodeDetail cut = m_bench->episode();
        QVERIFY(cut.episode.ending == Ending::Cancelled && !cut.episode.hasOpenAttempt()
                && !cut.episode.resolved);
        VERIFY_CONTAINS(must(cut.patch).diff, "Ahoy");
        QVERIFY(QDir(m_bench->workspace()->cacheFolder() + "/work").isEmpty());
    }

    void theBudgetStopsAnEpisodeInTheMiddleAndCoversEarlierSittings()
    {
        const ScriptedEndpoint agent([](const SeenRequest &request) {
            return request.repliesSoFar() < 5 ? calls("bash", {{"command", "true"}}) : finishes();
        });
        Experiment experiment = oneAtATime(agent, 1);
        experiment.limits.totalUsd = 0.003;
        VERIFY_CONTAINS(m_bench->run(experiment).reason.text(), "The budget of $0.0030 is spent");
        QCOMPARE(m_bench->resume().status, Status::Paused);
        QCOMPARE(agent.requests().size(), 2);
        must(adjust(*m_bench->workspace(), "trial", {.setsBudget = true}));
        const auto reader = must(m_bench->workspace()->reader());
        VERIFY_CONTAINS(noticesOf(must(loadOverview(*m_bench->workspace(), *reader, "trial"))).join(' '),
                        "raised since");
        QCOMPARE(m_bench->resume().status, Status::Complete);
        QCOMPARE(agent.requests().size(), 6);
    }

    void aStopReasonIsShownInTheLanguageOfItsReader()
    {
        const ScriptedEndpoint agent(solves);
        Experiment experiment = oneAtATime(agent, 1);
        experiment.limits.totalUsd = 0.001;
        const auto backToEnglish = qScopeGuard([] { useLanguage({"en"}); });
        useLanguage({"de"});
        m_bench->run(experiment);

        const auto reader = must(m_bench->workspace()->reader());
        const StopReason stored = must(loadExperiment(*reader, "trial")).stopReason;
        QCOMPARE(stored, (StopReason{.kind = StopReason::Kind::Budget, .usd = 0.001}));
        VERIFY_CONTAINS(stored.text(), "Das Budget");
        useLanguage({"en"});
        VERIFY_CONTAINS(stored.text(), "The budget of $0.0010 is spent");
    }

    void aBudgetLoweredWhileRunningPauses()
    {
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            must(adjust(*m_bench->workspace(), "trial", {.setsBudget = true, .totalUsd = 0.001}));
            instructAndWait(Instruction::RetryErrors);
            instructAndWait(Instruction::RetryErrors);
            return solves(request);
        });
        VERIFY_CONTAINS(m_bench->run(oneAtATime(agent, 1)).reason.text(), "budget");
        QCOMPARE(agent.requests().size(), 1);
    }

    void aStreakOfErrorsPausesAndOneActionRetriesThem()
    {
        std::atomic_bool isDown = true;
        const ScriptedEndpoint agent([&](const SeenRequest &) {
            return isDown ? refuses(503, "Down, request " + newKey() + '1') : finishes();
        });
        const DriveResult result = m_bench->run(oneAtATime(agent, 7));
        QCOMPARE(result.status, Status::Paused);
        QList<Episode> inOrder = m_bench->runs()[0].episodes;
        std::ranges::sort(inOrder, {},
                          [](const Episode &episode) { return placeInOrder(1, episode.taskId); });
        VERIFY_CONTAINS(result.reason.text(),
                        "in a row met an infrastructure error. The last, " + inOrder[4].taskId);
        QVERIFY(!m_bench->runs()[0].summary.rate.estimate);
        const QList<EndingGroup> endings = groupEndings(m_bench->runs()[0].episodes);
        QCOMPARE(endings.size(), 1);
        QCOMPARE(endings[0].episodeIds.size(), 5);

        isDown = false;
        QCOMPARE(m_bench->resume({.errors = Work::Errors::Only}).status, Status::Complete);
        QCOMPARE(m_bench->runs()[0].summary.rate.graded, 5);
        QCOMPARE(m_bench->runs()[0].summary.planned, 7);
    }

    void oneBrokenTaskIsNoStreakButOneBrokenModelIs()
    {
        const ScriptedEndpoint agent([](const SeenRequest &request) {
            return request.bytes.contains("task-0") || request.body["model"] == "talker-id"
                       ? refuses(400, "No.")
                       : finishes();
        });
        Experiment experiment = oneAtATime(agent, 8);
        experiment.agents = {"stock", "interactive", "schema"};
        experiment.conditions = {Condition::Dialogue, Condition::FirstMessageOnly};
        experiment.filter.ids = {"task-0", "task-1"};
        QCOMPARE(m_bench->run(experiment).status, Status::Failed);
        QCOMPARE(m_bench->runs()[5].summary.rate.graded, 1);

        experiment = oneAtATime(agent, 8);
        experiment.name = "two-models";
        experiment.models = {"coder", "talker"};
        VERIFY_CONTAINS(m_bench->run(experiment).reason.text(), "in a row");
    }

    void tasksThatAlwaysFailDoNotBlockTheOthers()
    {
        std::atomic_bool isDown = true;
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            return isDown || !request.bytes.contains("task-5") ? refuses(400, "No.") : finishes();
        });
        QCOMPARE(m_bench->run(oneAtATime(agent, 6)).status, Status::Paused);
        QCOMPARE(m_bench->resume({.errors = Work::Errors::Skipped}).status, Status::Failed);
        QCOMPARE(agent.requests().size(), 6);
        isDown = false;
        QCOMPARE(m_bench->resume().status, Status::Failed);
        QCOMPARE(m_bench->runs()[0].summary.rate.graded, 1);
    }

    void errorsCanBeRetriedWhileItRuns()
    {
        int seen = 0;
        const ScriptedEndpoint agent([&](const SeenRequest &) {
            if (++seen == 2)
                instructAndWait(Instruction::RetryErrors);
            return seen == 1 ? refuses(500, "Oops.") : finishes();
        });
        QCOMPARE(m_bench->run(oneAtATime(agent, 2)).status, Status::Complete);
        QCOMPARE(agent.requests().size(), 3);
    }

    void extendingAddsEpisodesAndRerunsNone()
    {
        const ScriptedEndpoint agent({finishes()});
        Experiment experiment = oneAtATime(agent, 6);
        experiment.sample = 2;
        m_bench->run(experiment);
        const QList<Episode> before = m_bench->runs()[0].episodes;
        m_bench->write("test.dwb.prompts/agents/interactive.md", "EDITED since");

        experiment.sample = 4;
        experiment.repeats = 2;
        experiment.agents << "stock";
        const auto &workspace = m_bench->workspace();
        VERIFY_CONTAINS(errorOf(planExperiment(*workspace, experiment)), "with other prompts");
        const Plan plan = must(planExperiment(*workspace, experiment, Growth::Allowed));
        VERIFY_CONTAINS(plan.warnings.join(' '), "It keeps its own");
        QCOMPARE(must(prepareDriver(workspace, plan))->drive(Cancellation()).status, Status::Complete);
        QCOMPARE(agent.requests().size(), 16);
        QCOMPARE(m_bench->runs()[0].episodes.mid(0, 2), before);
        QCOMPARE(m_bench->runs()[1].summary.rate.graded, 8);
        for (const SeenRequest &request : agent.requests())
            VERIFY_LACKS(request.bytes, "EDITED");

        for (const auto &[shrink, message] : QList<std::pair<std::function<void(Experiment &)>, QString>>{
                 {[](Experiment &each) { each.repeats = 1; }, "(repeats)"},
                 {[](Experiment &each) { each.sample = 3; }, "it has the task"},
                 {[](Experiment &each) { each.agents = QStringList{"stock"}; }, "it has the run"},
                 {[](Experiment &each) { each.limits.steps = 5; }, "(limits)"}}) {
            Experiment changed = experiment;
            shrink(changed);
            VERIFY_CONTAINS(errorOf(planExperiment(*workspace, changed, Growth::Allowed)), message);
        }
    }

    void growingTakesTheUsersWord()
    {
        m_bench->run({.name = "trial", .suite = "own", .agents = {"gold"}});
        VERIFY_CONTAINS(
            errorOf(planExperiment(*m_bench->workspace(),
                                   {.name = "trial", .suite = "own", .agents = {"gold"}, .repeats = 3})),
            "add --extend");
    }
};

DWB_TEST(ControlTest)
#include "tst_control.moc"
