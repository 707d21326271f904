#include "agents/agent.h"
#include "agents/scaffolds.h"
#include "base/folders.h"
#include "formats/experiment/prompt_folder.h"
#include "formats/stored/event_json.h"
#include "support/bench.h"

#include <QDirIterator>

using namespace dwb;
using namespace dwb::test;
using Status = DriveResult::Status;

class ResumeTest : public QObject
{
    Q_OBJECT

    // What was said and done, without ids, times and the requests that a kill left unanswered.
    static QStringList storyOf(const QList<Event> &events)
    {
        QStringList story;
        for (const Event &event : events) {
            const QJsonObject json = toJson(event);
            if (!QStringList{"request", "patch"}.contains(json["kind"].toString()))
                story << json["kind"].toString() + ' ' + json["text"].toString()
                             + json["arguments"].toString();
        }
        return story;
    }

    static QString bootMark(Bench &bench)
    {
        return QDirIterator(bench.workspace()->cacheFolder() + "/work", {"boot"}, QDir::Files,
                            QDirIterator::Subdirectories)
            .next();
    }

private slots:
    void theLoopGoesOnFromEveryEvent_data()
    {
        QTest::addColumn<Ending>("ending");
        QTest::newRow("finished") << Ending::Finished;
        QTest::newRow("format errors") << Ending::FormatErrors;
    }

    void theLoopGoesOnFromEveryEvent()
    {
        QFETCH(Ending, ending);
        const QList<HttpReply> replies{streamOf({callDelta(0, "bash", R"({"command": "echo a >>log"})"),
                                                 callDelta(1, "message_user", R"({"message": "Which?"})"),
                                                 callDelta(2, "bash", R"({"command": "echo never >>log"})")},
                                                "tool_calls"),
                                       says("<checklist>word: UNKNOWN</checklist>Really?"),
                                       calls("bash", {{"command", "echo b >>log"}}),
                                       says(""),
                                       calls("nonsense", {}),
                                       ending == Ending::Finished ? finishes() : says("")};
        const ScriptedEndpoint model(
            [&](const SeenRequest &request) { return replies.at(request.repliesSoFar()); });
        const Bench bench;
        const Cancellation never;
        HttpClient network;
        const Agent::Setup setup{
            .instructions = instructionsFor("schema", builtInPrompts(), {}),
            .firstMessage = "Go.",
            .model = {model.endpoint("m")},
            .askUser = [](const QString &) { return event::UserMessage{"Yes.", UserSource::Simulator}; }};
        const auto sandboxes = bench.sandboxes();
        const auto goOn = [&](QList<Event> &events) {
            const auto sandbox = must(sandboxes->create(bench.task(), Network::Off, never));
            const EventSink sink = [&](const Event &event) -> Result<void> {
                events << event;
                return {};
            };
            const Ending reached =
                must(Agent(setup, *sandbox, network, sink, never).run(QList(events))).ending;
            return std::pair(reached, must(runProcess(sandbox->wrap({"cat", "log"}), {}, never)).output);
        };
        QList<Event> whole;
        QCOMPARE(goOn(whole), std::pair(ending, QByteArray("a\nb\n")));

        for (qsizetype length = 1; length <= whole.size(); ++length) {
            QList<Event> events = whole.mid(0, length);
            const QString before = storyOf(events).filter("tool_started").join(' ');
            const QByteArray stillToRun =
                QByteArray(before.contains("echo a") ? "" : "a\n") + (before.contains("echo b") ? "" : "b\n");
            QCOMPARE(goOn(events), std::pair(ending, stillToRun));
            QCOMPARE(storyOf(events), storyOf(whole));
        }
    }

    void shellAndSimulatorRememberAcrossAPause()
    {
        Bench bench;
        const ScriptedEndpoint agent({calls("bash", {{"command", "mkdir deep; cd deep; export WORD='a b'"}}),
                                      says("First?"), refuses(429, "insufficient_quota"),
                                      calls("bash", {{"command", "echo $PWD $WORD"}}), says("Second?"),
                                      finishes()});
        const ScriptedEndpoint user({says("One."), says("Two.")});
        QCOMPARE(bench.run(Bench::experiment(agent, user)).status, Status::Paused);
        QVERIFY(bench.episode().episode.hasOpenAttempt());
        QCOMPARE(bench.resume().status, Status::Complete);

        const QList<SeenRequest> requests = agent.requests();
        QCOMPARE(requests[3].bytes, requests[2].bytes);
        VERIFY_CONTAINS(requests[4].lastMessage(), "The shell was restarted");
        VERIFY_CONTAINS(requests[4].lastMessage(), "/testbed/deep a b");
        VERIFY_CONTAINS(user.requests().last().bytes,
                        R"({"content":"First?","role":"user"},{"content":"One.","role":"assistant"})");
        QCOMPARE(bench.episode().episode.steps, 5);
        QCOMPARE(eventsOf<event::UserCast>(bench.episode().events).size(), 1);
    }

    void onlyACopyThatSurvivedIsUsed_data()
    {
        QTest::addColumn<QString>("mishap");
        QTest::addColumn<bool>("goesOn");
        QTest::newRow("deleted") << "rm -r repo" << false;
        QTest::newRow("environment rebuilt") << "rm -r ../../../environments" << false;
        QTest::newRow("rebooted") << "echo other >boot" << true;
        QTest::newRow("writes lost in a power cut")
            << "echo other >boot; sed -i s/Ahoy/Hello/ repo/greeting.py" << false;
    }

    void onlyACopyThatSurvivedIsUsed()
    {
        QFETCH(QString, mishap);
        QFETCH(bool, goesOn);
        Bench bench;
        int seen = 0;
        const ScriptedEndpoint agent(
            [&](const SeenRequest &request) { return ++seen == 2 ? refuses(402, "Pay.") : solves(request); });
        QCOMPARE(bench.run(Bench::experiment(agent, agent)).status, Status::Paused);
        host(QFileInfo(bootMark(bench)).path(), mishap);
        QCOMPARE(bench.resume().status, Status::Complete);
        const Episode episode = bench.episode().episode;
        QCOMPARE(episode.resolved, true);
        QCOMPARE(episode.attemptId, goesOn ? 1 : 2);
        QCOMPARE(episode.agentSpend.knownUsd, (goesOn ? 2 : 3) * 0.00182);
    }

    void anEmptyAccountNeverCostsTheAttempt()
    {
        Bench bench;
        const HttpReply broke = refuses(402, "Pay.");
        const ScriptedEndpoint agent({editsGreeting("Ahoy"), broke, broke, broke, broke,
                                      refuses(500, "Not now.", "x-should-retry: false\r\n"), finishes()});
        for (int tries = 0; tries < 5; ++tries)
            QVERIFY(bench.run(Bench::experiment(agent, agent)).status != Status::Complete);
        QCOMPARE(bench.resume().status, Status::Complete);
        QCOMPARE(bench.episode().episode.attemptId, 1);
    }

    void aConversationThatAlwaysFailsStartsOverInTheEnd()
    {
        Bench bench;
        const ScriptedEndpoint agent([](const SeenRequest &request) {
            return request.repliesSoFar() == 0 ? solves(request) : refuses(500, "No.");
        });
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.endpoints["coder"].retries = 0;
        for (const bool isKept : {true, true, true, false}) {
            QCOMPARE(bench.run(experiment).status, Status::Failed);
            const Episode episode = bench.episode().episode;
            QCOMPARE(std::tuple(episode.ending, episode.attemptId, episode.hasOpenAttempt()),
                     std::tuple(Ending::InfrastructureError, 1, isKept));
        }
    }
};

DWB_TEST(ResumeTest)
#include "tst_resume.moc"
