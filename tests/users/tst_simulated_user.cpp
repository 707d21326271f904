#include "formats/experiment/prompt_folder.h"
#include "support/bench.h"
#include "users/casting.h"
#include "users/simulated_user.h"

using namespace dwb;
using namespace dwb::test;

class SimulatedUserTest : public QObject
{
    Q_OBJECT

    SimulatedUser userAt(const ScriptedEndpoint &server)
    {
        const EventSink ignore = [](const Event &) { return Result<void>(); };
        return {{.issue = "The {{persona}} issue.", .firstMessage = "Help.", .cast = {"Kai", "Brief."}},
                m_prompts,
                ChatClient({server.endpoint("m")}, Caller::User, m_network, ignore, m_never)};
    }

    Prompts m_prompts = must(readPrompts("/nonexistent"));
    HttpClient m_network;
    Cancellation m_never;

private slots:
    void revisesAFaultyDraftAndForgetsIt()
    {
        const ScriptedEndpoint server(
            {says("I ran the tests."), says("Not VERDICT: OK, since it claims an act.\nVERDICT: REVISE"),
             says("I can't run it."), says("<think>The issue says...</think>Yes."), says("**Verdict:** ok")});
        SimulatedUser user = userAt(server);
        const event::UserMessage revised = must(user.reply("Do the tests pass?"));
        QCOMPARE(revised.draft, "I ran the tests.");
        VERIFY_CONTAINS(revised.critique, "claims an act");
        QCOMPARE(revised.text, "I can't run it.");
        VERIFY_CONTAINS(server.requests()[0].bytes, "The {{persona}} issue.");

        QCOMPARE(must(user.reply("Shall I go on?")).text, "Yes.");
        QCOMPARE(server.requests().size(), 5);
        VERIFY_CONTAINS(server.requests()[3].bytes, "I can't run it.");
        VERIFY_LACKS(server.requests()[3].bytes, "I ran the tests.");
    }

    void anUnreadableCritiqueIsNoApproval()
    {
        const ScriptedEndpoint server({says("Draft."), says("Hmm."), says("<response>\nFinal.</response>")});
        QCOMPARE(must(userAt(server).reply("Well?")).text, "Final.");
    }

    void aRevisionThatEchoesTheCritiqueIsNotSent()
    {
        const ScriptedEndpoint server([](const SeenRequest &request) { return says(request.lastMessage()); });
        QCOMPARE(must(userAt(server).reply("Well?")).text, "Well?");
        QCOMPARE(server.requests().size(), 3);
    }

    void itsFailuresAreNotTheAgents()
    {
        for (const HttpReply &reply : {says(""), streamOf({{{"content", "The issue says"}}}, "length"),
                                       refuses(400, "context_length_exceeded")}) {
            const ScriptedEndpoint server({reply});
            const auto answer = userAt(server).reply("Well?");
            QVERIFY(!answer);
            QCOMPARE(answer.error().kind, ErrorKind::Failed);
        }
    }

    void personasFollowSeedAndTask()
    {
        const auto cast = [&](qint64 seed) {
            QStringList personas;
            for (int number = 0; number < 200; ++number)
                personas << castUser({.id = QString::number(number)}, m_prompts, seed).persona;
            return personas;
        };
        QStringList personas = cast(1);
        QCOMPARE(personas, cast(1));
        QVERIFY(personas != cast(2));
        personas.removeDuplicates();
        QCOMPARE(personas.size(), 10);
        QCOMPARE(castUser({.persona = "terse"}, m_prompts, 1).persona, m_prompts.text("personas/terse.md"));
        QCOMPARE(castUser({.persona = "A pirate."}, m_prompts, 1).persona, "A pirate.");
    }
};

DWB_TEST(SimulatedUserTest)
#include "tst_simulated_user.moc"
