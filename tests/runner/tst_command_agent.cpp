#include "base/json.h"
#include "exchange/sharing/merging.h"
#include "exchange/sharing/redaction.h"
#include "experiments/own_agents.h"
#include "formats/experiment/agent_tables.h"
#include "formats/experiment/experiment_file.h"
#include "formats/runs/atif.h"
#include "reading/run_labels.h"
#include "reading/status.h"
#include "store/migrations.h"
#include "support/bench.h"
#include "upkeep/workspaces.h"

using namespace dwb;
using namespace dwb::test;

namespace {

// `post PATH BODY` prints the body of the relay's answer, and `chat MODEL [MESSAGE]` calls a model.
constexpr auto shellClient = R"sh(
post() {
    exec 3<>"/dev/tcp/127.0.0.1/${RELAY##*:}"
    printf 'POST %s HTTP/1.1\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s' "$1" "${#2}" "$2" >&3
    sed '1,/^\r$/d' <&3
}
chat() { post /v1/chat/completions '{"model": "'$1'", "stream": true, "messages": [{"role": "user", "content": "Hi"}'"$2]}"; }
)sh";

} // namespace

class CommandAgentTest : public QObject
{
    Q_OBJECT

    // The script is the agent, and there is no model.
    Experiment running(const QString &script) const
    {
        Experiment experiment = Bench::experiment(m_user, m_user);
        experiment.endpoints.remove("coder");
        experiment.models.clear();
        experiment.agents = {"mine"};
        experiment.agentPrograms["mine"] = {.kind = AgentKind::Command, .command = {"bash", "-c", script}};
        return experiment;
    }

    Experiment calling(const ScriptedEndpoint &model, const QString &script) const
    {
        Experiment experiment = running(shellClient + script);
        experiment.endpoints["coder"] = model.endpoint("coder");
        experiment.models = {"coder"};
        experiment.agentPrograms["mine"].environment = {{"RELAY", "{{origin}}"}};
        return experiment;
    }

    Experiment installed() const
    {
        host(m_bench->path({}), "mkdir -p agent/lib; echo true >agent/lib/run.sh");
        Experiment experiment = running("bash " + m_bench->path("agent/lib/run.sh"));
        experiment.agentPrograms["mine"].folders = {m_bench->path("agent")};
        return experiment;
    }

    EpisodeDetail played(const Experiment &experiment) const
    {
        m_bench->run(experiment);
        return m_bench->episode();
    }

    QString printedBy(const Experiment &experiment) const
    {
        return eventsOf<event::ToolFinished>(played(experiment).events).value(0).output;
    }

    QString refusalOf(const Experiment &experiment) const
    {
        return errorOf(planExperiment(*m_bench->workspace(), experiment, Growth::Allowed));
    }

    const ScriptedEndpoint m_user{{says("Ahoy")}};
    std::unique_ptr<Bench> m_bench;

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

    void itResolvesWithWhatTheUserSays()
    {
        const Episode episode =
            played(running("sed -i s/Hello/$(ask-user Which 'word?')/ greeting.py")).episode;
        QCOMPARE(m_user.requests().last().lastMessage(), "Which word?");
        QCOMPARE(std::tuple(episode.resolved, episode.ending, episode.turns, episode.steps),
                 std::tuple(true, Ending::Finished, 1, 0));
        QCOMPARE(m_bench->runs().first().run.name, "trial/none/mine/dialogue");
    }

    void itsTableSurvivesTheFile()
    {
        Experiment wanted = installed();
        wanted.agentPrograms["mine"].version = "1.2";
        wanted.agentPrograms["mine"].furtherModels = {wanted.userModel};
        wanted.agentPrograms["mine"].files = {{"a/b.txt", "one\ntwo"}};
        QCOMPARE(must(checked(wanted)), wanted);
    }

    void aBadTableIsRefused_data()
    {
        QTest::addColumn<QString>("toml");
        QTest::addColumn<QString>("cause");
        QTest::newRow("one word") << "[command.a]\ncommand = 'a b'" << "list of texts";
        QTest::newRow("no command") << "[command.a]\nversion = '1'" << "command";
        QTest::newRow("key of ACP") << "[command.a]\ncommand = ['a']\nauth_method = 'x'" << "auth_method";
        QTest::newRow("namesakes") << "[acp.a]\ncommand = ['a']\n[command.a]\ncommand = ['a']"
                                   << "another agent";
    }

    void aBadTableIsRefused()
    {
        QFETCH(QString, toml);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf(parseAgentPrograms(toml)), cause);
    }

    void theFirstMessageStaysOneArgument()
    {
        Task task = m_bench->task();
        task.firstMessage = "It's \"wrong\": $(exit 1) {{model}}\n* größer";
        m_bench->import({task});
        Experiment wanted = running("cat; echo \"$0\"");
        wanted.agentPrograms["mine"].command << "{{first_message}}";
        QCOMPARE(printedBy(wanted), task.firstMessage);
    }

    void withoutAPlaceholderTheMessageIsItsInput()
    {
        QCOMPARE(printedBy(running("cat")), "The greeting is wrong.");
    }

    void thePromptSaysHowToAsk()
    {
        Experiment wanted = running("echo \"$0\"");
        wanted.agentPrograms["mine"].command << "{{prompt}}";
        const QString prompt = printedBy(wanted);
        VERIFY_CONTAINS(prompt, "The greeting is wrong.");
        VERIFY_CONTAINS(prompt, "ask-user");
    }

    void aMisspeltPlaceholderIsPointedOut()
    {
        const Plan plan = must(planExperiment(*m_bench->workspace(), running("echo {{first_mesage}}")));
        VERIFY_CONTAINS(plan.warnings.join(' '), "Did you mean {{first_message}}?");
    }

    void askUserIsOnAPathOfItsOwnToo()
    {
        Experiment wanted = running("echo 'Which word?' | ask-user");
        wanted.agentPrograms["mine"].environment = {{"PATH", "/usr/bin:/bin"}};
        QCOMPARE(printedBy(wanted), "Ahoy");
    }

    void anEmptyQuestionIsNoTurn()
    {
        QCOMPARE(printedBy(running("ask-user ' ' 2>/dev/null || echo refused")), "refused");
        QCOMPARE(m_bench->episode().episode.turns, 0);
    }

    void aReplyThatNobodyWaitedForIsNoted()
    {
        // The user answers only once the agent has given up.
        const ScriptedEndpoint user([this](const SeenRequest &) {
            const QString listing = "find . -name gave-up";
            std::ignore = QTest::qWaitFor([&] { return !host(m_bench->path({}), listing).isEmpty(); }, 60000);
            return says("Ahoy");
        });
        Experiment wanted = running("timeout 3 ask-user 'Word?'; touch /tmp/gave-up");
        wanted.endpoints[wanted.userModel] = user.endpoint(wanted.userModel);
        VERIFY_CONTAINS(eventsOf<event::Ended>(played(wanted).events).value(0).detail, "stopped waiting");
    }

    void theResultOfAskingIsExportedWithItsCall()
    {
        const QList<Event> events{event::ToolStarted{{"c1", "bash", "{}"}}, event::AgentMessage{"Word?"},
                                  event::UserMessage{"Ahoy", UserSource::Simulator},
                                  event::ToolFinished{"c1", "Ahoy"}};
        const QJsonValue trajectory = toAtif({}, {.events = events});
        QCOMPARE(trajectory["steps"][0]["observation"]["results"][0]["source_call_id"], "c1");
    }

    void anAbsentUserNamesNoFinishTool()
    {
        Experiment wanted = running("ask-user 'Which word?'");
        wanted.conditions = {Condition::FirstMessageOnly};
        const QString notice = printedBy(wanted);
        VERIFY_CONTAINS(notice, "unavailable");
        VERIFY_LACKS(notice, "finish");
    }

    void itAsksThroughMcpOnStandardInput()
    {
        const QString output = printedBy(running(
            R"(ask-user --mcp <<<'{"jsonrpc": "2.0", "method": "notifications/initialized"}
{"jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": {"name": "ask_user", "arguments": {"message": "Word?"}}}')"));
        QCOMPARE(must(parseJson(output.toUtf8()))["result"]["content"][0]["text"], "Ahoy");
        QCOMPARE(m_user.requests().last().lastMessage(), "Word?");
    }

    void endlessQuestionsMeetTheStepLimit()
    {
        Experiment wanted = running("while true; do ask-user 'And?'; done");
        wanted.limits.steps = 2;
        const Episode episode = played(wanted).episode;
        QCOMPARE(std::tuple(episode.ending, episode.userReplies), std::tuple(Ending::StepLimit, 2));
    }

    void theTimeLimitEndsItWithItsWorkGraded()
    {
        Experiment wanted = running("sed -i s/Hello/Ahoy/ greeting.py; sleep 600");
        wanted.limits.episodeSeconds = 3;
        const Episode episode = played(wanted).episode;
        QCOMPARE(std::tuple(episode.resolved, episode.ending), std::tuple(true, Ending::TimeLimit));
    }

    void workIsGradedWhateverTheExitStatus()
    {
        const EpisodeDetail detail = played(running("sed -i s/Hello/Ahoy/ greeting.py; sleep 600 & exit 3"));
        QCOMPARE(detail.episode.resolved, true);
        VERIFY_CONTAINS(eventsOf<event::Ended>(detail.events).first().detail, "status 3");
    }

    void doingNothingIsUnresolved() { QCOMPARE(played(running("true")).episode.resolved, false); }

    void aFaultIsNotGraded_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("not installed") << "no-such-agent" << "no-such-agent: command not found";
        QTest::newRow("hang") << "sleep 600" << "The agent hung";
        QTest::newRow("never calls") << "echo Log in first" << "Log in first";
        QTest::newRow("refused") << "touch new; chat any" << "No such parameter";
        QTest::newRow("other protocol") << "touch new; post /v1/messages {}" << "speaks openai-chat";
    }

    void aFaultIsNotGraded()
    {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        const ScriptedEndpoint model({refuses(400, "No such parameter")});
        Experiment wanted = calling(model, script);
        wanted.agentPrograms["mine"].idleSeconds = script.startsWith("sleep") ? 1 : 60;
        const Episode episode = played(wanted).episode;
        VERIFY_CONTAINS(episode.problem, cause);
        QCOMPARE(episode.ending, Ending::InfrastructureError);
    }

    void itsModelsToolCallsAreOnRecord()
    {
        const ScriptedEndpoint model({calls("bash", {{"command", "ls"}}), says("Done")});
        const QList<Event> events = played(calling(model, R"sh(
id=$(chat any | sed -n 's/^data: {/{/p' | jq -j '.choices[0].delta.tool_calls[0].id // empty')
chat any ', {"role": "assistant", "tool_calls": [{"id": "'$id'", "type": "function", "function": {"name": "bash", "arguments": "{}"}}]},
    {"role": "tool", "tool_call_id": "'$id'", "content": "greeting.py"}')sh"))
                                        .events;
        QCOMPARE(eventsOf<event::ToolStarted>(events).value(0).call.name, "bash");
        QCOMPARE(eventsOf<event::ToolFinished>(events).value(0).output, "greeting.py");
    }

    void eachNamedModelIsServedAtItsOwnPrice()
    {
        const ScriptedEndpoint big({says("Big")});
        const ScriptedEndpoint small({says("Small")});
        Experiment wanted = calling(big, "chat {{model}}; chat cheap; chat small-1");
        wanted.endpoints["cheap"] = small.endpoint("cheap");
        wanted.endpoints["cheap"].model = "small-1";
        wanted.endpoints["cheap"].prices = Prices();
        wanted.agentPrograms["mine"].furtherModels = {"cheap"};
        const Episode episode = played(wanted).episode;
        QCOMPARE(std::tuple(big.requests().size(), small.requests().size()), std::tuple(1, 2));
        QCOMPARE(small.requests().first().body["model"], "small-1");
        QCOMPARE(must(episode.agentSpend.total()), 0.00182);
    }

    void amongSeveralModelsAnUnlistedOneIsRefused()
    {
        const ScriptedEndpoint model({says("Hello")});
        Experiment wanted = calling(model, "chat " + running({}).userModel);
        wanted.endpoints["cheap"] = model.endpoint("cheap");
        wanted.agentPrograms["mine"].furtherModels = {"cheap"};
        VERIFY_CONTAINS(played(wanted).episode.problem, "It serves: coder, cheap.");
        QCOMPARE(model.requests().size(), 0);
    }

    void aFurtherModelMustBeAnEndpoint()
    {
        Experiment wanted = running("true");
        wanted.agentPrograms["mine"].furtherModels = {"cheap"};
        VERIFY_CONTAINS(refusalOf(wanted), "command.mine.models");
    }

    void aChangedAgentIsRefusedUnderItsOldName_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("isRefused");
        QTest::newRow("edited") << "echo 'exit' >lib/run.sh" << true;
        QTest::newRow("added") << "touch .settings" << true;
        QTest::newRow("renamed") << "mv lib/run.sh lib/go.sh" << true;
        QTest::newRow("linked") << "ln -s nowhere lib/link" << true;
        QTest::newRow("written again") << "rm lib/run.sh; echo true >lib/run.sh" << false;
        QTest::newRow("byproducts") << "mkdir .git lib/__pycache__; touch .git/a lib/__pycache__/a" << false;
    }

    void aChangedAgentIsRefusedUnderItsOldName()
    {
        QFETCH(QString, change);
        QFETCH(bool, isRefused);
        const Experiment wanted = installed();
        m_bench->run(wanted);
        host(m_bench->path("agent"), change);
        VERIFY_CONTAINS(refusalOf(wanted), isRefused ? "\"mine\" has changed" : "(no error)");
    }

    void aChangedAgentIsNotResumed()
    {
        m_bench->run(installed());
        host(m_bench->path("agent"), "touch new");
        const Plan plan = must(planContinuation(*m_bench->workspace(), "trial"));
        VERIFY_CONTAINS(errorOf(prepareDriver(m_bench->workspace(), plan)), "has changed");
    }

    void theFingerprintOutlastsAChangeOfSettings()
    {
        Experiment wanted = installed();
        m_bench->run(wanted);
        ++wanted.workers;
        m_bench->run(wanted);
        host(m_bench->path("agent"), "touch new");
        VERIFY_CONTAINS(refusalOf(wanted), "has changed");
    }

    void anAgentThatChangesDuringItsRunPlaysNoMore()
    {
        const ScriptedEndpoint user([this](const SeenRequest &) {
            m_bench->write("agent/new", "x");
            return says("Ahoy");
        });
        Experiment wanted = installed();
        wanted.endpoints[wanted.userModel] = user.endpoint(wanted.userModel);
        wanted.agentPrograms["mine"].command = {"ask-user", "Word?"};
        wanted.repeats = 2;
        wanted.workers = 1;
        m_bench->run(wanted);
        QCOMPARE(user.requests().size(), 1);
        VERIFY_CONTAINS(m_bench->episode(0, 1).episode.problem, "has changed");
    }

    void runsOfAnotherFingerprintAreMergedApart()
    {
        must(prepareDriver(m_bench->workspace(), must(planExperiment(*m_bench->workspace(), installed()))));
        // A colleague has added a run of the same name, with other files.
        const QString theirs = m_bench->path("theirs.dwb");
        must(copyWorkspace(m_bench->workspace()->path(), theirs));
        must(must(openWorkspace(theirs))->write([](Database &database) {
            return database.execute("UPDATE runs SET key = 'added there', provenance = json_set(provenance, "
                                    "'$.agent_sha256[0]', 'other')");
        }));
        VERIFY_CONTAINS(must(mergeWorkspace(*m_bench->workspace(), theirs)).warnings.join(' '),
                        "agent_sha256");
    }

    void miniSweAgentIsFoundInItsEnvironment()
    {
        host(m_bench->path({}), "mkdir -p env/bin; install /dev/null env/bin/mini");
        const AgentProgram program = must(knownAgentIn("mini-swe-agent", m_bench->path("env")));
        QCOMPARE(program.kind, AgentKind::Command);
        QCOMPARE(program.command.first(), m_bench->path("env/bin/mini"));
    }

    void aVersionStandsInForTheFingerprint()
    {
        Experiment wanted = installed();
        wanted.agentPrograms["mine"].version = "1";
        m_bench->run(wanted);
        host(m_bench->path("agent"), "touch log.txt");
        QCOMPARE(refusalOf(wanted), "(no error)");
        wanted.agentPrograms["mine"].version = "2";
        VERIFY_CONTAINS(refusalOf(wanted), "another version of the agent \"mine\"");
    }

    void exportedProvenanceLosesItsSecrets()
    {
        const AgentProgram program{.command = {"a"}, .environment = {{"MY_TOKEN", "private"}}};
        const QJsonValue shared = Redaction({}, {}).object({{"command", toJson(program)}});
        QCOMPARE(shared["command"]["environment"]["MY_TOKEN"], "REDACTED");
    }

    void anAgentThatTakesCommandsFromTextIsNotSaidToLackTools()
    {
        const ScriptedEndpoint model({says("Run: sed -i s/Hello/Ahoy/ greeting.py")});
        QCOMPARE(played(calling(model, "chat coder")).episode.steps, 1);
        const Workspace &workspace = *m_bench->workspace();
        const ExperimentOverview overview = must(loadOverview(workspace, *must(workspace.reader()), "trial"));
        QCOMPARE(healthWarningsOf(overview), QStringList());
    }

    void anAgentWithoutAModelIsLabelledByItsName()
    {
        m_bench->run(running("ask-user Which"));
        QCOMPARE(runLabels({m_bench->runs().first().run}, true), QStringList{"mine"});
    }
};

DWB_TEST(CommandAgentTest)
#include "tst_command_agent.moc"
