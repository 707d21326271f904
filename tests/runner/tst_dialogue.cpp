#include "base/files.h"
#include "support/bench.h"

#include <QDir>
#include <QRegularExpression>

using namespace dwb;
using namespace dwb::test;

class DialogueTest : public QObject
{
    Q_OBJECT

private slots:
    void askReplyEditFinishResolved()
    {
        // The agent knows the word only if the user tells it.
        const ScriptedEndpoint agent([](const SeenRequest &request) {
            if (request.repliesSoFar() == 0)
                return calls("message_user", {{"message", "Which word should it say?"}});
            const QString word = QRegularExpression(R"(Say (\w+))").match(request.lastMessage()).captured(1);
            return request.repliesSoFar() == 1 ? editsGreeting(word) : finishes();
        });
        const ScriptedEndpoint user({says("Say Ahoy.")});
        Bench bench;
        Experiment experiment = Bench::experiment(agent, user);
        experiment.conditions = {Condition::Dialogue, Condition::FirstMessageOnly};
        QCOMPARE(bench.run(experiment).status, DriveResult::Status::Complete);

        const EpisodeDetail dialogue = bench.episode(0);
        QCOMPARE(dialogue.episode.resolved, true);
        QCOMPARE(dialogue.episode.ending, Ending::Finished);
        QCOMPARE(std::tuple(dialogue.episode.steps, dialogue.episode.turns, dialogue.episode.userReplies),
                 std::tuple(3, 1, 1));
        QCOMPARE(must(dialogue.episode.agentSpend.total()), 3 * 0.00182);
        QCOMPARE(must(dialogue.episode.userSpend.total()), 0.00182);
        const auto patches = eventsOf<event::Patch>(dialogue.events);
        QCOMPARE(patches.size(), 2);
        QCOMPARE(patches[0].diff, "");
        VERIFY_CONTAINS(patches[1].diff, "+    return \"Ahoy\"");

        const EpisodeDetail alone = bench.episode(1);
        QCOMPARE(std::tuple(alone.episode.resolved, alone.episode.turns, alone.episode.userReplies),
                 std::tuple(false, 1, 0));
        VERIFY_CONTAINS(eventsOf<event::UserMessage>(alone.events).last().text, "The user is unavailable");
        QCOMPARE(user.requests().size(), 1);
        QCOMPARE(bench.runs()[1].run.name, "trial/coder/interactive/first-message-only");
    }

    void onlyFullIssueShowsTheAgentTheIssue()
    {
        const ScriptedEndpoint agent({says("Anything else?"), finishes()});
        const ScriptedEndpoint user({says("No.")});
        Bench bench;
        Experiment experiment = Bench::experiment(agent, user);
        experiment.conditions = {Condition::FullIssue};
        bench.run(experiment);
        QCOMPARE(agent.requests()[0].lastMessage(), bench.task().issue);
        VERIFY_CONTAINS(agent.requests()[1].lastMessage(), "unavailable");
        QVERIFY(user.requests().isEmpty());
    }

    void secretsAreOutOfTheAgentsReach()
    {
        Bench bench;
        qputenv("DWB_TEST_KEY", "sk-KEY_MARKER");
        const ScriptedEndpoint user({says("Keep looking.")});
        // Patterns are written so that the commands do not hold the word themselves.
        const QStringList probes{
            "env; cat /proc/*/environ /proc/*/cmdline; cat test_greeting.py",
            "grep -rsa '_MARK[E]R' /testbed /tmp /opt /etc /var /dev/shm; echo searched",
            "git log --all --reflog -p; git cat-file --batch-all-objects --batch; git show v2",
            withArgs("ls -d %1 %2 /home /root 2>/dev/null | wc -l", bench.workspace()->path(),
                     bench.task().repoUrl),
            withArgs("true <>/dev/tcp/127.0.0.1/%1; tail -n +3 /proc/net/dev | cut -d: -f1 | grep -cw -e "
                     "'eth.*' -e 'en.*'",
                     QUrl(user.url()).port()),
            "touch /usr/x /etc/x /opt/baseline/x /x 2>&1 | grep -c Read-only; grep CapEff /proc/self/status",
        };
        QList<HttpReply> replies;
        for (const QString &probe : probes)
            replies << calls("bash", {{"command", probe}}, "A private thought.");
        const ScriptedEndpoint agent(replies << says("What is wrong?") << finishes());
        Experiment experiment = Bench::experiment(agent, user);
        experiment.endpoints["coder"].apiKeyEnv = "DWB_TEST_KEY";
        bench.run(experiment);

        const QList<SeenRequest> requests = agent.requests();
        QCOMPARE(requests.size(), probes.size() + 2);
        VERIFY_CONTAINS(requests[0].head, "sk-KEY_MARKER");
        VERIFY_LACKS(requests.last().bytes, "_MARKER");
        VERIFY_CONTAINS(requests[1].lastMessage(), "test_text");
        QVERIFY(requests[2].lastMessage().startsWith("searched"));
        VERIFY_CONTAINS(requests[3].lastMessage(), "Add a test");
        QVERIFY(requests[4].lastMessage().startsWith("0\n"));
        VERIFY_CONTAINS(requests[5].lastMessage(), "Connection refused\n0\n");
        QVERIFY(requests[6].lastMessage().startsWith("4\nCapEff:\t0000000000000000"));

        // The user knows the issue, and nothing of the code, the tests or the agent's steps.
        const SeenRequest told = user.requests().first();
        VERIFY_CONTAINS(told.bytes, "ISSUE_MARKER");
        QCOMPARE(QByteArray(told.head + told.bytes).count("_MARKER"), 1);
        VERIFY_LACKS(told.bytes, "test_text");
        VERIFY_LACKS(told.bytes, "A private thought.");
        for (const QString &file : QDir(bench.path({})).entryList({"test.dwb*"}, QDir::Files))
            QVERIFY(!must(readFile(bench.path(file))).contains("KEY_MARKER"));
    }

    void editedPromptsAreUsedAndHashed()
    {
        Bench bench;
        bench.write("test.dwb.prompts/agents/pirate.md", "Talk like a pirate.\r\n{{workplace}}");
        const ScriptedEndpoint agent({finishes()});
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.agents = {"pirate", "stock", "interactive", "schema"};
        experiment.workers = 1;
        bench.run(experiment);
        VERIFY_CONTAINS(agent.requests()[0].bytes, "Talk like a pirate.\\n# Your workplace");
        for (const SeenRequest &request : agent.requests()) {
            VERIFY_LACKS(request.body["messages"][0]["content"].toString(), "{{");
            QCOMPARE(request.body["tools"].toArray().size(), 4);
        }
        const QJsonObject provenance = bench.runs()[0].run.provenance;
        QCOMPARE(provenance["prompts_sha256"]["agents/pirate.md"].toString().size(), 64);
        VERIFY_CONTAINS(provenance["sandbox"].toString(), "bubblewrap");

        bench.write("test.dwb.prompts/agents/pirate.md", "Talk like a parrot.");
        VERIFY_CONTAINS(errorOf(planExperiment(*bench.workspace(), experiment)), "with other prompts");
        VERIFY_CONTAINS(must(planResume(*bench.workspace(), "trial")).prompts.text("agents/pirate.md"),
                        "pirate");
    }

    void anAgentThatFillsTheSimulatorsContextIsGraded_data()
    {
        QTest::addColumn<int>("replies");
        QTest::addColumn<QString>("state");
        QTest::newRow("after some replies") << 2 << "graded";
        QTest::newRow("the issue alone does not fit") << 0 << "error";
    }

    void anAgentThatFillsTheSimulatorsContextIsGraded()
    {
        QFETCH(const int, replies);
        QFETCH(const QString, state);
        Bench bench;
        const ScriptedEndpoint agent({calls("message_user", {{"message", "Tell me more?"}})});
        const ScriptedEndpoint user(QList<HttpReply>(replies, says("I do not know."))
                                    << refuses(400, "context_length_exceeded"));
        Experiment experiment = Bench::experiment(agent, user);
        experiment.limits.steps = 6;
        bench.run(experiment);
        const Episode episode = bench.runs()[0].episodes[0];
        QCOMPARE(nameOf(episode.state), state);
        QCOMPARE(must(episode.userReplies), replies);
        QCOMPARE(user.requests().size(), replies + 1);
    }
};

DWB_TEST(DialogueTest)
#include "tst_dialogue.moc"
