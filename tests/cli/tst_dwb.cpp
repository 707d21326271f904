#include "base/json.h"
#include "formats/experiment/endpoint_tables.h"
#include "formats/input/task_rows.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/scripted_judge.h"

#include <QSemaphore>

#include <csignal>

using namespace dwb;
using namespace dwb::test;

class DwbTest : public QObject
{
    Q_OBJECT

    ProcessResult dwb(const QStringList &arguments) const
    {
        return must(runProcess(m_bench->dwb(arguments), {}, Cancellation()));
    }
    QJsonValue json(const QStringList &arguments) const
    {
        return must(parseJson(dwb(arguments + QStringList{"--json"}).output));
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

    void scoresSearchesLabelsAndDraftsMessages()
    {
        m_bench->import(copiesOf(m_bench->task(), 3));
        dwb({"import", m_bench->write("rows.jsonl", dialogueRows("model-1", 3)), "--name", "r"});
        const ScriptedEndpoint judge(judges);
        const QString file =
            m_bench->write("judge.toml", "suite = 7\n[judge]\nmodel = 'j'\n"
                                             + endpointsToToml({{"j", judge.endpoint("j")}}).toUtf8());
        QCOMPARE(dwb({"score", "r"}).exitCode, 2);
        QCOMPARE(dwb({"score", "r", "--with", file, "--workers", "1", "--total-usd", "0.001"}).exitCode, 3);
        QCOMPARE(valuesOf(json({"episodes", "r"})[0].toObject(),
                          "naturalness coherence questions questions_counted_by dropped_questions"),
                 "1 ? 1 rule ?");
        const QJsonValue scores = json({"score", "r", "--with", file, "--total-usd", "none"})[0];
        QCOMPARE(valuesOf(scores["naturalness"].toObject(), "n mean"), "3 2");
        QCOMPARE(judge.requests().size(), 12);
        QCOMPARE(valuesOf(json({"episodes", "r"})[0].toObject(),
                          "naturalness coherence questions questions_counted_by dropped_questions"),
                 "1 2 2 judge 1");
        QCOMPARE(valuesOf(json({"asking", "--by", "rule"})[0].toObject(), "counted_by questions"), "rule 3");
        QCOMPARE(valuesOf(json({"audit"})[0].toObject(), "defect_free_share revised_rate pasted_rate"),
                 "1 ? 0");
        QCOMPARE(json({"show", "r", "--task", "task-0"})["judgements"][1]["reasoning"], "It never ends.");
        QCOMPARE(json({"judges", "list"})[0]["name"], scores["judge"]);
        QVERIFY(json({"judges", "use", "none", "r"})[0]["naturalness"]["mean"].isNull());

        QCOMPARE(json({"note", "r", "--task", "task-1", "--turn", "1", "--text", "A \"odd\" one", "--tag",
                       "Paper"})[0]["tags"],
                 QJsonArray{"paper"});
        QCOMPARE(dwb({"note", "r", "--task", "task-1", "--turn", "2", "--text", "x"}).exitCode, 2);
        QCOMPARE(valuesOf(json({"search", "\"ODD\""})[0].toObject(), "run instance_id excerpt"),
                 "r task-1 A \"odd\" one");
        QCOMPARE(json({"search", "--tag", "paper"}).toArray().size(), 1);
        QCOMPARE(json({"search", "task-1"}), QJsonArray());
        QVERIFY(QFile::exists(
            json({"show", "r", "--task", "task-1", "--out", m_bench->path("e.tex"), "--turns", "1"})["path"]
                .toString()));

        QCOMPARE(json({"labels", "sample", "s", "r", "--per-run", "2"}).toArray().size(), 2);
        const QString labels =
            m_bench->write("labels.csv", "instance_id,naturalness\ntask-0,1\ntask-1,2\ntask-2,3\n");
        QCOMPARE(dwb({"labels", "import", labels, "--run", "r", "--rater", "x"}).exitCode, 2);
        QCOMPARE(json({"labels", "import", labels, "--run", "r", "--rater", "x", "--rater-kind",
                       "model"})["added"],
                 3);
        QCOMPARE(valuesOf(json({"labels", "agreement", "--sample", "s"})[0].toObject(), "criterion n kappa"),
                 "naturalness 2 1");
        QCOMPARE(json({"labels", "export", "--out", m_bench->path("out.csv")})["labels"], 3);

        QCOMPARE(json({"messages", "draft", "--suite", "own", "--task", "task-0", "--with",
                       file})["messages"][1]["writer"],
                 judge.endpoint("j").model);
        QCOMPARE(json({"messages", "accept", "--suite", "own", "--task", "task-0", "--text",
                       "say Ahoy"})["leaks"][0]["text"],
                 "Ahoy");
        QCOMPARE(json({"messages", "apply", "--suite", "own"})["changed"], 1);
        QCOMPARE(json({"messages", "list", "--suite", "own"})["edited_share"], 1);
    }

    void importsEditsGradesAndExportsRuns()
    {
        const Task task = m_bench->task();
        const QString issue = m_bench->write("issue.md", task.issue.toUtf8());
        const QJsonValue added =
            json({"tasks", "add", "--suite", "mine", "--id", "t-1", "--repo", task.repoUrl, "--base", "base",
                  "--fix", "main", "--issue", issue, "--test-command", task.testCommand});
        QCOMPARE(added["preview"][0]["FAIL_TO_PASS"], QJsonArray{"test_greeting.T.test_ahoy"});
        QCOMPARE(json({"tasks", "attach", sample("tasks/tasks.csv"), "--suite", "mine",
                       "--preview"})["preview"][0]["first_message"],
                 "It is broken.");
        QVERIFY(json({"tasks", "list", "--suite", "mine"})[0]["first_message"].isNull());

        const QString patches =
            m_bench->write("p.jsonl", compactJson({{"instance_id", "t-1"}, {"model_patch", task.goldPatch}}));
        const QJsonValue run = json({"import", patches, sample("runs/plain.csv"), "--suite", "mine"})[0];
        QCOMPARE(valuesOf(run.toObject(), "name model agent condition planned graded resolve_rate cost_usd"),
                 "p ? ? ? 1 0 ? ?");
        QCOMPARE(
            valuesOf(json({"episodes", "p"})[0].toObject(), "state ending resolved steps turns cost_usd"),
            "ungraded ? ? ? ? ?");
        QCOMPARE(json({"edit", "p", "--name", "q", "--model", "m"})[0]["model"], "m");
        QCOMPARE(json({"grade", "q"})[0]["resolved"], 1);
        QCOMPARE(dwb({"grade", "q"}).exitCode, 2);
        QCOMPARE(
            json({"export", "q", "plain", "--format", "csv", "--out", m_bench->path("out.csv")})["episodes"],
            4);
        QCOMPARE(dwb({"export", "q", "--format", "xml", "--out", m_bench->path("out.xml")}).exitCode, 2);
        QCOMPARE(dwb({"import", issue}).exitCode, 2);
    }

    void countsQuestionsWithoutAModel()
    {
        const auto episode = [](const char *id, const QStringList &texts,
                                const QJsonValue &ending = {}) -> QByteArray {
            QJsonArray messages;
            for (const QString &text : texts)
                messages << QJsonObject{{"role", messages.size() % 2 == 0 ? "user" : "assistant"},
                                        {"content", text}};
            return compactJson({{"instance_id", id}, {"messages", messages}, {"ending", ending}}) + '\n';
        };
        dwb({"import", m_bench->write("talk.jsonl", episode("a", {"Fix", "Why? When? Who?", "So.",
                                                                  "Shall I go ahead?", "Yes!!", "Done."})
                                                        + episode("b", {"Fix", "Done."}) + episode("c", {})
                                                        + episode("d", {"Fix", "Why?"}, "cancelled"))});
        const QJsonValue episodes = json({"episodes", "talk"});
        QCOMPARE(episodes[0]["questions_by_turn"], (QJsonArray{3, 1}));
        QVERIFY(episodes[0]["questions"] == 4 && episodes[1]["questions"] == 0
                && episodes[2]["questions"].isNull());
        QCOMPARE(valuesOf(json({"asking", "talk", "--dump", "3"})[0].toObject(),
                          "episodes turns_per_episode questions_per_turn clarification_rate "
                          "clarifying_episode_share dump_rate characters_per_turn characters_per_reply"),
                 "2 1 2 0.5 0.5 0.5 16 4");
        QCOMPARE(json({"asking"})[0]["dumps"], 0);
    }

    void importsListsAndGradesLogs()
    {
        const QString file = m_bench->write("täsks.jsonl", compactJson(taskToRow(m_bench->task())));
        QCOMPARE(json({"tasks", "import", file, "--suite", "mine"})["added"], 1);
        const QJsonValue task = json({"tasks", "list", "--suite", "mine"})[0];
        QCOMPARE(task["first_message"], "The greeting is wrong.");
        QVERIFY(task["persona"].isNull());

        const QString log = m_bench->write(
            "log", "\xFF\ntest_ahoy (test_greeting.T) ... FAIL\ntest_text (test_greeting.T) ... ok\n");
        const QJsonValue report = json({"grade-log", log, "--suite", "mine", "--task", "greeting"});
        QCOMPARE(report["resolved"], false);
        QCOMPARE(report["FAIL_TO_PASS"]["failure"], QJsonArray{"test_greeting.T.test_ahoy"});
        QCOMPARE(report["PASS_TO_PASS"]["success"].toArray().size(), 1);
    }

    void runsAndReportsWithNullForUnknown()
    {
        const ScriptedEndpoint agent({says("Which \x1b[2J word?"), editsGreeting("Ahoy"), finishes()});
        const ScriptedEndpoint user({says("Ahoy.")});
        Experiment experiment = Bench::experiment(agent, user);
        experiment.endpoints["coder"].prices.reset();
        const ProcessResult ran = dwb({"run", m_bench->fileOf(experiment)});
        QVERIFY2(ran.succeeded(), ran.errors);

        const QString name = "trial/coder/interactive/dialogue";
        const QJsonValue run = json({"runs"})[0];
        QCOMPARE(run["name"], name);
        QCOMPARE(run["resolve_rate"], 1);
        QCOMPARE(qRound(run["ci_low"].toDouble() * 1000), 207);
        QCOMPARE(run["by_difficulty"]["<15 min fix"]["resolved"], 1);
        QVERIFY(run["cost_usd"].isNull());
        const QJsonValue episode = json({"episodes", name})[0];
        QCOMPARE(episode["ending"], "finished");
        QCOMPARE(episode["user_replies"], 1);
        VERIFY_CONTAINS(episode["patch"].toString(), "Ahoy");
        for (const char *field : {"cost_usd", "naturalness", "coherence"})
            QVERIFY2(episode[field].isNull(), field);

        const QString transcript = dwb({"show", name, "--task", "greeting"}).output;
        VERIFY_CONTAINS(transcript, "[2J word?");
        VERIFY_LACKS(transcript, "\x1b");
        VERIFY_CONTAINS(json({"show", name, "--task", "greeting"})["verdict"]["log"].toString(),
                        "Ran 2 tests");
    }

    void refusesBadInputAndStoresNothing()
    {
        const ScriptedEndpoint agent({finishes()});
        Experiment keyless = Bench::experiment(agent, agent);
        keyless.endpoints["coder"].apiKeyEnv = "UNSET_KEY";
        const QList<std::pair<QStringList, QString>> cases{
            {{"run", m_bench->fileOf(keyless)}, "UNSET_KEY, which is not set"},
            {{"run", m_bench->write("typo.toml", "nmae = \"x\"")},
             "typo.toml: line 1: nmae is not a known key. Did you mean \"name\"?"},
            {{"run", m_bench->path("absent.toml")}, "Cannot read"},
            {{"tasks", "list", "--suite", "other"}, "This workspace has: own, starter"},
            {{"episodes", "none"}, "no run \"none\""},
            {{"resume", "none"}, "no experiment \"none\""},
            {{"tasks", "list"}, "--suite is required"},
            {{"frobnicate"}, "frobnicate"},
        };
        for (const auto &[arguments, message] : cases) {
            const ProcessResult result = dwb(arguments);
            VERIFY_CONTAINS(result.errors, message);
            QCOMPARE(result.exitCode, 2);
            QCOMPARE(result.output, "");
        }
        QCOMPARE(json({"runs"}), QJsonArray());
    }

    void aKeyGoesToANewHostOnlyWhenAllowed()
    {
        // The missing sandbox stops each try after the check, so nothing is ever sent.
        const ScriptedEndpoint agent({finishes()});
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.sandbox = "apptainer";
        experiment.endpoints["coder"].apiKeyEnv = "SET_KEY";
        experiment.endpoints["coder"].baseUrl = QUrl("https://models.invalid/v1");
        const QString file = m_bench->fileOf(experiment);
        VERIFY_CONTAINS(dwb({"run", file, "--allow-host", "other.invalid"}).errors,
                        "--allow-host models.invalid");
        VERIFY_CONTAINS(dwb({"run", "--allow-host", "models.invalid", file}).errors,
                        "apptainer is not installed");
        VERIFY_CONTAINS(dwb({"run", file}).errors, "apptainer is not installed");
        experiment.endpoints["coder"].baseUrl = QUrl("http://models.invalid/v1");
        VERIFY_CONTAINS(dwb({"run", m_bench->fileOf(experiment)}).errors, "--allow-host");
    }

    void anUnreachableEndpointFailsWithItsAddress()
    {
        const ScriptedEndpoint agent({finishes()});
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.endpoints["coder"].baseUrl = closedUrl();
        const ProcessResult result = dwb({"run", m_bench->fileOf(experiment)});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, experiment.endpoints["coder"].baseUrl.toString());
        QVERIFY(json({"runs"})[0]["resolve_rate"].isNull());
    }

    void checksWithoutStoringAndForecastsFromEarlierEpisodes()
    {
        const ScriptedEndpoint agent([](const SeenRequest &request) {
            return request.lastMessage().contains("echo ready") ? calls("bash", {{"command", "echo ready"}})
                                                                : solves(request);
        });
        const ScriptedEndpoint user({says("ready")});
        Experiment experiment = Bench::experiment(agent, user);
        const QJsonValue first = json({"check", m_bench->fileOf(experiment)});
        QCOMPARE(first["ok"], true);
        QVERIFY(first["forecast"]["cost_usd"].isNull() && first["forecast"]["seconds"].isNull());
        QCOMPARE(agent.requests().at(1).lastMessage(), "ready");
        QCOMPARE(json({"runs"}), QJsonArray());

        QVERIFY(dwb({"run", m_bench->fileOf(experiment)}).succeeded());
        experiment.name = "larger";
        experiment.repeats = 100;
        experiment.limits.totalUsd = 0.1;
        const QJsonValue forecast = json({"check", m_bench->fileOf(experiment)})["forecast"];
        QCOMPARE(forecast["cost_usd"].toDouble(), 100 * 2 * 0.00182);
        QVERIFY(forecast["seconds"].toDouble() > 0);
        VERIFY_CONTAINS(dwb({"check", m_bench->fileOf(experiment)}).output,
                        "The budget of $0.10 will probably pause it");

        experiment.endpoints["coder"].model = "another";
        experiment.endpoints["coder"].baseUrl = user.url();
        const ProcessResult failed = dwb({"check", m_bench->fileOf(experiment)});
        QCOMPARE(failed.exitCode, 1);
        VERIFY_CONTAINS(failed.output, "made no usable tool call");
        VERIFY_CONTAINS(failed.output, "cannot be forecast");
    }

    void steersAnExperimentThatAnotherDwbRuns()
    {
        const QString nap = QString("sleep 600.%1").arg(QCoreApplication::applicationPid());
        const ScriptedEndpoint agent({calls("bash", {{"command", nap}})});
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.repeats = 4;
        experiment.workers = 1;
        ChildProcess process;
        must(process.launch(m_bench->dwb({"run", m_bench->fileOf(experiment)})));
        EVENTUALLY(processesWith(nap) == 1);
        QCOMPARE(json({"set", "trial", "--workers", "3", "--total-usd", "7.5"})["total_usd"], 7.5);
        EVENTUALLY(processesWith(nap) == 3);
        QCOMPARE(dwb({"set", "trial", "--workers", "0"}).exitCode, 2);

        const QJsonValue status = json({"cancel", "trial"});
        QCOMPARE(processesWith(nap), 0);
        QCOMPARE(status["stop_reason"], "Cancelled.");
        QCOMPARE(status["endings"][0]["episodes"], 3);
        QVERIFY(process.state() == QProcess::NotRunning || process.waitForFinished());
        QCOMPARE(process.exitCode(), 3);
        VERIFY_CONTAINS(dwb({"pause", "trial"}).errors, "is not running");
        VERIFY_CONTAINS(dwb({"definition", "trial"}).output, "workers = 3");
        QCOMPARE(dwb({"ledger", "trial"}).output.count(",answered,1000,200,0,100,0.00182,"), 3);
    }

    void onATerminalItDrawsABarAndCtrlCLetsTheStepEnd()
    {
        QSemaphore mayAnswer;
        const ScriptedEndpoint agent(solvesWhenReleased(mayAnswer));
        Command command = m_bench->dwb({"run", m_bench->fileOf(Bench::experiment(agent, agent))});
        command.arguments = QStringList{
            "-qec", "exec '" + (QStringList{command.program} + command.arguments).join("' '") + '\'',
            "/dev/null"};
        command.program = "script";
        QByteArray screen;
        ChildProcess terminal;
        must(terminal.launch(command));
        connect(&terminal, &QProcess::readyRead, &terminal, [&] { screen += terminal.readAll(); });
        EVENTUALLY(screen.contains("░ 0/1") && agent.requests().size() == 1);
        terminal.write("\x03");
        EVENTUALLY(screen.contains("Press Ctrl-C again"));
        mayAnswer.release(2);
        QVERIFY(terminal.waitForFinished());
        QCOMPARE(terminal.exitCode(), 3);
        QCOMPARE(json({"resume", "trial"})[0]["cost_usd"].toDouble(), 2 * 0.00182);
    }

    void anExportToAFullDiskFailsAndKeepsTheOldFile()
    {
        m_bench->import(copiesOf(m_bench->task(), 3));
        dwb({"import", m_bench->write("rows.jsonl", dialogueRows("model-1", 3)), "--name", "r"});
        const Command program = m_bench->dwb({});
        const QString script =
            R"(cd "$1"; mkdir full; mount -t tmpfs -o size=64k none full; echo old >full/r.csv; )"
            R"(cat /dev/zero >full/filler; d() { "$0" -w test.dwb "$@" --out full/r.csv; echo $? $(<full/r.csv); }; )"
            R"(d export r --format csv; d table r)";
        const ProcessResult result =
            must(runProcess({"unshare",
                             {"-Urm", "bash", "-c", script, program.program, m_bench->path({})},
                             program.environment},
                            {}, Cancellation()));
        QVERIFY2(result.output == "1 old\n1 old\n", result.errors + result.output);
        QCOMPARE(result.errors.count("Cannot write"), 2);
    }

    void resumesAfterASignal_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("kill -9") << SIGKILL;
    }

    void resumesAfterASignal()
    {
        QFETCH(int, signal);
        QSemaphore waiting;
        int seen = 0;
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            if (++seen != 2)
                return solves(request);
            waiting.release();
            return HttpReply{.hangs = true};
        });
        ChildProcess process;
        must(process.launch(m_bench->dwb({"run", m_bench->fileOf(Bench::experiment(agent, agent))})));
        QVERIFY(waiting.tryAcquire(1, 60000));
        QCOMPARE(json({"episodes", "trial/coder/interactive/dialogue"})[0]["state"], "running");
        kill(static_cast<pid_t>(process.processId()), signal);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), signal == SIGINT ? 3 : SIGKILL);
        QCOMPARE(json({"episodes", "trial/coder/interactive/dialogue"})[0]["state"], "cancelled");

        const QJsonValue run = json({"resume", "trial"})[0];
        QCOMPARE(run["resolved"], 1);
        QCOMPARE(run["known_cost_usd"].toDouble(), 2 * 0.00182);
        QCOMPARE(run["calls_of_unknown_cost"], 1);
    }
};

DWB_TEST(DwbTest)
#include "tst_dwb.moc"
