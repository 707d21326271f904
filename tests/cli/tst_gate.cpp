#include "base/files.h"
#include "base/json.h"
#include "formats/experiment/experiment_file.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;

class GateTest : public QObject
{
    Q_OBJECT

    // Every prompt solves every task. It first asks once, or three times if its prompt says CHATTY.
    static HttpReply answer(const SeenRequest &request)
    {
        if (!request.isFromAgent())
            return says("Ahoy.");
        const int turns = request.body["messages"][0]["content"].toString().contains("CHATTY") ? 3 : 1;
        if (request.repliesSoFar() < turns)
            return calls("message_user", {{"message", "Which word?"}});
        return request.repliesSoFar() == turns ? editsGreeting("Ahoy") : finishes();
    }

    ProcessResult dwb(const QStringList &arguments) const
    {
        return must(runProcess(m_bench->dwb(arguments), {}, Cancellation()));
    }

    QJsonValue json(const QStringList &arguments, int status = 0) const
    {
        const ProcessResult result = dwb(arguments + QStringList{"--json"});
        if (result.exitCode != status)
            throw TestFailure(
                withArgs("Status %1: %2", result.exitCode, QString(result.errors + result.output)));
        return must(parseJson(result.output));
    }

    QString fileWithPrompt(const QByteArray &prompt) const
    {
        m_bench->write("team/prompts/ours.md", prompt + "\n\n{{workplace}}");
        Experiment experiment = Bench::experiment(*m_model, *m_model);
        experiment.agents = {"./prompts/ours.md"};
        experiment.filter.ids = {"task-*"};
        experiment.workers = 1;
        return m_bench->write("team/trial.toml", experimentToToml(experiment).toUtf8());
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<ScriptedEndpoint> m_model;

private slots:
    void initTestCase()
    {
        m_bench = std::make_unique<Bench>();
        m_bench->import(copiesOf(m_bench->task(), 12));
        m_model = std::make_unique<ScriptedEndpoint>(answer);
        const QJsonValue runs = json({"run", fileWithPrompt("Mend it."), "--name", "main"});
        QCOMPARE(runs[0]["name"].toString(), "main/coder/ours/dialogue");
    }

    void aPromptThatTriplesTheTurnsFailsOnCost()
    {
        const QJsonValue gate =
            json({"gate", "main", fileWithPrompt("Be CHATTY."), "--name", "chatty", "--max-drop", "5",
                  "--max-rise", "cost_usd=25", "--junit", m_bench->path("out/gate.xml"), "--summary",
                  m_bench->path("out/gate.md")},
                 4);
        QCOMPARE(gate["verdict"].toString(), "fail");
        QCOMPARE(gate["checks"][0]["difference"].toDouble(-1), 0);
        QCOMPARE(gate["checks"][1]["verdict"].toString(), "fail");
        QCOMPARE(gate["skipped"].toInt(), 2);
        VERIFY_CONTAINS(must(readFile(m_bench->path("out/gate.xml"))), "failures=\"1\"");
        VERIFY_CONTAINS(must(readFile(m_bench->path("out/gate.md"))), "[10](#cost_usd-rise-worse)");

        const QJsonValue turns = json({"compare", "chatty", "main"})["measures"]["turns"][0];
        QCOMPARE(turns["mean_a"].toDouble(), 3 * turns["mean_b"].toDouble());
        QCOMPARE(json({"gate", "main", "chatty", "--max-rise", "cost_usd=25"}, 4)["verdict"].toString(),
                 "fail");
    }

    void aHarmlessPromptPassesOnCostAndIsUndecidedOnTheRate()
    {
        const QString file = fileWithPrompt("Please mend it.");
        const QJsonValue onCost =
            json({"gate", "main", file, "--name", "polite", "--max-rise", "cost_usd=25"});
        QCOMPARE(onCost["verdict"].toString(), "pass");
        QCOMPARE(onCost["skipped"].toInt(), 3);
        VERIFY_CONTAINS(onCost["sentence"].toString(),
                        "The resolve rate has no margin, and was not checked.");

        // The further margin needs the tasks that were skipped.
        const QJsonValue onRate =
            json({"gate", "main", file, "--name", "polite", "--junit", m_bench->path("open.xml")}, 5);
        VERIFY_CONTAINS(must(readFile(m_bench->path("open.xml"))), "errors=\"1\"");
        QCOMPARE(onRate["verdict"].toString(), "undecided");
        QCOMPARE(onRate["checks"][0]["tasks"].toInt(), 12);

        QCOMPARE(dwb({"gate", "absent", file, "--junit", m_bench->path("open.xml")}).exitCode, 2);
        QCOMPARE(must(readFile(m_bench->path("open.xml"))), "");
    }

    void anExportKeepsThatTheCandidateWasStopped()
    {
        json({"gate", "main", fileWithPrompt("Be CHATTY."), "--name", "cut", "--max-rise", "cost_usd=25"}, 4);
        const QString path = m_bench->path("cut.csv");
        const QJsonValue exported =
            json({"export", "cut/coder/ours/dialogue", "--format", "csv", "--out", path});
        VERIFY_CONTAINS(exported["warnings"][0].toString(), "stopped early");
        VERIFY_CONTAINS(must(readFile(path)), ",skipped,");

        const QJsonValue run = json({"import", path, "--name", "copy"})[0];
        QCOMPARE(run["planned"], run["graded"]);
        VERIFY_CONTAINS(run["doubts"][0].toString(), "stopped early");
    }

    void failingOnBrokenTasksSaysIfNoneWasCalibrated()
    {
        VERIFY_CONTAINS(dwb({"status", "main", "--fail-if-broken"}).errors, "gold has not been run");
    }

    void whatCouldNeverBeDecidedCostsNothing_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("reason");
        QTest::newRow("measure") << QStringList{"--name", "x", "--max-rise", "costs=5"}
                                 << "There is no measure";
        QTest::newRow("number") << QStringList{"--name", "x", "--max-drop", "five"} << "takes a number";
        QTest::newRow("unscored") << QStringList{"--name", "x", "--max-fall", "coherence=5"}
                                  << "has no value of coherence";
        QTest::newRow("itself") << QStringList{"--name", "main"} << "this very experiment";
    }

    void whatCouldNeverBeDecidedCostsNothing()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, reason);
        const qsizetype paid = m_model->requests().size();
        const ProcessResult result = dwb(QStringList{"gate", "main", fileWithPrompt("Mend it.")} + options);
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.errors, reason);
        QCOMPARE(m_model->requests().size(), paid);
    }

    void anEditedPromptFileNeedsAnotherName()
    {
        VERIFY_CONTAINS(dwb({"run", fileWithPrompt("Something else."), "--name", "main"}).errors,
                        "with other prompts");
    }

    void aForkCanChangeThePrompt()
    {
        const QString prompt = m_bench->write("chatty.md", "Be CHATTY.");
        const QJsonValue runs = json({"fork", "main/coder/ours/dialogue", "--task", "task-0", "--turn", "1",
                                      "--prompt", prompt, "--name", "other"});
        QCOMPARE(runs[0]["name"].toString(), "other/coder/chatty/dialogue");
        QCOMPARE(json({"episodes", runs[0]["name"].toString()})[0]["turns"].toInt(), 3);
    }
};

DWB_TEST(GateTest)
#include "tst_gate.moc"
