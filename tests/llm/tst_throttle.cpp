#include "llm/api_errors.h"
#include "llm/throttle.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;
using namespace std::chrono_literals;

class ThrottleTest : public QObject
{
    Q_OBJECT

    static int fill(Pace &pace, Pace::Clock::time_point now)
    {
        int started = 0;
        for (; pace.hasRoom(); ++started)
            pace.start(now, 0);
        return started;
    }

    Pace::Clock::time_point m_start{1h};

private slots:
    void spacesRequestsByTheTighterLimit()
    {
        Pace pace({.requestsPerMinute = 30, .tokensPerMinute = 6000});
        pace.start(m_start, 10);
        QCOMPARE(pace.nextStart(), m_start + 2s);
        pace.start(m_start + 2s, 3000);
        QCOMPARE(pace.nextStart(), m_start + 32s);
    }

    void easesOffOnceForABurstOf429sAndRecovers()
    {
        Pace pace({.maxConcurrent = 8});
        QCOMPARE(fill(pace, m_start), 8);
        for (int refusal = 0; refusal < 8; ++refusal)
            pace.finishRefused(m_start, m_start + 1s, 5s);
        QCOMPARE(pace.nextStart(), m_start + 6s);

        QList<int> rounds;
        while (rounds.size() < 8) {
            rounds << fill(pace, m_start + 6s);
            for (int request = 0; request < rounds.last(); ++request)
                pace.finish();
        }
        QCOMPARE(rounds, QList({4, 4, 5, 6, 7, 8, 8, 8}));
    }

    void knowsARateLimitInsideAStream()
    {
        QVERIFY(isRateLimited({.status = 200, .body = R"(data: {"error":{"type":"rate_limit_error"}})"}));
        QVERIFY(!isRateLimited({.status = 200, .body = says(R"("type":"rate_limit_error")").body}));
        QVERIFY(!isRateLimited({.status = 429, .body = "insufficient_quota"}));
    }

    void workersShareAnEndpointsLimitAndAPauseReachesThoseWhoWait()
    {
        Bench bench;
        const ScriptedEndpoint agent(QList{HttpReply{.hangs = true}});
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.repeats = experiment.workers = 5;
        experiment.endpoints["coder"].maxConcurrent = 2;
        Cancellation interruption;
        const auto driver =
            must(prepareDriver(bench.workspace(), must(planExperiment(*bench.workspace(), experiment))));
        const auto database = must(bench.workspace()->reader());
        int rested = 0;
        const auto tick = [&] {
            if (agent.requests().size() == 2
                && must(database->value<int>("SELECT count(*) FROM events WHERE kind = 'user_message'")) == 5)
                interruption.early().cancel();
            if (rested == 3)
                interruption.cancel();
        };
        driver->drive(interruption, {[&](const Run &, const Episode &) { ++rested; }, tick});
        QCOMPARE(agent.requests().size(), 2);
        QCOMPARE(bench.runs()[0].summary.agentSpend.unknownCalls, 2);
    }
};

DWB_TEST(ThrottleTest)
#include "tst_throttle.moc"
