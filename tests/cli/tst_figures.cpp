#include "base/files.h"
#include "base/json.h"
#include "reports/kinds.h"
#include "support/bench.h"
#include "support/checks.h"
#include "support/print.h"
#include "support/studies.h"

using namespace dwb;
using namespace dwb::test;

// The options that arrange a figure, the workspace's display names, and the scripts that draw figures again.
class FiguresTest : public QObject
{
    Q_OBJECT

    ProcessResult dwb(const QStringList &arguments) const
    {
        return must(runProcess(m_bench->dwb(arguments), {}, Cancellation()));
    }
    ProcessResult figure(const QString &kind, const QStringList &options) const
    {
        return dwb(QStringList{"figure", kind} + m_runs + options);
    }
    QString path(const QString &name) const { return m_bench->path(name); }

    // Debian's own Python is the one that has its pandas and matplotlib.
    void runScript(const QString &name) const
    {
        host(path({}), withArgs("MPLBACKEND=Agg MPLCONFIGDIR=mpl /usr/bin/python3 %1.py", name));
    }

    std::unique_ptr<Bench> m_bench;
    QStringList m_runs;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_runs.clear();
        for (const QString model : {"small", "large"}) {
            for (const auto &[condition, outcomes] : {std::pair("first-message-only", "ynnnnnn"),
                                                      {"dialogue", "yynyynn"},
                                                      {"full-issue", "yyyyynn"}}) {
                const QByteArray rows =
                    outcomeRows(model, QString(outcomes) + (model == "large" ? 'y' : 'n'), condition);
                dwb({"import", m_bench->write("rows.jsonl", rows), "--name",
                     m_runs.emplaceBack(model + '.' + condition)});
            }
        }
    }

    void theDataHaveAColumnForEachFactorInUse()
    {
        QVERIFY(figure("custom", {"--y", "cost_usd", "--x", "difficulty", "--hue", "condition", "--facet",
                                  "model", "--out", path("f.csv")})
                    .succeeded());
        const QByteArrayList lines = must(readFile(path("f.csv"))).trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 6 * 2);
        QVERIFY(lines[0].startsWith("run,group,value,n,ci_low,ci_high,model,scaffold,condition,difficulty,"));
        QVERIFY(lines[1].startsWith("small.first-message-only,<15 min fix,0.04,4,"));
        VERIFY_CONTAINS(lines[1], ",small,plain,first-message-only,<15 min fix,");
    }

    void theGainIsPairedByTask()
    {
        const QJsonValue row = must(parseJson(figure("gain", {"--x", "model", "--json"}).output))["rows"][0];
        QCOMPARE(valuesOf(row.toObject(), "run group value n model"), "small.dialogue gain 0.375 8 small");
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("factor") << QStringList{"--hue", "colour"} << "The factors are: model, scaffold";
        QTest::newRow("measure") << QStringList{"--y", "speed"} << "The measures are: resolved";
        QTest::newRow("one limit") << QStringList{"--ylim", "60"} << "LOW,HIGH";
        QTest::newRow("no number") << QStringList{"--ylim", "0,inf"} << "LOW,HIGH";
        QTest::newRow("turned") << QStringList{"--ylim", "60,-20"} << "must be above its start";
        QTest::newRow("empty") << QStringList{"--ylim", "200,300"} << "No mark lies within";
        QTest::newRow("logarithm") << QStringList{"--yscale", "log", "--ylim", "0,50"} << "above zero";
        QTest::newRow("order") << QStringList{"--order", "larg,small"} << "Did you mean \"large\"";
    }

    void refusesWithTheCause()
    {
        QFETCH(const QStringList, options);
        QFETCH(const QString, cause);
        const ProcessResult result = figure("custom", options + QStringList{"--out", path("f.csv")});
        VERIFY_CONTAINS(result.errors, cause);
        QCOMPARE(result.exitCode, 2);
    }

    void anOptionThatAKindDoesNotFollowGetsAWarning()
    {
        VERIFY_CONTAINS(figure("grid", {"--hue", "model", "--out", path("f.csv")}).errors,
                        "no use for --hue model");
    }

    void aDisplayNameHoldsUntilItIsReset()
    {
        const QString name = R"(L_1 $5 <b> \x)";
        QVERIFY(dwb({"names", "--label", "large=" + name}).succeeded());
        figure("difficulty", {"--out", path("f.pdf")});
        VERIFY_CONTAINS(textOfPdf(path("f.pdf")), QString(name).remove(' '));
        VERIFY_CONTAINS(dwb({"table", m_runs[4], m_runs[1]}).output, R"(L\_1 \$5)");
        VERIFY_LACKS(dwb({"names", "--reset", "large"}).output, name);
    }

    void aSavedFigureKeepsItsMapping()
    {
        figure("custom", {"--y", "questions", "--hue", "difficulty", "--marks", "lines", "--ylim", ",3",
                          "--save", "f", "--dpi", "50", "--out", path("f.pdf")});
        QVERIFY(dwb({"paper", "build", path("paper")}).succeeded());
        QVERIFY(must(readFile(path("f.pdf"))) == must(readFile(path("paper/f.pdf"))));
    }

    void everyKindsScriptRuns()
    {
        dwb({"names", "--label", "large=_\"L\" $x$ \\"});
        QStringList drawn;
        for (const QString &kind : kindNames(false)) {
            if (!figure(kind, {"--out", path(kind + ".py")}).succeeded())
                continue;
            runScript(kind);
            VERIFY_CONTAINS(textOfPdf(path(kind + ".redrawn.pdf")), "_\"L\"$x$\\");
            drawn << kind;
        }
        // These runs have no ledgers of facts, scans, graded turns or probes, and only the usual user.
        QCOMPARE(drawn.size(), kindNames(false).size() - 11);
    }

    void aScriptTakesItsNumbersFromTheData()
    {
        figure("leaderboard", {"--out", path("f.py")});
        runScript("f");
        const QByteArray before = must(readFile(path("f.redrawn.pdf")));
        runScript("f");
        QVERIFY(must(readFile(path("f.redrawn.pdf"))) == before);
        m_bench->write("f.csv",
                       must(readFile(path("f.csv"))).replace("resolve_rate,0.5,", "resolve_rate,0.4,"));
        runScript("f");
        QVERIFY(must(readFile(path("f.redrawn.pdf"))) != before);
    }

    void aScriptsLogarithmicAxisHasPlainNumbers()
    {
        dwb({"figure", "cost", "--published", "--out", path("f.py")});
        runScript("f");
        VERIFY_CONTAINS(textOfPdf(path("f.redrawn.pdf")), "0.3");
        VERIFY_LACKS(textOfPdf(path("f.redrawn.pdf")), "math");
    }

    void allRunsNeedNoNames()
    {
        QCOMPARE(dwb({"figure", "difficulty", "--all", "--json"}).output,
                 figure("difficulty", {"--json"}).output);
    }

    void aScriptsDataReplaceNoOtherFile()
    {
        m_bench->write("results.csv", "instance_id,resolved\n");
        VERIFY_CONTAINS(figure("cost", {"--out", path("results.py")}).errors, "another file");
        QCOMPARE(must(readFile(path("results.csv"))), "instance_id,resolved\n");
    }

    void theHelpOffersScansAsFactors()
    {
        const QString ofFigure = dwb({"figure", "--help"}).output;
        VERIFY_CONTAINS(ofFigure.section("--x ", 1).section("--hue", 0, 0), "a scan");
        const QString ofTable = dwb({"table", "--help"}).output;
        VERIFY_CONTAINS(ofTable.section("--rows", 1).section("--columns", 0, 0), "a scan");
    }
};

DWB_TEST(FiguresTest)
#include "tst_figures.moc"
