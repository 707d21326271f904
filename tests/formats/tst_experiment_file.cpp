#include "formats/experiment/experiment_file.h"
#include "support/checks.h"

#include <rapidcheck.h>

using namespace dwb;
using namespace dwb::test;

namespace {

QString minimal(const QString &more = {})
{
    return "name = \"pilot\"\nsuite = \"starter\"\nagents = [\"gold\"]\n" + more;
}

QString withEndpoint(const QString &more)
{
    return minimal("[endpoints.m]\nbase_url = \"http://127.0.0.1:8080/v1\"\nmodel = \"id\"\n" + more);
}

} // namespace

class ExperimentFileTest : public QObject
{
    Q_OBJECT

private slots:
    void hasTheDocumentedDefaults()
    {
        const Experiment experiment = must(parseExperiment(minimal()));
        QCOMPARE(experiment.conditions, QList{Condition::Dialogue});
        QCOMPARE(experiment.limits.steps, 100);
        QCOMPARE(experiment.limits.outputCharacters, 30000);
        QVERIFY(experiment.selfRevision);
    }

    void freeIsNotUnknown()
    {
        QVERIFY(!must(parseExperiment(withEndpoint({}))).endpoints["m"].prices);
        const auto prices = [](const QString &table) {
            return must(
                must(parseExperiment(withEndpoint("usd_per_million = " + table))).endpoints["m"].prices);
        };
        QCOMPARE(prices("{ input = 0, output = 0 }"), Prices());
        QCOMPARE(prices("{ input = 2, output = 8.5 }"), (Prices{2, 2, 8.5}));
    }

    void namesCauseAndPlace_data()
    {
        QTest::addColumn<QString>("toml");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << minimal("repeats = = 2") << "line 4: not valid TOML";
        QTest::newRow("unknown") << minimal("wrokers = 2")
                                 << "line 4: wrokers is not a known key. Did you mean \"workers\"?";
        QTest::newRow("misspelt required") << minimal().replace("suite", "suit") << "Did you mean \"suite\"?";
        QTest::newRow("nested") << minimal("[limits]\nstep = 2")
                                << "line 5: limits.step is not a known key. Did you mean \"steps\"?";
        QTest::newRow("missing") << "name = \"x\"" << "suite is required";
        QTest::newRow("type") << minimal("repeats = \"2\"") << "line 4: repeats must be a whole number";
        QTest::newRow("range") << minimal("workers = 0") << "workers must be from 1";
        QTest::newRow("no tasks") << minimal("tasks = []") << "tasks must not be empty";
        QTest::newRow("twice") << minimal(R"(tasks = ["a", "a"])") << "lists \"a\" twice";
        QTest::newRow("condition") << minimal(R"(conditions = ["dialog"])") << "Did you mean \"dialogue\"?";
        QTest::newRow("model") << minimal(R"(models = ["big"])") << "no [endpoints.big]";
        QTest::newRow("slash") << minimal().replace("pilot", "a/b")
                               << "line 1: name becomes part of run names";
        QTest::newRow("url") << withEndpoint({}).replace("http://", "")
                             << "line 5: endpoints.m.base_url must be an address";
        QTest::newRow("password") << withEndpoint({}).replace("//", "//me:sk-secret@")
                                  << "must not hold a user name";
        QTest::newRow("key") << withEndpoint("api_key_env = \"sk-secret\"") << "not the key itself";
        QTest::newRow("half a price")
            << withEndpoint("usd_per_million = { input = 1 }") << "usd_per_million.output is required";
        QTest::newRow("nan") << minimal("[limits]\ntotal_usd = nan") << "total_usd must be a number";
    }

    void namesCauseAndPlace()
    {
        QFETCH(QString, toml);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf(parseExperiment(toml)), message);
        VERIFY_LACKS(errorOf(parseExperiment(toml)), "sk-secret");
    }

    void survivesWritingAndReading()
    {
        QVERIFY(rc::check([](const std::string &text, bool flag) {
            const QString awkward = "\"\\ é" + QString::fromLatin1(text.c_str());
            const double price = *rc::gen::inRange(0, 100000000) / 7e6;
            const Endpoint endpoint{.name = "gpt 4.1",
                                    .baseUrl = QUrl("https://example.org/v1?x=1"),
                                    .model = awkward,
                                    .prices = Prices{price, 1e-7, 3},
                                    .temperature = 0.7,
                                    .maxOutputTokens = 9,
                                    .extraBody = {{"nested", QJsonObject{{"a b", flag}}}, {"top_p", 0.95}},
                                    .stream = flag};
            const Experiment experiment{.name = "pilot",
                                        .suite = awkward,
                                        .tasks = {awkward},
                                        .sample = 1,
                                        .seed = *rc::gen::arbitrary<qint64>(),
                                        .models = {endpoint.name},
                                        .agents = {"schema", "gold"},
                                        .conditions = {Condition::FullIssue},
                                        .limits = {.totalUsd = price},
                                        .userModel = endpoint.name,
                                        .selfRevision = flag,
                                        .endpoints = {{endpoint.name, endpoint}}};
            RC_ASSERT(must(parseExperiment(experimentToToml(experiment))) == experiment);
        }));
    }

    void anAgentsRelativeFolderCountsFromTheFile()
    {
        const QString toml = minimal(R"([command.mine]
            command = ["python3", "./agent/main.py", "agent", "./agents.txt", "../shared/a"]
            folders = ["agent", "../shared", "/opt/python/"]
            environment = { PYTHONPATH = "./agent" })");
        const AgentProgram program = must(parseExperimentIn("/team/ci", toml)).agentPrograms["mine"];
        QCOMPARE(program.folders, (QStringList{"/team/ci/agent", "/team/shared", "/opt/python/"}));
        QCOMPARE(program.command, (QStringList{"python3", "/team/ci/agent/main.py", "agent", "./agents.txt",
                                               "/team/shared/a"}));
        QCOMPARE(program.environment["PYTHONPATH"], "/team/ci/agent");
        VERIFY_CONTAINS(errorOf(parseExperiment(toml)), "must be absolute paths");
    }

    // Runs are matched by the agent's settings, so a file with absolute folders must keep its meaning.
    void anAgentWithAbsoluteFoldersIsReadAsWritten()
    {
        const QString toml = minimal("[command.mine]\ncommand = ['./agent/run']\nfolders = ['/team/agent']");
        QCOMPARE(must(parseExperimentIn("/team", toml)), must(parseExperiment(toml)));
    }
};

DWB_TEST(ExperimentFileTest)
#include "tst_experiment_file.moc"
