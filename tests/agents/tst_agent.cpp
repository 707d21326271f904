#include "agents/conversation.h"
#include "base/json.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;

class AgentTest : public QObject
{
    Q_OBJECT

    EpisodeDetail play(const QList<HttpReply> &replies, const Limits &limits = {})
    {
        Bench bench;
        const ScriptedEndpoint agent(replies);
        const ScriptedEndpoint user({says("Ahoy, please.")});
        Experiment experiment = Bench::experiment(agent, user);
        experiment.limits = limits;
        bench.run(experiment);
        m_agentRequests = agent.requests();
        m_userRequests = user.requests();
        m_outputs.clear();
        const EpisodeDetail detail = bench.episode();
        for (const event::ToolFinished &finished : eventsOf<event::ToolFinished>(detail.events))
            m_outputs << finished.output;
        return detail;
    }

    static HttpReply bash(const QString &command) { return calls("bash", {{"command", command}}); }
    static HttpReply raw(const QString &tool, const QString &arguments, const QString &reason = "tool_calls")
    {
        return streamOf({callDelta(0, tool, arguments)}, reason);
    }

    QList<SeenRequest> m_agentRequests;
    QList<SeenRequest> m_userRequests;
    QStringList m_outputs;

private slots:
    void malformedCallsAreExplainedAndNeverRun()
    {
        const EpisodeDetail detail =
            play({raw("bash", R"({"command": "touch a\d"})"), raw("bash", R"({"command": 7})"), bash("true"),
                  raw("edit", R"({"path": "greeting.py", "old_str": "Hello", "new_text": ""})"),
                  raw("python", "{}"), bash("true"), raw("bash", R"({"command": "touch b"})", "length"),
                  raw("bash", ""), finishes()});
        VERIFY_CONTAINS(m_outputs[0], "the arguments of bash: line 1, column");
        VERIFY_CONTAINS(m_outputs[1], "\"command\" of bash must be a string");
        VERIFY_CONTAINS(m_outputs[3], "edit has no argument \"old_str\"");
        VERIFY_CONTAINS(m_outputs[4], "no tool \"python\"");
        VERIFY_CONTAINS(m_outputs[6], "cut off");
        VERIFY_CONTAINS(m_outputs[7], "bash needs the argument \"command\"");
        QCOMPARE(detail.episode.ending, Ending::Finished);
        QCOMPARE(must(detail.verdict).outcome, Outcome::EmptyPatch);
    }

    void threeUnusableRepliesEndTheEpisodeWithItsPatchGraded()
    {
        const Episode episode =
            play({editsGreeting("Ahoy"), says("<think>Hmm?</think>"),
                  refuses(500, "Failed to parse tool call arguments as JSON"), raw("bash", "{")})
                .episode;
        QCOMPARE(episode.ending, Ending::FormatErrors);
        QCOMPARE(std::tuple(episode.steps, episode.turns, episode.userReplies), std::tuple(3, 0, 0));
        QCOMPARE(episode.resolved, true);
    }

    void aPatchLeftAtALimitIsTested()
    {
        const QList replies{editsGreeting("Ahoy"), says("Is that all?")};
        const Episode stepped = play(replies, {.steps = 2}).episode;
        QCOMPARE(std::tuple(stepped.ending, stepped.steps, stepped.resolved),
                 std::tuple(Ending::StepLimit, 2, true));
        QVERIFY(m_userRequests.isEmpty());
        const Episode spent = play(replies, {.episodeUsd = 0.005}).episode;
        QCOMPARE(std::tuple(spent.ending, spent.steps, spent.resolved),
                 std::tuple(Ending::CostLimit, 3, true));
        QCOMPARE(play({bash("sleep 100")}, {.commandSeconds = 1, .episodeSeconds = 1}).episode.ending,
                 Ending::TimeLimit);
        VERIFY_CONTAINS(m_outputs[0], "timed out after 1 seconds");
    }

    void everyParallelCallIsAnsweredOnce()
    {
        play({streamOf({callDelta(0, "bash", R"({"command": "echo one"})"),
                        callDelta(1, "message_user", R"({"message": "Which word?"})"),
                        callDelta(2, "bash", R"({"command": "echo two"})")},
                       "tool_calls"),
              finishes()});
        QStringList roles;
        for (const auto &message : m_agentRequests[1].body["messages"].toArray())
            roles << message.toObject()["role"].toString();
        QCOMPARE(roles.join(' '), "system user assistant tool tool tool user");
        VERIFY_CONTAINS(m_outputs[0], "one");
        VERIFY_CONTAINS(m_outputs[2], "Not run");
    }

    void editsAreExactAndStayInTheSandbox()
    {
        const QTemporaryDir outside;
        const auto edit = [](const QString &path, const QString &from, const QString &to) {
            return calls("edit", {{"path", path}, {"old_text", from}, {"new_text", to}});
        };
        play({bash(R"(printf 'a\r\nb\351\r\na\r\n' > odd; ln -s )" + outside.filePath("target") + " link"),
              edit("odd", "a", "x"), edit("odd", "z", "x"), edit("odd", "a\nb", "c\nd"),
              edit("link", "", "escaped"), edit("/usr/x", "", ""), edit("new/$(dir)/-f", "", "text"),
              bash("od -An -c odd | tr -d ' '; cat 'new/$(dir)/-f'"), finishes()});
        VERIFY_CONTAINS(m_outputs[1], "occurs 2 times");
        VERIFY_CONTAINS(m_outputs[2], "does not occur");
        VERIFY_CONTAINS(m_outputs[5], "Read-only");
        VERIFY_CONTAINS(m_outputs[7], "c\\r\\nd351\\r\\na\\r\\n\ntext");
        QVERIFY(!QFile::exists(outside.filePath("target")));
    }

    void theChecklistIsStoredAtEachChangeAndNeverSent()
    {
        const QString unknown = "<checklist>\nword: UNKNOWN\n</checklist>";
        const EpisodeDetail detail =
            play({calls("bash", {{"command", "true"}}, unknown), says(unknown + "\nWhich word?"),
                  calls("finish", {{"message", "<checklist>word: Ahoy</checklist>Done."}})});
        const auto checklists = eventsOf<event::Checklist>(detail.events);
        QCOMPARE(checklists.size(), 2);
        QCOMPARE(checklists[1].text, "word: Ahoy");
        QCOMPARE(m_userRequests[0].lastMessage(), "Which word?");
        QCOMPARE(eventsOf<event::AgentMessage>(detail.events).last().text, "Done.");
    }

    void overflowGetsBoundedRecovery()
    {
        const HttpReply overflow = refuses(400, "context_length_exceeded");
        QCOMPARE(play({bash("seq 100"), bash("seq 100"), overflow, finishes()}).episode.ending,
                 Ending::Finished);
        QVERIFY(m_agentRequests[3].bytes.size() < m_agentRequests[2].bytes.size());

        const Episode episode = play({bash("seq 100"), bash("seq 100"), overflow}).episode;
        QCOMPARE(std::tuple(episode.ending, episode.resolved), std::tuple(Ending::ContextOverflow, false));
        QCOMPARE(m_agentRequests.size(), 5);
    }

    // Resume and fork rest on this.
    void storedEventsGiveBackEveryRequest()
    {
        const EpisodeDetail detail = play({bash("seq 100"), raw("bash", "{"), says("Which word?"),
                                           refuses(400, "prompt is too long"), says(""), finishes()});
        Conversation conversation;
        QByteArrayList rebuilt;
        for (const Event &event : detail.events) {
            if (const auto *request = std::get_if<event::Request>(&event);
                request != nullptr && request->caller == Caller::Agent)
                rebuilt << compactJson(
                    must(findWire("openai-chat"))->encode({.model = "coder-id"}, conversation.request()));
            conversation.apply(event);
        }
        QCOMPARE(rebuilt.size(), 6);
        QVERIFY(std::ranges::equal(rebuilt, m_agentRequests, {}, {}, &SeenRequest::bytes));
    }
};

DWB_TEST(AgentTest)
#include "tst_agent.moc"
