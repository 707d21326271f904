#include "base/json.h"
#include "support/fix_history.h"

using namespace dwb;
using namespace dwb::test;

class MineTest : public QObject
{
    Q_OBJECT

    ProcessResult dwb(const QStringList &arguments) const
    {
        return must(runProcess(m_bench.dwb(arguments), {}, Cancellation()));
    }
    QJsonValue json(const QStringList &arguments) const
    {
        return must(parseJson(dwb(arguments + QStringList{"--json"}).output));
    }
    QStringList mining(const QString &suite, const QStringList &more = {}) const
    {
        return QStringList{"tasks",          "mine",
                           "--suite",        suite,
                           "--repo",         m_bench.path("calc"),
                           "--test-command", "python3 -m unittest -v"}
               + more;
    }

    Bench m_bench;
    QJsonValue m_mined;

private slots:
    void initTestCase()
    {
        makeFixHistory(m_bench);
        m_mined = json(mining("calc"));
        m_bench.write("check.toml", "name = 'check'\nsuite = 'calc'\nagents = ['gold', 'empty']\n");
        QCOMPARE(dwb({"run", m_bench.path("check.toml")}).exitCode, 0);
    }

    void itTellsWhatWasAddedAndRefused()
    {
        QCOMPARE(m_mined["added"].toInt(), 2);
        QCOMPARE(m_mined["refused"][0]["commit"].toString(),
                 host(m_bench.path("calc"), "git rev-parse main^").trimmed());
        QCOMPARE(m_mined["refused"][0]["reason"].toString(), "It changes no tests.");
    }

    void minedTasksCalibrate()
    {
        const QJsonValue runs = json({"runs"});
        QCOMPARE(runs[0]["resolved"].toInt(), 2);
        QCOMPARE(runs[1]["graded"].toInt(), 2);
        QCOMPARE(runs[1]["resolved"].toInt(), 0);
    }

    void showNamesTheFailingTests()
    {
        const QString run = json({"runs"})[1]["name"].toString();
        const QString task = m_mined["accepted"][0]["instance_id"].toString();
        VERIFY_CONTAINS(dwb({"show", run, "--task", task}).output,
                        "that fail (1 of 1):\n  test_calc.T.test_negate\n");
    }

    void miningAgainAddsNothing()
    {
        const QJsonValue again = json(mining("calc"));
        QCOMPARE(again["added"].toInt(), 0);
        QCOMPARE(again["in_suite"].toInt(), 2);
    }

    void aPreviewStoresNothing()
    {
        QCOMPARE(json(mining("seen", {"--preview"}))["accepted"].toArray().size(), 2);
        QCOMPARE(dwb({"tasks", "list", "--suite", "seen"}).exitCode, 2);
    }

    void withAModelTheMessagesAwaitReview()
    {
        const ScriptedEndpoint server(writesDialogues);
        const QString file = m_bench.fileOf(Bench::experiment(server, server));
        QCOMPARE(json(mining("talk", {"--with", file, "--model", "coder"}))["drafted"]["ledgers"].toInt(), 2);
        QCOMPARE(json({"messages", "list", "--suite", "talk"})["messages"][0]["state"].toString(),
                 "unreviewed");
    }

    void aSuiteIsSplitPrunedAndExported()
    {
        QCOMPARE(
            json({"tasks", "split", "--suite", "calc", "--cutoff", "2024-12-31"})["until"]["tasks"].toInt(),
            2);
        const QString part = "calc-until-2024-12-31";
        dwb({"tasks", "remove", "--suite", part, "--task", m_mined["accepted"][0]["instance_id"].toString()});
        dwb({"tasks", "export", "--suite", part, "--out", m_bench.path("out")});
        QCOMPARE(json({"tasks", "import", m_bench.path("out"), "--suite", "back"})["added"].toInt(), 1);
        QCOMPARE(json({"tasks", "show", "--suite", "back"})[0]["created_at"].toString(),
                 "2024-02-01T12:00:00Z");
    }

    void whatGoesWrongHasItsStatus_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("problem");
        QTest::newRow("date") << QStringList{"--since", "3/1/24"} << 2 << "--since must be a date";
        QTest::newRow("rounds") << QStringList{"--rounds", "1"} << 2 << "at least two rounds";
        QTest::newRow("range") << QStringList{"--range", "v9..main"} << 2 << "Cannot find the commit v9";
        QTest::newRow("toolchain") << QStringList{"--toolchain", m_bench.path("project")} << 2
                                   << "dwb toolchains --allow";
        QTest::newRow("set-up") << QStringList{"--setup-command", "false"} << 1 << "Check the set-up command";
    }
    void whatGoesWrongHasItsStatus()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, problem);
        const ProcessResult result = dwb(mining("wrong", options));
        QTEST(result.exitCode, "status");
        VERIFY_CONTAINS(result.errors, problem);
    }
};

DWB_TEST(MineTest)
#include "tst_mine.moc"
