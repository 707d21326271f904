#include "base/files.h"
#include "exchange/sharing/redaction.h"
#include "experiments/forks.h"
#include "experiments/launch.h"
#include "experiments/own_agents.h"
#include "formats/experiment/experiment_file.h"
#include "runner/planner.h"
#include "support/bench.h"
#include "support/scripted_judge.h"

#include <QDir>

using namespace dwb;
using namespace dwb::test;

class OwnAgentTest : public QObject
{
    Q_OBJECT

    Experiment experiment(const ScriptedEndpoint &model, const QString &fault = {}) const
    {
        QDir().mkpath(m_bench->path("agent"));
        const QString script =
            m_bench->write("agent/agent.sh", must(readFile(DWB_TEST_SOURCES "/support/acp_agent.sh")));
        Experiment experiment = Bench::experiment(model, m_user);
        experiment.agents = {"tiny"};
        experiment.agentPrograms["tiny"] = {.command = {"/bin/bash", script, "{{base_url}}", fault},
                                            .folders = {m_bench->path("agent")},
                                            .environment = {{"ITS_KEY", "{{api_key}}"}},
                                            .files = {{".config/tiny", "model = {{model}}"}}};
        return experiment;
    }

    const ScriptedEndpoint m_user{{says("Say Ahoy.")}};
    const HttpReply m_edit = says("run sed -i s/Hello/Ahoy/ greeting.py; echo edited");
    std::unique_ptr<Bench> m_bench;

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

    void asksEditsAndIsGradedAndJudged()
    {
        const ScriptedEndpoint model(
            {says("Which word?"), m_edit, says("It says Ahoy now. **[finished]**.")});
        const ScriptedEndpoint judge(judges);
        Experiment wanted = experiment(model);
        wanted.endpoints["j"] = judge.endpoint("j");
        wanted.judge.model = "j";
        QCOMPARE(must(checked(wanted)), wanted);
        QCOMPARE(m_bench->run(wanted).status, DriveResult::Status::Complete);

        const EpisodeDetail detail = m_bench->episode();
        QCOMPARE(detail.episode.problem, "");
        QCOMPARE(std::tuple(detail.episode.resolved, detail.episode.steps, detail.episode.turns),
                 std::tuple(true, 3, 1));
        QCOMPARE(must(detail.episode.agentSpend.total()), 3 * 0.00182);
        QCOMPARE(detail.episode.score(naturalnessRubric), 3);
        QCOMPARE(eventsOf<event::Instructions>(detail.events).value(0).program, "tiny 1.0");
        QCOMPARE(eventsOf<event::AgentMessage>(detail.events).last().text, "It says Ahoy now.");
        QCOMPARE(eventsOf<event::ToolFinished>(detail.events).value(0).output, "edited");
        VERIFY_CONTAINS(model.requests()[0].lastMessage(), "The greeting is wrong.");
        QCOMPARE(m_user.requests().last().lastMessage(), "Which word?");
        QCOMPARE(model.requests()[1].lastMessage(), "Say Ahoy.");
        VERIFY_CONTAINS(errorOf(planFork(*m_bench->workspace(), {detail.episode.id})), "own scaffolds");
    }

    void itGoesOnAfterAReview()
    {
        const ScriptedEndpoint model({says("[finished]"), m_edit, says("Done. [finished]")});
        Experiment wanted = experiment(model);
        wanted.userSettings["review_rounds"] = {{"1"}};
        m_bench->run(wanted);
        const Episode episode = m_bench->episode().episode;
        QCOMPARE(std::tuple(episode.resolvedBeforeReview, episode.resolved), std::tuple(false, true));
        QCOMPARE(model.requests()[1].lastMessage(), "Say Ahoy.");
    }

    void itIsNotToldToCallAToolThatItLacks()
    {
        const ScriptedEndpoint model({says("Which word?"), says("[finished]")});
        Experiment wanted = experiment(model);
        wanted.conditions = {Condition::FirstMessageOnly};
        m_bench->run(wanted);
        VERIFY_CONTAINS(model.requests().last().lastMessage(), "end your last message with [finished]");
    }

    void anExperimentOfAnEarlierReleaseGoesOnAsItBegan()
    {
        const ScriptedEndpoint model({says("Which word?"), says("[finished]")});
        Experiment wanted = experiment(model);
        wanted.conditions = {Condition::FirstMessageOnly};
        // Such an experiment has neither a fingerprint nor a notice for own agents.
        const Plan fresh = must(planExperiment(*m_bench->workspace(), wanted));
        Prompts prompts = fresh.prompts;
        prompts.files.remove("acp/unavailable.md");
        const Plan earlier = must(makePlan(wanted, fresh.suite, fresh.tasks, prompts));
        must(storeLaunch(*m_bench->workspace(), "earlier", earlier, DrivenOn::ThisMachine));

        VERIFY_CONTAINS(must(planExperiment(*m_bench->workspace(), wanted)).warnings.join(' '),
                        "no fingerprint");
        QCOMPARE(m_bench->run(wanted).status, DriveResult::Status::Complete);
        QCOMPARE(model.requests().last().lastMessage(), prompts.text("user/unavailable.md"));
    }

    void theProgramsOwnWarningsAreNoMessage()
    {
        const ScriptedEndpoint model({says("Which word?"), says("Done. [finished]")});
        m_bench->run(experiment(model, "warns"));
        QCOMPARE(m_user.requests().last().lastMessage(), "Which word?");
        QCOMPARE(eventsOf<event::Ended>(m_bench->episode().events).first().detail, "Warning: No metadata.");
    }

    void anAgentBelowTheCurrentFolderIsAccepted()
    {
        const Plan plan = must(planExperiment(*m_bench->workspace(), experiment(m_user)));
        const auto fresh = must(Workspace::open(m_bench->path("fresh.dwb")));
        const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(m_bench->path({}));
        QCOMPARE(errorOf(checkAgentFolders(*fresh, plan)), "(no error)");
    }

    void aProgramThatCouldNotStartIsRefusedBeforehand()
    {
        m_bench->write("mine/agent.sh", "true");
        Plan plan = must(planExperiment(*m_bench->workspace(), experiment(m_user)));
        AgentProgram &program = plan.experiment.agentPrograms.first();
        program.command = QStringList{m_bench->path("mine/agent.sh")};
        program.folders.clear();
        VERIFY_CONTAINS(errorOf(checkAgentFolders(*m_bench->workspace(), plan)), "Add its folder");
        program.folders << m_bench->path("mine");
        VERIFY_CONTAINS(errorOf(checkAgentFolders(*m_bench->workspace(), plan)), "is not executable");
    }

    void aVirtualEnvironmentOnThisComputersPythonIsNoUseInAnImage()
    {
        Experiment wanted = experiment(m_user);
        host(m_bench->path("agent"), "mkdir bin; ln -s /usr/bin/python3 bin/python");
        const auto warnings = [&] {
            return must(planExperiment(*m_bench->workspace(), wanted)).warnings.join(' ');
        };
        VERIFY_LACKS(warnings(), "its own Python");
        wanted.sandbox = "docker";
        VERIFY_CONTAINS(warnings(), "its own Python");
    }

    void withoutTheMarkItEndsOnceItNeitherAsksNorEdits()
    {
        const ScriptedEndpoint model({m_edit, says("I changed it."), says("Anything else?"), says("Good.")});
        m_bench->run(experiment(model));
        const Episode episode = m_bench->episode().episode;
        QCOMPARE(std::tuple(episode.resolved, episode.ending, episode.turns),
                 std::tuple(true, Ending::Finished, 2));
    }

    void onlyTheRelayHasTheKeyAndTheNetwork()
    {
        qputenv("DWB_TEST_KEY", "sk-KEY_MARKER");
        const QString probe = withArgs("run env; cat ~/.config/tiny /proc/*/environ | tr -d '\\0'; true "
                                       "<>/dev/tcp/127.0.0.1/%1; touch %2/new",
                                       QUrl(m_user.url()).port(), m_bench->path("agent"));
        const ScriptedEndpoint model({says(probe), says("[finished]")});
        Experiment wanted = experiment(model);
        wanted.endpoints["coder"].apiKeyEnv = "DWB_TEST_KEY";
        wanted.endpoints["coder"].maxOutputTokens = 77;
        m_bench->run(wanted);
        const SeenRequest request = model.requests().last();
        VERIFY_CONTAINS(request.head, "Bearer sk-KEY_MARKER");
        VERIFY_LACKS(request.head, "Bearer own");
        QCOMPARE(request.body["model"], wanted.endpoints["coder"].model);
        QVERIFY(!request.body.contains("tools"));
        QCOMPARE(request.body[wanted.endpoints["coder"].maxTokensField], 77);
        VERIFY_LACKS(request.bytes, "MARKER");
        for (const char *sign :
             {"ITS_KEY=the-relay", "model = ", "Connection refused", "Read-only file system"})
            VERIFY_CONTAINS(request.lastMessage(), sign);
    }

    void aLimitEndsItWithItsWorkGraded()
    {
        const ScriptedEndpoint model({m_edit});
        Experiment wanted = experiment(model);
        wanted.limits.steps = 2;
        m_bench->run(wanted);
        const Episode episode = m_bench->episode().episode;
        QCOMPARE(std::tuple(episode.resolved, episode.ending, model.requests().size()),
                 std::tuple(true, Ending::StepLimit, 2));
    }

    void aFaultEndsItWithTheCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("crash") << "status 7.\nOut of cheese";
        QTest::newRow("hang") << "The agent hung";
        QTest::newRow("babble") << "not JSON-RPC: Welcome!";
        QTest::newRow("version") << "version 2";
        QTest::newRow("login") << "Log in first";
        QTest::newRow("idle") << "without an answer from its model";
        QTest::newRow("refused") << "No such parameter";
    }

    void aFaultEndsItWithTheCause()
    {
        QFETCH(QString, cause);
        const QString fault = QTest::currentDataTag();
        const ScriptedEndpoint model({refuses(400, "No such parameter")});
        Experiment wanted = experiment(model, fault);
        wanted.agentPrograms["tiny"].idleSeconds = fault == "hang" ? 1 : 60;
        m_bench->run(wanted);
        const Episode episode = m_bench->episode().episode;
        VERIFY_CONTAINS(episode.problem, cause);
        QCOMPARE(episode.ending, Ending::InfrastructureError);
        QVERIFY(!episode.resolved);
        EVENTUALLY(processesWith(m_bench->path("agent")) == 0);
    }

    void anExportLosesItsSecretsButNotItsPlaceholders()
    {
        Experiment given;
        given.agentPrograms["a"] = {.command = {"a"},
                                    .environment = {{"MY_TOKEN", "private"}, {"API_KEY", "{{api_key}}"}},
                                    .files = {{"f", R"({"api_key": "private", "token": "{{api_key}}"})"}}};
        const AgentProgram shared = Redaction({}, {}).definition(given).agentPrograms["a"];
        QCOMPARE(shared.environment.values(), QStringList({"{{api_key}}", "REDACTED"}));
        QCOMPARE(shared.files["f"], R"({"api_key": "REDACTED", "token": "{{api_key}}"})");
    }

    void openHandsIsFoundInItsEnvironment()
    {
        VERIFY_CONTAINS(errorOf(knownAgentIn("openhands", m_bench->path("project"))), "no bin/openhands");
        host(m_bench->path(""), "mkdir -p env/bin base/bin; touch base/bin/python; ln -s "
                                "../../base/bin/python env/bin; install /dev/null env/bin/openhands");
        const AgentProgram program = must(knownAgentIn("openhands", m_bench->path("env")));
        QCOMPARE(program.folders, QStringList({m_bench->path("env"), m_bench->path("base")}));
        QCOMPARE(must(parseAgentPrograms(agentProgramsToToml({{"o", program}})))["o"], program);
    }

    void itsFoldersMustBeAllowedAndHoldNoSecrets()
    {
        const ScriptedEndpoint model({says("[finished]")});
        Experiment wanted = experiment(model);
        const auto exitOf = [&](const QStringList &options) {
            return must(runProcess(m_bench->dwb(QStringList{"run", m_bench->fileOf(wanted)} + options), {},
                                   Cancellation()))
                .exitCode;
        };
        QCOMPARE(exitOf({}), 2);
        QVERIFY(model.requests().isEmpty());
        QCOMPARE(exitOf({"--allow-folder", m_bench->path("agent")}), 0);

        wanted.name = "other";
        wanted.agentPrograms["tiny"].folders << m_bench->task().repoUrl;
        VERIFY_CONTAINS(
            errorOf(prepareDriver(m_bench->workspace(), must(planExperiment(*m_bench->workspace(), wanted)))),
            "would show it");
    }
};

DWB_TEST(OwnAgentTest)
#include "formats/experiment/agent_tables.h"
#include "tst_own_agent.moc"
