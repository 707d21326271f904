#include "base/json.h"
#include "experiments/answering.h"
#include "experiments/forks.h"
#include "experiments/score_planning.h"
#include "formats/experiment/experiment_file.h"
#include "formats/input/starter_suite.h"
#include "reading/fact_wording.h"
#include "support/interventions.h"
#include "support/scripted_judge.h"
#include "tasks/fact_editing.h"

using namespace dwb;
using namespace dwb::test;

class InterventionsTest : public QObject
{
    Q_OBJECT

    Workspace &workspace() const { return *m_bench->workspace(); }
    void drive(const Result<Plan> &plan) const
    {
        must(prepareDriver(m_bench->workspace(), must(plan)))->drive(Cancellation());
    }
    QList<WaitingEpisode> waiting() const
    {
        return must(loadWaiting(workspace(), *must(workspace().reader())));
    }
    QJsonValue json(const QStringList &arguments) const { return jsonOf(*m_bench, arguments); }
    Report report(const QString &kind, GroupBy groupBy = GroupBy::Run, bool isTable = false) const
    {
        return reportOf(*m_bench, kind, isTable, groupBy);
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<ScriptedEndpoint> m_agent;
    std::unique_ptr<ScriptedEndpoint> m_user;
    Experiment m_experiment;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_agent = std::make_unique<ScriptedEndpoint>(needsTwoFacts);
        m_user = std::make_unique<ScriptedEndpoint>(givesOneFact);
        m_experiment = Bench::experiment(*m_agent, *m_user);
    }

    void aTurnCapSweepGivesTheStepCurve()
    {
        m_experiment.userSettings["max_turns"] = {{"4", "0", "none", "1", "2"}, true};
        QCOMPARE(must(checked(m_experiment)), m_experiment);
        m_bench->run(m_experiment);
        const Report sweep = report("sweep");
        QCOMPARE(curveOf(sweep), "0:0 1:0 2:1 4:1 none:1");
        QCOMPARE(m_user->requests().size(), 0 + 1 + 2 + 3 + 3);
        VERIFY_CONTAINS(sweep.caption.join(' '), "intervention");
        QCOMPARE(sweep.warnings, QStringList());
        const Table board = report("leaderboard", GroupBy::Run, true).table;
        QCOMPARE(board.rows.size(), 5);
        QCOMPARE(board.rows[0].cells[1], "interactive (max_turns=4)");
        VERIFY_CONTAINS(report("difficulty").warnings.join(' '), "max_turns");
        QCOMPARE(m_bench->runs()[0].run.name, "trial/coder/interactive/dialogue/max_turns=4");
    }

    void theOtherAxesReachTheSimulator()
    {
        m_experiment.userSettings = {{"fact_share", {{"0.5"}}},
                                     {"max_answers", {{"1"}}},
                                     {"persona", {{"terse"}}},
                                     {"self_revision", {{"false", "true"}, true}}};
        VERIFY_CONTAINS(errorOf(planExperiment(workspace(), m_experiment).and_then([&](const Plan &plan) {
                            return prepareDriver(m_bench->workspace(), plan);
                        })),
                        "needs a fact ledger");
        must(editFacts(workspace(), "own", "greeting", {{"FACT one", true}, {"FACT two", true}}));
        m_bench->run(m_experiment);
        const QString brief = m_user->requests()[0].body["messages"][0]["content"].toString();
        QCOMPARE(brief.count("FACT"), 1);
        VERIFY_LACKS(brief, "ISSUE_MARKER");
        VERIFY_CONTAINS(brief, "at most 1 of the questions");
        QVERIFY(m_bench->episode(1).episode.userSpend.knownUsd
                > m_bench->episode(0).episode.userSpend.knownUsd);
        QCOMPARE(eventsOf<event::UserCast>(m_bench->episode(0).events)[0].knowledge,
                 eventsOf<event::UserCast>(m_bench->episode(1).events)[0].knowledge);

        must(editFacts(workspace(), "own", "greeting", {{"Edited since", true}, {"And this", true}}));
        m_experiment.repeats = 2;
        drive(planExperiment(workspace(), m_experiment, Growth::Allowed));
        VERIFY_CONTAINS(eventsOf<event::UserCast>(m_bench->episode(0, 1).events)[0].knowledge, "FACT");

        m_experiment.userSettings = {{"max_turns", {{"-1"}}}};
        VERIFY_CONTAINS(errorOf(checked(m_experiment)), "max_turns");
    }

    void aForkStartsFromItsParentsRequestAndTree()
    {
        const QString change = "mkdir d; printf '\\0\\377' >d/bin; chmod +x d/bin; ln -s d/bin link; : "
                               ">empty; printf 'a\\r\\n' >crlf; rm test_greeting.py";
        const QString list = "find . -name .git -prune -o -printf '%p %y %l\\n' -type f -exec md5sum {} \\; "
                             "-executable -print | sort";
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            return QList{calls("bash", {{"command", change}}), asks("Which word?"),
                         calls("bash", {{"command", list}}), editsGreeting("Ahoy")}
                .value(request.repliesSoFar(), finishes());
        });
        m_bench->run(Bench::experiment(agent, *m_user));
        const QList<SeenRequest> before = agent.requests();
        const Episode parent = m_bench->episode().episode;
        drive(planFork(workspace(), {parent.id}));

        const QList<SeenRequest> after = agent.requests().mid(before.size());
        QCOMPARE(after.size(), 3);
        QCOMPARE(after[0].bytes, before[2].bytes);
        VERIFY_CONTAINS(after[1].lastMessage(), "./link l d/bin");
        QCOMPARE(after[1].lastMessage(),
                 "[This command ran in a new shell, in the repository's root.]\n" + before[3].lastMessage());
        const EpisodeDetail fork = m_bench->episode(1);
        QCOMPARE(must(fork.episode.agentSpend.total()), 3 * 0.00182);
        QCOMPARE(std::tuple(fork.episode.steps, fork.relatives.value(0).episodeId), std::tuple(5, parent.id));
        QCOMPARE(m_bench->episode().episode, parent);
        VERIFY_CONTAINS(errorOf(planFork(workspace(), {parent.id, 2})), "no turn 2");
    }

    void aForkChangesTheReplyOrTheModelAndStaysOutOfRates()
    {
        m_bench->run(m_experiment);
        const QStringList fork{"fork", "trial/coder/interactive/dialogue", "--task", "greeting", "--turn",
                               "2"};
        json(fork + QStringList{"--withhold", "--times", "2"});
        json(fork + QStringList{"--reply", "In greeting.py, please."});
        json(fork + QStringList{"--again"});
        const ScriptedEndpoint other({finishes()});
        const qint64 parent = m_bench->episode().episode.id;
        drive(planFork(workspace(), {.episodeId = parent, .turn = 2, .model = other.endpoint("other")}));
        QCOMPARE(other.requests().value(0).lastMessage(), "In greeting.py.");

        QStringList outcomes;
        for (const Relative &relative : m_bench->episode().relatives)
            outcomes << nameOf(relative.fork.reply) + (relative.resolved == true ? '+' : '-');
        QCOMPARE(outcomes.join(' '), "withheld- withheld- written+ again+ same-");
        const Datum pooled = report("difficulty", GroupBy::Scaffold).data.first();
        QCOMPARE(std::tuple(pooled.run, pooled.value, pooled.n), std::tuple("interactive", 1, 1));
        QCOMPARE(report("leaderboard", GroupBy::Run, true).table.rows.size(), 5);
    }

    void forksAreComparedEpisodeByEpisode()
    {
        m_bench->run(m_experiment);
        const qint64 parent = m_bench->episode().episode.id;
        drive(planFork(workspace(), {.episodeId = parent, .turn = 2, .times = 4}));
        drive(planFork(
            workspace(),
            {.episodeId = parent, .turn = 2, .reply = ForkReply::Withheld, .staysAway = true, .times = 5}));
        QCOMPARE(m_bench->runs()[2].run.userSetting("max_turns"), "1");
        const QJsonValue compared = json({"compare", "trial-fork-1", "trial-fork-2"});
        QCOMPARE(compared["pairs"][0]["p"].toDouble(), 1.0 / 126); // One of the ways to choose 4 of 9.
        QCOMPARE(compared["runs"][0]["ci_low"].toDouble(), wilson(4, 4).low);
        VERIFY_CONTAINS(errorOf(planFork(workspace(), {m_bench->episode(2).episode.id, 3, ForkReply::Again})),
                        "no user");
    }

    void aForkHasOnlyWhatWasLeftOfTheCostLimit()
    {
        m_experiment.limits.episodeUsd = 2.5 * 0.00182;
        m_bench->run(m_experiment);
        drive(planFork(workspace(), {m_bench->episode(0).episode.id, 2}));
        drive(planFork(workspace(), {m_bench->episode(1).episode.id, 1}));
        for (const int run : {0, 1, 2}) {
            const Episode episode = m_bench->episode(run).episode;
            QCOMPARE(std::tuple(episode.ending, episode.steps), std::tuple(Ending::CostLimit, 3));
        }
    }

    void factsAreWrittenTracedAndTracedAgainAfterAnEdit()
    {
        const ScriptedEndpoint judge([](const SeenRequest &request) {
            return isFromJudge(request)
                       ? judges(request)
                       : says(
                             R"({"facts": [{"text": "It says Ahoy.", "needed": true}, {"text": "We sail.", "needed": false}]})");
        });
        for (const int written : {1, 0})
            QCOMPARE(must(draftFacts(workspace(), {"own", judge.endpoint("j")}, unwatched, Cancellation()))
                         .drafted,
                     written);
        m_experiment.endpoints["j"] = judge.endpoint("j");
        m_experiment.judge.model = "j";
        m_experiment.userSettings["max_turns"] = {{"0", "1"}, true};
        m_bench->run(m_experiment);
        QCOMPARE(failureOf(m_bench->episode(0).episode), "never-learned");
        const QJsonValue row = json({"episodes", m_bench->runs()[1].run.name})[0];
        QCOMPARE(row["failure"], "knew");
        QCOMPARE(row["facts"].toObject(), QJsonObject({{"needed", 1},
                                                       {"needed_turns", QJsonArray{1}},
                                                       {"recovered", 1},
                                                       {"yield", 1.0 / 3},
                                                       {"f1", 0.5},
                                                       {"idle_turns", 2},
                                                       {"edited_early", false}}));
        QVERIFY(!must(must(m_bench->episode(0).episode.scores).facts).editedEarly);
        QCOMPARE(curveOf(report("facts")), "1:0 2:0 3:0 1:1 2:1 3:1");
        QCOMPARE(curveOf(report("failures")),
                 "resolved:0 knew_and_failed:0 never_learned:1 resolved:0 knew_and_failed:1 never_learned:0");

        json({"facts", "set", "--suite", "own", "--task", "greeting", "--needed", "It says Ahoy.", "--needed",
              "It is in greeting.py."});
        VERIFY_CONTAINS(factReportOf(m_bench->episode(1)).last().heading, "edited since");
        const qsizetype calls = judge.requests().size();
        drive(planScoring(workspace(), {{m_bench->runs()[1].run.id}, judge.endpoint("j")}));
        QCOMPARE(judge.requests().size(), calls + 1);
        QCOMPARE(failureOf(m_bench->episode(1).episode), "never-learned");
    }

    void everyStarterTaskHasALedger()
    {
        const QHash<QString, FactList> factLists = starterFactLists();
        for (const Task &task : must(readStarterSuite()))
            QVERIFY2(!factLists.value(factListKeyOf(task.issue)).facts.isEmpty(), qPrintable(task.id));
    }

    void aQuestionToAPersonOutlastsTheProgramAndTheTimeLimit()
    {
        m_experiment.person = "me";
        m_experiment.limits.episodeSeconds = 3;
        const QStringList answer{"answer", "send",     "trial/coder/interactive/dialogue",
                                 "--task", "greeting", "--text"};
        ChildProcess first;
        must(first.launch(m_bench->dwb({"run", m_bench->fileOf(m_experiment)})));
        EVENTUALLY(waiting().size() == 1);
        QVERIFY(!first.waitForFinished(3500));
        json(answer + QStringList{"Say Ahoy."});
        EVENTUALLY(waiting().value(0).episode.awaitedTurn == 2);
        first.kill();
        first.waitForFinished();

        const QJsonValue question = json({"answer", "list"})[0];
        QCOMPARE(question["running"], false);
        QCOMPARE(question["messages"][3]["content"], "Which file?");
        const Episode asking = waiting().first().episode;
        json(answer + QStringList{"In greeting.py."});
        VERIFY_CONTAINS(errorOf(sendReply(workspace(), asking, "Twice")), "not waiting");
        ChildProcess second;
        must(second.launch(m_bench->dwb({"resume", "trial"})));
        EVENTUALLY(waiting().value(0).episode.awaitedTurn == 3);
        json(answer + QStringList{"No."});
        QVERIFY(second.waitForFinished(60000));

        const Episode episode = m_bench->episode().episode;
        QCOMPARE(std::tuple(episode.resolved, episode.ending, episode.userReplies),
                 std::tuple(true, Ending::Finished, 3));
        QCOMPARE(std::tuple(m_agent->requests().size(), m_user->requests().size()), std::tuple(5, 0));
    }
};

DWB_TEST(InterventionsTest)
#include "tst_interventions.moc"
