#include "formats/experiment_file.h"
#include "formats/json.h"
#include "formats/task_rows.h"
#include "support/bench.h"

#include <QSemaphore>

#include <csignal>

using namespace dwb;
using namespace dwb::test;

class DwbTest : public QObject
{
    Q_OBJECT

    // With no display, no locale and no key but this one.
    Command command(const QStringList &arguments) const
    {
        Command program{qEnvironmentVariable("DWB_PROGRAM"),
                        QStringList{"-w", m_bench->path("test.dwb")} + arguments};
        program.environment.insert("PATH", "/usr/bin:/bin");
        program.environment.insert("HOME", m_bench->path("home"));
        program.environment.insert("SET_KEY", "sk-test");
        return program;
    }

    ProcessResult dwb(const QStringList &arguments) const
    {
        return must(runProcess(command(arguments), {}, Cancellation()));
    }
    QJsonValue json(const QStringList &arguments) const
    {
        return must(parseJson(dwb(arguments + QStringList{"--json"}).output));
    }

    QString fileOf(const Experiment &experiment)
    {
        m_bench->workspace();
        return m_bench->write("trial.toml", experimentToToml(experiment).toUtf8());
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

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
        const ProcessResult ran = dwb({"run", fileOf(experiment)});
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
        for (const char *field : {"cost_usd", "questions", "naturalness", "coherence"})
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
            {{"run", fileOf(keyless)}, "UNSET_KEY, which is not set"},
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
        const QString file = fileOf(experiment);
        VERIFY_CONTAINS(dwb({"run", file, "--allow-host", "other.invalid"}).errors,
                        "--allow-host models.invalid");
        VERIFY_CONTAINS(dwb({"run", "--allow-host", "models.invalid", file}).errors,
                        "no \"apptainer\" sandbox");
        VERIFY_CONTAINS(dwb({"run", file}).errors, "no \"apptainer\" sandbox");
        experiment.endpoints["coder"].baseUrl = QUrl("http://models.invalid/v1");
        VERIFY_CONTAINS(dwb({"run", fileOf(experiment)}).errors, "--allow-host");
    }

    void anUnreachableEndpointFailsWithItsAddress()
    {
        const ScriptedEndpoint agent({finishes()});
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.endpoints["coder"].baseUrl = closedUrl();
        const ProcessResult result = dwb({"run", fileOf(experiment)});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, experiment.endpoints["coder"].baseUrl.toString());
        QVERIFY(json({"runs"})[0]["resolve_rate"].isNull());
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
                return request.repliesSoFar() == 0 ? editsGreeting("Ahoy") : finishes();
            waiting.release();
            return HttpReply{.hangs = true};
        });
        ChildProcess process;
        must(process.launch(command({"run", fileOf(Bench::experiment(agent, agent))})));
        QVERIFY(waiting.tryAcquire(1, 60000));
        QCOMPARE(json({"episodes", "trial/coder/interactive/dialogue"})[0]["state"], "running");
        kill(static_cast<pid_t>(process.processId()), signal);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), signal == SIGINT ? 3 : SIGKILL);
        QCOMPARE(json({"episodes", "trial/coder/interactive/dialogue"})[0]["state"], "cancelled");

        const QJsonValue run = json({"resume", "trial"})[0];
        QCOMPARE(run["resolved"], 1);
        QCOMPARE(run["known_cost_usd"].toDouble(), 3 * 0.00182);
        QCOMPARE(run["calls_of_unknown_cost"], 1);
    }
};

QTEST_GUILESS_MAIN(DwbTest)
#include "tst_dwb.moc"
