#include "agents/tool_calls.h"
#include "exchange/importing.h"
#include "experiments/score_planning.h"
#include "reading/sent_request.h"
#include "reading/status.h"
#include "reading/transcript.h"
#include "runner/slow_calls.h"
#include "support/bench.h"
#include "support/scripted_judge.h"
#include "support/server_rules.h"

using namespace dwb;
using namespace dwb::test;
using Status = DriveResult::Status;

// A model or server that does not do its part is seen for what it is.
class WeakModelsTest : public QObject
{
    Q_OBJECT

    ExperimentOverview overview() const
    {
        return must(loadOverview(*m_bench->workspace(), *must(m_bench->workspace()->reader()), "trial"));
    }
    QString warnings() const { return caveatsOf(overview()).join('\n'); }

    QString headings() const
    {
        QStringList all;
        for (const TranscriptEntry &entry : transcriptOf(m_bench->episode().events, false))
            all << entry.heading;
        return all.join('\n');
    }

    static HttpReply rewritten(HttpReply reply, const char *from, const char *to)
    {
        reply.body.replace(from, to);
        return reply;
    }

    static HttpReply worksLong(const SeenRequest &request)
    {
        return request.repliesSoFar() < 20 ? calls("bash", {{"command", "true"}}) : finishes();
    }

    const ScriptedEndpoint m_user{{says("Say Ahoy.")}};
    std::unique_ptr<Bench> m_bench;

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

    void aCallWrittenAsTextIsToldFromAMessage_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isCall");
        for (const char *call : {
                 ("I'll look.\n<tool_call>\n{\"name\": \"bash\", \"arguments\": {\"command\": "
                  "\"ls\"}}\n</tool_call>"),
                 "```json\n{\n  \"name\": \"edit\",\n  \"arguments\": {\"path\": \"a\"}\n}\n```",
                 R"({"arguments": {"command": "ls"}, "name": "bash"})",
                 R"({"type": "function", "name": "message_user", "parameters": {"message": "Which?"}})",
                 "<function=bash>\n<parameter=command>ls</parameter>\n</function>",
                 R"([TOOL_CALLS]bash[ARGS]{"command": "ls"})",
                 R"(<invoke name="bash"><parameter name="command">ls</parameter></invoke>)",
                 "Next:\nbash(command=\"ls\")",
                 R"(finish {"message": "Done"})",
                 R"({"command": "ls"})",
                 "<bash>ls</bash>",
                 "Let me look at the files.\n```bash\nls\n```",
                 "Thought: look\nAction: bash\nAction Input: {\"command\": \"ls\"}",
                 R"(`{"name": "execute_bash", "arguments": {"command": "ls"}}`)",
                 "<start_function_call>call:bash{command:ls}<end_function_call>",
                 "bash(\"ls\")",
                 "finish()",
                 "```bash\nls -la\n```",
             })
            QTest::newRow(call) << call << true;
        for (const char *message : {
                 "Which command do you run? For example:\n```bash\npytest\n```",
                 "Should the parser keep <tool_call> tags?",
                 "Done. To check it:\n```bash\npytest\n```",
                 "I'll need the output of this from you:\n```bash\npython --version\n```",
                 "Should it answer with this?\n```json\n{\"action\": \"edit\", \"path\": \"a\"}\n```",
                 "Is <finish>2</finish> in your file?",
                 "Is your config {\"name\": \"bash\"}, or something else?",
                 "I can edit (or finish) it. Which do you want?",
                 "Does this call fail?\n```python\nedit(document)\n```",
             })
            QTest::newRow(message) << message << false;
    }

    void aCallWrittenAsTextIsToldFromAMessage()
    {
        QFETCH(QString, text);
        QFETCH(bool, isCall);
        QCOMPARE(holdsCallAsText(text), isCall);
    }

    void unusableRepliesNeverReachTheUser()
    {
        const qsizetype userRequests = m_user.requests().size();
        const ScriptedEndpoint agent({says(R"(<tool_call>{"name": "bash"}</tool_call>)"),
                                      streamOf({{{"content", "Which word do y"}}}, "length"), says("")});
        m_bench->run(Bench::experiment(agent, m_user));
        QCOMPARE(m_user.requests().size(), userRequests);
        QCOMPARE(m_bench->episode().episode.turns, 0);
        QCOMPARE(m_bench->episode().episode.ending, Ending::FormatErrors);
        VERIFY_CONTAINS(headings(), "Unusable reply: Which word do y");
        VERIFY_CONTAINS(warnings(), "has never called a tool");
    }

    void aMessageMayNameTheThinkingTag()
    {
        const QString question = "Should I drop all before `</think>`, or keep it?";
        const ScriptedEndpoint agent({says("<think>Hm.</think>" + question), finishes()});
        m_bench->run(Bench::experiment(agent, m_user));
        QCOMPARE(m_user.requests().last().lastMessage(), question);
    }

    void anOverflowBeforeTheFirstStepGetsAWarning()
    {
        const ScriptedEndpoint agent({refuses(400, "This model's maximum context length is 8 tokens.")});
        m_bench->run(Bench::experiment(agent, m_user));
        VERIFY_CONTAINS(warnings(), "before the first step");
    }

    void aRefusalIsNamedAndNothingOfItRuns()
    {
        const ScriptedEndpoint agent(
            {rewritten(editsGreeting("Ahoy"), R"(:"tool_calls")", R"(:"content_filter")")});
        m_bench->run(Bench::experiment(agent, m_user));
        QCOMPARE(agent.requests().size(), 1);
        QCOMPARE(must(m_bench->episode().verdict).outcome, Outcome::EmptyPatch);
        VERIFY_CONTAINS(headings(), "The provider refused to answer");
        VERIFY_CONTAINS(warnings(), "refused to answer in 1 episode");
    }

    void mistralHearsTheUsersReply()
    {
        const QList<HttpReply> turns{calls("message_user", {{"message", "Which word?"}}), says(""),
                                     editsGreeting("Ahoy"), finishes()};
        const ScriptedEndpoint agent(behindMistralsTemplate(
            [&](const SeenRequest &request) { return turns[request.repliesSoFar()]; }));
        m_bench->run(Bench::experiment(agent, m_user));
        const EpisodeDetail detail = m_bench->episode();
        QCOMPARE(detail.episode.resolved, true);
        QCOMPARE(agent.requests().size(), 5);
        VERIFY_CONTAINS(agent.requests().at(2).lastMessage(), "Say Ahoy.");
        const auto reader = must(m_bench->workspace()->reader());
        QVERIFY(must(sentRequest(*reader, detail, must(requestOfStep(detail.events, 3)))).isExact);
    }

    void anOverflowWithoutWordsIsMendedByAShorterRequest()
    {
        const ScriptedEndpoint agent([](const SeenRequest &request) {
            if (request.bytes.size() > 15000)
                return HttpReply{.status = 400};
            return request.repliesSoFar() > 0
                       ? finishes()
                       : calls("bash", {{"command", "sed -i s/Hello/Ahoy/ greeting.py; seq 4000"}});
        });
        m_bench->run(Bench::experiment(agent, m_user));
        QCOMPARE(m_bench->episode().episode.resolved, true);
    }

    void aCheckWithoutAVerdictIsNotShownAsPassed()
    {
        const ScriptedEndpoint agent({says("Which word?"), finishes()});
        Experiment experiment = Bench::experiment(agent, m_user);
        experiment.selfRevision = true;
        m_bench->run(experiment);
        VERIFY_CONTAINS(headings(), "check gave no verdict");
        VERIFY_LACKS(headings(), "kept its draft");
    }

    void aLongRunWithoutCachedTokensGetsAWarning_data()
    {
        QTest::addColumn<QByteArray>("cached");
        QTest::newRow("none") << QByteArray(":0");
        QTest::newRow("some") << QByteArray(":200");
    }

    void aLongRunWithoutCachedTokensGetsAWarning()
    {
        QFETCH(QByteArray, cached);
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            return rewritten(worksLong(request), ":200", cached.constData());
        });
        m_bench->run(Bench::experiment(agent, m_user));
        QCOMPARE(warnings().contains("no cached tokens"), cached == ":0");
    }

    void aBudgetThatCannotBeCountedPauses()
    {
        const ScriptedEndpoint agent(
            [](const SeenRequest &request) { return rewritten(worksLong(request), "usage", "other"); });
        Experiment experiment = Bench::experiment(agent, m_user);
        experiment.limits.totalUsd = 5;
        const DriveResult result = m_bench->run(experiment);
        QCOMPARE(result.status, Status::Paused);
        VERIFY_CONTAINS(result.reason.text(), "\"coder\" reports no token counts");
        QCOMPARE(agent.requests().size(), 3);
        VERIFY_CONTAINS(warnings(), "do not count them");
    }

    void aSlowCallShowsItsStep()
    {
        QSemaphore gate(1);
        const ScriptedEndpoint agent(solvesWhenReleased(gate));
        const Plan plan = must(planExperiment(*m_bench->workspace(), Bench::experiment(agent, m_user)));
        const auto tick = [&] {
            if (overview().record.activity.contains("greeting: step 2, no reply yet"))
                gate.release();
        };
        must(prepareDriver(m_bench->workspace(), plan))->drive(Cancellation(), {.tick = tick});
        QVERIFY(gate.available() > 0);
    }

    void aSlowStreamShowsItsSpeed()
    {
        SlowCalls board;
        SlowCalls::Slot call(board);
        call.begin("task: step 4");
        for (const char byte : QByteArray("data: {\"a\": {}}\r\n\r\n: ping\n\n").repeated(20))
            call.receive({&byte, 1});
        EVENTUALLY(board.describeSlowCalls().join(' ').contains("task: step 4, about 20 tokens so far at"));
        call.end();
        VERIFY_CONTAINS(board.describeSlowCalls().join(' '), "task: step 4 took");
    }

    void aJudgeThatRefusesEverythingIsStopped_data()
    {
        QTest::addColumn<bool>("isPolite");
        QTest::newRow("with an error") << false;
        QTest::newRow("in words") << true;
    }

    void aJudgeThatRefusesEverythingIsStopped()
    {
        QFETCH(bool, isPolite);
        must(importRuns(*m_bench->workspace(), {m_bench->write("rows.jsonl", dialogueRows("m", 12))}, {}));
        const ScriptedEndpoint judge([isPolite, answered = 0](const SeenRequest &request) mutable {
            if (++answered <= 2)
                return judges(request);
            return isPolite ? says("I cannot help with that.") : refuses(400, "model_not_supported");
        });
        ScoringRequest request;
        request.runIds = {m_bench->runs().last().run.id};
        request.endpoint = judge.endpoint("j");
        request.settings = {.readsTurns = false, .audits = false, .tracesFacts = false};
        request.adjustment.workers = 1;
        const Plan plan = must(planScoring(*m_bench->workspace(), request));
        QCOMPARE(must(prepareDriver(m_bench->workspace(), plan))->drive(Cancellation()).status,
                 Status::Paused);
        QCOMPARE(m_bench->runs().last().summary.awaitingScoring, 6);
    }
};

DWB_TEST(WeakModelsTest)
#include "tst_weak_models.moc"
