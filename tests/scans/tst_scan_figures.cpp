#include "base/files.h"
#include "labels/comparisons.h"
#include "labels/label_exchange.h"
#include "labels/sampling.h"
#include "reports/kinds.h"
#include "scans/catalogue.h"
#include "store/labels.h"
#include "support/print.h"
#include "support/scanning.h"
#include "support/scripted_judge.h"

using namespace dwb;
using namespace dwb::test;

// Model a asks where on every third of 60 tasks, and b on every second. The pattern finds just those.
class ScanFiguresTest : public QObject
{
    Q_OBJECT

    static Scan pattern()
    {
        return {.name = "asks-where", .regex = "which file", .parts = {ScanPart::Agent}};
    }

    QJsonValue json(const QStringList &arguments) const
    {
        return must(parseJson(outputOf(*m_bench, QStringList{"--json"} + arguments).toUtf8()));
    }

    QString runOf(const QString &model) const
    {
        for (const RunOverview &overview : m_bench->runs()) {
            if (overview.run.model == model)
                return overview.run.name;
        }
        return {};
    }

    Report report(const Exhibit &exhibit) const
    {
        const auto database = must(m_bench->workspace()->reader());
        return must(loadReport(*database, exhibit, must(loadFilterChoices(*database))));
    }

    Report corrected(const QString &measure = "asks-where") const
    {
        return report(
            {.kind = "custom", .selection = {.runs = {runOf("a")}, .measure = measure, .corrects = true}});
    }

    // People see it on every sixth task only, so the pattern is wrong in half of its hits.
    void labelSample(const QString &name, RaterKind kind = RaterKind::Person, int size = 30) const
    {
        Workspace &workspace = *m_bench->workspace();
        const auto database = must(workspace.reader());
        const qint64 runId = must(findRun(workspace, *database, runOf("a"))).run.id;
        const DrawnSample drawn =
            must(drawSample(workspace, {.name = name, .perRun = size}, {runId}, "asks-where"));
        for (const SampleItem &item : drawn.items) {
            const int task = must(loadOrigin(*database, item.attemptId)).taskId.section('-', -1).toInt();
            must(storeLabel(workspace, {{item.attemptId, 0, drawn.sample.criteria().first()},
                                        {nameOf(kind), kind},
                                        task % 6 == 0 ? 1 : 0}));
        }
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        importRows(*m_bench, askingRows("a", 60, 3));
        importRows(*m_bench, askingRows("b", 60, 2));
        scanWith(*m_bench, {pattern()});
    }

    void cleanup() { m_bench.reset(); }

    void aScriptAddsRunsAndReadsAScan()
    {
        outputOf(*m_bench, {"scan", "add", "unsure", "--regex", "no idea", "--in", "user"});
        QCOMPARE(json({"scan", "run", "unsure", runOf("a")})["levels"]["yes"], 20);
        const QJsonValue episodes = json({"episodes", runOf("a")});
        QCOMPARE(episodes[0]["scans"]["unsure"], true);
        QCOMPARE(episodes[1]["scans"]["unsure"], false);
        QCOMPARE(json({"episodes", runOf("b")})[0]["scans"]["unsure"], QJsonValue::Null);
        VERIFY_CONTAINS(outputOf(*m_bench, {"scan", "run", "unsur"}, 2), "Did you mean \"unsure\"");
    }

    void itIsAQueryTerm_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<int>("count");
        QTest::newRow("named") << "asks-where:yes" << 50;
        QTest::newRow("as JSON has it") << "asks-where:false" << 70;
        QTest::newRow("compared") << "asks-where>0 model:a" << 20;
        QTest::newRow("unknown is not no") << "-asks-where:yes" << 70;
        QTest::newRow("unknown") << "asks-where:unknown" << 5;
    }

    void itIsAQueryTerm()
    {
        QFETCH(const QString, query);
        importRows(*m_bench, askingRows("c", 5));
        QTEST(static_cast<int>(json({"find", query}).toArray().size()), "count");
    }

    void itIsAMeasureWithMacros()
    {
        const QString macros = m_bench->path("numbers.tex");
        const QJsonValue figure =
            json({"figure", "custom", "--all", "--y", "asks-where", "--macros", macros});
        QCOMPARE(figure["rows"][1]["value"], 0.5);
        VERIFY_CONTAINS(figure["caption"].toString(), pattern().id());
        VERIFY_CONTAINS(figure["caption"].toString(), "not corrected");
        VERIFY_CONTAINS(must(readFile(macros)), "asks-where\\endcsname{33.3}");
        QCOMPARE(json({"compare", runOf("b"), runOf("a")})["measures"]["asks-where"][0]["only_a"], 20);
    }

    void itIsAFactor()
    {
        const QJsonValue figure = json({"figure", "custom", runOf("b"), "--x", "asks-where"});
        QCOMPARE(figure["rows"][1]["asks-where"], "yes");
        QCOMPARE(figure["rows"][1]["value"], 1);
        VERIFY_CONTAINS(figure["caption"].toString(), "correlation");
        VERIFY_CONTAINS(figure["caption"].toString(), "Resolved (%) by answer to “Asks where”");
        VERIFY_CONTAINS(outputOf(*m_bench, {"table", runOf("a"), runOf("b"), "--kind", "factors", "--rows",
                                            "model", "--columns", "asks-where"}),
                        "by model and answer to “Asks where”.");
    }

    void itIsAContrastWithinEachRun()
    {
        const QJsonValue pairs =
            json({"compare", runOf("a"), runOf("b"), "--contrast", "asks-where=yes,no"})["pairs"];
        QCOMPARE(pairs[0]["difference"], 0);
        QCOMPARE(pairs[1]["difference"], 1);
        QCOMPARE(pairs[1]["test"], "unpaired");
        VERIFY_CONTAINS(outputOf(*m_bench, {"compare", runOf("a"), "--contrast", "asks-where=yes,maybe"}, 2),
                        "no answer \"maybe\"");
    }

    void itIsInTheTidyExport()
    {
        outputOf(*m_bench, {"export", runOf("a"), "--format", "tidy", "--out", m_bench->path("tidy")});
        VERIFY_CONTAINS(must(readFile(m_bench->path("tidy/episodes.csv"))).split('\n').first(),
                        ",asks-where");
        VERIFY_CONTAINS(must(readFile(m_bench->path("tidy/scan_answers.csv"))),
                        "Which file is the class in?");
    }

    void kindsAreSharesOfQuestionsAndTheirPayoffIsACorrelation()
    {
        const ScriptedEndpoint model(readsRightly);
        const Scan kinds = must(findScan(*must(m_bench->workspace()->reader()), "question-kind")).scan;
        scanWith(*m_bench, {kinds, model.endpoint("m"), {.query = "model:b"}});
        const Report shares = report({.kind = "categories", .selection = {.runs = {runOf("b")}}});
        QCOMPARE(std::ranges::find(shares.data, "location", &Datum::group)->value, 1.0 / 3);
        const Report payoff = report({.kind = "payoff", .selection = {.runs = {runOf("b")}}});
        QCOMPARE(std::ranges::find(payoff.data, "location", &Datum::group)->value, 1);
        VERIFY_CONTAINS(payoff.caption.join(' '), "correlation");
        QCOMPARE(json({"find", "question-kind:location"}).toArray().size(), 30);
        QCOMPARE(json({"find", "-question-kind:location"}).toArray().size(), 30);
        for (const QString kind : {"categories", "payoff"}) {
            const QString path = m_bench->path(kind);
            outputOf(*m_bench, {"figure", kind, runOf("b"), "--out", path + ".pdf"});
            QCOMPARE(flawsOfPdf(path + ".pdf"), QStringList());
            outputOf(*m_bench, {"figure", kind, runOf("b"), "--out", path + ".py"});
            host(m_bench->path({}), withArgs("MPLBACKEND=Agg MPLCONFIGDIR=mpl /usr/bin/python3 %1.py", kind));
            VERIFY_CONTAINS(textOfPdf(path + ".redrawn.pdf"), "Location");
        }
    }

    void peoplesLabelsCorrectTheRate()
    {
        labelSample("check");
        const Report figure = corrected();
        const auto [low, high] = must(figure.data.value(0).interval);
        QVERIFY(low < 1.0 / 6 && 1.0 / 6 < high);
        QVERIFY(figure.data[0].value < 0.3);
        VERIFY_CONTAINS(figure.caption.join(' '), "a random sample of 30");
        const QJsonObject row =
            report({.kind = "corrected", .isTable = true, .selection = {.runs = {runOf("a")}}})
                .table.rows.value(0)
                .values;
        QCOMPARE(row["uncorrected"], 1.0 / 3);
        QCOMPARE(row["corrected"], must(figure.data[0].value));
        QVERIFY(row["labels_to_halve"].toInt() > 0);
    }

    void labellingAllGivesPeoplesRate()
    {
        labelSample("check", RaterKind::Person, 60);
        QCOMPARE(corrected().data.value(0).value, 1.0 / 6);
    }

    void labelsCountOnlyUpToTheFirstThatWasSkipped()
    {
        Workspace &workspace = *m_bench->workspace();
        const qint64 runId = must(findRun(workspace, *must(workspace.reader()), runOf("a"))).run.id;
        const DrawnSample drawn =
            must(drawSample(workspace, {.name = "check", .perRun = 30}, {runId}, "asks-where"));
        const auto label = [&](const QList<SampleItem> &items, const QString &rater) {
            for (const SampleItem &item : items)
                must(storeLabel(workspace,
                                {{item.attemptId, 0, drawn.sample.criteria().first()}, {rater}, 1}));
        };
        label(drawn.items.first(2) + drawn.items.sliced(3, 12) + drawn.items.sliced(16), "Ada");
        QVERIFY(corrected().isEmpty());
        VERIFY_CONTAINS(corrected().missing.last().text, "skipping episodes would bias");
        label({drawn.items[2]}, "Grace");
        VERIFY_CONTAINS(corrected().caption.join(' '), "a random sample of 15");
        label({drawn.items[15]}, "Ada");
        VERIFY_CONTAINS(corrected().caption.join(' '), "a random sample of 30");

        must(drawSample(workspace, {.name = "larger", .perRun = 50}, {runId}, "asks-where"));
        VERIFY_CONTAINS(corrected().caption.join(' '), "a random sample of 30");
        QVERIFY(corrected().missing.isEmpty());
    }

    void aRunThatIsScannedInPartIsNotCorrected()
    {
        const ScriptedEndpoint model(readsRightly);
        scanWith(*m_bench, {asksWhere(), model.endpoint("m"), {.query = "model:a verdict:resolved"}});
        labelSample("check", RaterKind::Person, 60);
        QVERIFY(corrected().isEmpty());
        VERIFY_CONTAINS(corrected().missing.first().text, "Not all episodes are scanned");
        const Report table =
            report({.kind = "corrected", .isTable = true, .selection = {.runs = {runOf("a")}}});
        QVERIFY(table.table.rows.value(0).values["corrected"].isNull());
        VERIFY_CONTAINS(table.warnings.join(' '), "Not all episodes are scanned");
    }

    void aScanThatIsMeasureAndFactorIsDescribedOnce()
    {
        const QJsonValue figure =
            json({"figure", "custom", runOf("a"), "--y", "asks-where", "--x", "asks-where"});
        QCOMPARE(figure["caption"].toString().count("not corrected"), 1);
    }

    void aModelsLabelsCorrectNothing()
    {
        labelSample("check", RaterKind::Model);
        QVERIFY(corrected().isEmpty());
    }

    void labelsThatTunedAScanStayOutOfItsSample()
    {
        labelSample("first");
        Scan edited = pattern();
        edited.regex = "which file is";
        scanWith(*m_bench, {edited});
        VERIFY_CONTAINS(corrected().missing.last().text, "may have served to tune it");
        const auto database = must(m_bench->workspace()->reader());
        const auto drawnFor = [&](const QString &name) {
            QSet<qint64> attempts;
            for (const SampleItem &item :
                 must(listSampleItems(*database, must(findSample(*database, name)).id)))
                attempts << item.attemptId;
            return attempts;
        };
        labelSample("second");
        QVERIFY(drawnFor("first") != drawnFor("second"));
        VERIFY_CONTAINS(corrected().caption.join(' '), "a random sample of 30");
    }

    void aTrialOnTheHitsLeavesTheCorrectionAlone()
    {
        const ScanRequest trial{
            .scan = pattern(), .choice = {.query = "model:a asks-where:yes"}, .trialSize = scanTrialSize};
        scanWith(*m_bench, trial);
        labelSample("check", RaterKind::Person, 60);
        scanWith(*m_bench, trial);
        QCOMPARE(corrected().data.value(0).value, 1.0 / 6);
    }

    // The model fails on just the episodes that people say yes to.
    void labelsSpeakForTheAnswersThatAreMissing()
    {
        const ScriptedEndpoint model([](const SeenRequest &request) {
            return answersWith({{"answer", request.lastMessage().contains("Which file")}});
        });
        scanWith(*m_bench, {asksWhere(), model.endpoint("m"), {.query = "model:a"}});
        labelSample("check", RaterKind::Person, 60);
        QCOMPARE(corrected().data.value(0).value, 1.0 / 6);
        VERIFY_CONTAINS(corrected().caption.join(' '), "20 (quotation not found)");
    }

    void aBudgetStaysUntilItIsLifted()
    {
        const ScriptedEndpoint model(readsRightly);
        scanWith(*m_bench,
                 {.scan = asksWhere(), .endpoint = model.endpoint("m"), .workers = 1, .totalUsd = 0.001});
        VERIFY_CONTAINS(outputOf(*m_bench, {"scan", "run", "asks-where"}, 3), "raise --total-usd");
        QCOMPARE(model.requests().size(), 1);
        QCOMPARE(
            json({"scan", "run", "asks-where", "--query", "task:task-1", "--total-usd", "none"})["unscanned"],
            0);
    }

    void aSampleFromBeforeTheRunGrewCorrectsNothing()
    {
        labelSample("check");
        importRows(*m_bench, askingRows("a", 90, 3));
        scanWith(*m_bench, {pattern()});
        VERIFY_CONTAINS(corrected().missing.last().text, "Draw a new one");
    }

    void aJudgesMeanIsCorrectedToo()
    {
        importRows(*m_bench, askingRows("c", 40).replace(R"("resolved")", R"("naturalness":3,"resolved")"));
        Workspace &workspace = *m_bench->workspace();
        const qint64 runId = must(findRun(workspace, *must(workspace.reader()), runOf("c"))).run.id;
        for (const SampleItem &item :
             must(drawSample(workspace, {.name = "scales", .perRun = 12}, {runId})).items)
            must(storeLabel(workspace, {{item.attemptId}, {"Ada"}, 2}));
        const QJsonValue figure = json({"figure", "custom", runOf("c"), "--y", "naturalness", "--corrected"});
        QCOMPARE(figure["rows"][0]["value"], 2);
    }

    void labelsOfAScanSurviveTheirFileAndHaveAKappa()
    {
        labelSample("check");
        const auto database = must(m_bench->workspace()->reader());
        must(exportLabels(*database, 0, m_bench->path("labels.csv")));
        QCOMPARE(must(importLabels(*m_bench->workspace(), m_bench->path("labels.csv"), {})).unchanged, 30);
        const PartyComparison comparison = must(compareParties(*database, 0)).value(0);
        QCOMPARE(comparison.second.kind, Party::Kind::Scanner);
        QCOMPARE(comparison.agreement.count, 30);
        QCOMPARE(comparison.agreement.confusion[1][0], 0);
    }
};

DWB_TEST(ScanFiguresTest)
#include "tst_scan_figures.moc"
