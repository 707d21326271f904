#include "reports/comparing/findings.h"
#include "reports/gating/gate_files.h"
#include "support/checks.h"
#include "support/imports.h"
#include "support/studies.h"

#include <QXmlStreamReader>

using namespace dwb;
using namespace dwb::test;

class ContrastsTest : public QObject
{
    Q_OBJECT

    void add(const QString &name, const QByteArray &rows) const
    {
        m_desk->import(m_desk->write(name + "/rows.jsonl", rows), {name});
    }

    Study study(Selection selection) const
    {
        const auto database = must(m_desk->workspace().reader());
        const FilterChoices choices = must(loadFilterChoices(*database));
        for (const RunOverview &run : m_desk->runs())
            selection.runs << run.run.name;
        return must(loadStudy(*database, selection, choices));
    }

    // Dialogue helps the model "big" on the easy tasks, which are the even ones, and "small" on none.
    void addTwoModels() const
    {
        const QString none = QString("n").repeated(24);
        add("big-first", outcomeRows("big", none, "first-message-only"));
        add("big", outcomeRows("big", QString("yn").repeated(12)));
        add("small-first", outcomeRows("small", none, "first-message-only"));
        add("small", outcomeRows("small", none));
    }

    GateResult gateOf(const QString &baseline, const QString &candidate, const Gate &gate) const
    {
        add("baseline", outcomeRows("m", baseline));
        add("candidate", outcomeRows("m", candidate));
        return must(gateResultsOf(study({.gate = gate}))).first();
    }

    const Contrast m_gain{"condition", "dialogue", "first-message-only"};
    std::unique_ptr<Desk> m_desk;

private slots:
    void init() { m_desk = std::make_unique<Desk>(); }

    void aContrastIsCorrectedOverItsOwnPairs()
    {
        addTwoModels();
        const Study both = study({.contrast = m_gain, .by = "model"});
        const SystemComparison rate = must(chosenComparisons(both)).first();
        QCOMPARE(rate.differences.size(), 2);
        const QJsonObject big = toJson(both, rate.differences.first());
        QCOMPARE(valuesOf(big, "a b by difference only_a"), "big big-first big 0.5 12");
        QCOMPARE(big["p_holm"].toDouble(), 2 * big["p"].toDouble());
        QCOMPARE(big["only_a_tasks"].toArray().first().toString(), "t0");
    }

    void oneModelsGainCanExceedAnothers()
    {
        addTwoModels();
        const Study both = study({.contrast = m_gain});
        const SystemComparison rate = must(chosenComparisons(both)).first();
        VERIFY_CONTAINS(findingsOf(both, rate).last(),
                        "(big − big-first) exceeds (small − small-first), by 50.0 points");
        QVERIFY(rate.gains.first().isPaired);
    }

    // Six tasks speak for the first gain and one against it, which a fair coin does in one case of eight.
    void aFewTasksDoNotSetTwoGainsApart()
    {
        const QString none = QString("n").repeated(14);
        add("big-first", outcomeRows("big", none, "first-message-only"));
        add("big", outcomeRows("big", "yyyyyynnnnnnnn"));
        add("small-first", outcomeRows("small", none, "first-message-only"));
        add("small", outcomeRows("small", "nnnnnnynnnnnnn"));
        const GainDifference gain =
            must(chosenComparisons(study({.contrast = m_gain}))).first().gains.first();
        QCOMPARE(must(gain.p), 0.125);
        QVERIFY(!gain.isSignificant());
    }

    void theMethodSaysWhichMeasureHasWhichTest()
    {
        addTwoModels();
        const Study both = study({.contrast = m_gain});
        const Study ofCost = study({.contrast = m_gain, .measure = "cost_usd"});
        const auto comparisons = must(chosenComparisons(both)) + must(chosenComparisons(ofCost));
        const QString method = methodSentences(both, comparisons).join(' ');
        VERIFY_CONTAINS(method, "where each task has one yes or no, and otherwise from an exact sign-flip");
        QCOMPARE(method.count("p is from"), 1);
    }

    void aGainIsSplitByDifficulty()
    {
        addTwoModels();
        const Study both = study({.contrast = m_gain, .by = "difficulty"});
        const SystemComparison rate = must(chosenComparisons(both)).first();
        QCOMPARE(valuesOf(toJson(both, rate.differences[0]), "by tasks difference"), "<15 min fix 12 1");
        QCOMPARE(valuesOf(toJson(both, rate.differences[1]), "by tasks difference"), ">1 hour 12 0");
        VERIFY_CONTAINS(findingOf(both, rate.measure, rate.gains.first()),
                        "is larger on “<15 min fix” than on “>1 hour”");
    }

    void aContrastWithoutPairsSaysWhy_data()
    {
        QTest::addColumn<QString>("contrast");
        QTest::addColumn<QString>("reason");
        QTest::newRow("factor") << "colour=a,b" << "There is no factor";
        QTest::newRow("level") << "model=big,huge" << "They have: big, small";
        QTest::newRow("tasks") << "difficulty=a,b" << "make no pairs";
        QTest::newRow("itself") << "model=big,big" << "No two of these runs differ in model alone";
    }

    void aContrastWithoutPairsSaysWhy()
    {
        QFETCH(QString, contrast);
        QFETCH(QString, reason);
        addTwoModels();
        VERIFY_CONTAINS(errorOf(chosenComparisons(study({.contrast = Contrast::fromText(contrast)}))),
                        reason);
    }

    void anyMeasureHasAPairedInterval()
    {
        add("cheap", outcomeRows("m", "yyyyyyyy"));
        add("dear", outcomeRows("m", "yyyyyyyy").replace("\"cost_usd\":0.0", "\"cost_usd\":0."));
        const Study both = study({.measure = "cost_usd"});
        const SystemComparison cost = must(chosenComparisons(both)).first();
        QVERIFY(must(cost.differences.first().estimate).hasInterval());
        VERIFY_CONTAINS(findingsOf(both, cost).first(), "dear is above cheap in cost, by $0.405 per episode");
    }

    void aGateTestsTheMarginOfTheRate_data()
    {
        QTest::addColumn<QString>("candidate");
        QTest::addColumn<QString>("verdict");
        const QString same = QString("y").repeated(80);
        QTest::newRow("the same") << same << "pass";
        QTest::newRow("at the margin") << "nnnn" + same.mid(4) << "undecided";
        QTest::newRow("far worse") << QString("yn").repeated(40) << "fail";
        QTest::newRow("too few tasks") << "yyyyy" << "undecided";
    }

    void aGateTestsTheMarginOfTheRate()
    {
        QFETCH(QString, candidate);
        QFETCH(QString, verdict);
        QCOMPARE(nameOf(gateOf(QString("y").repeated(80), candidate, {}).verdict), verdict);
    }

    void aGateWithOnlyOtherMarginsLeavesTheRateAlone()
    {
        const GateResult result =
            gateOf("yyyyyyyy", "nnnnnnnn", {.maxRise = {{"cost_usd", 10}, {"turns", 0}}});
        QCOMPARE(result.checks.size(), 2);
        QCOMPARE(result.verdict, GateVerdict::Pass);
    }

    void aGateFailsOnAFallInAScore()
    {
        QCOMPARE(gateOf("yyyyyyyy", "nnnnnnnn", {.maxFall = {{"naturalness", 10}}}).verdict,
                 GateVerdict::Fail);
    }

    void aGatesFilesKeepNamesAsText()
    {
        const QByteArray odd = "t0|<b>&\\u0007";
        add("<base>", outcomeRows("m", "yyyyyyyy").replace("t0", odd));
        add("candidate", outcomeRows("m", "nnnnnnnn").replace("t0", odd));
        const Study both = study({});
        const GateResult result = must(gateResultsOf(both)).first();

        QXmlStreamReader xml(toJUnit(result, {}));
        QStringList elements;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                elements << xml.name().toString();
        }
        QCOMPARE(xml.errorString(), QString());
        QCOMPARE(elements.first(4), (QStringList{"testsuites", "testsuite", "testcase", "failure"}));

        const QString summary = toSummary(both, result, {});
        VERIFY_CONTAINS(summary, "[8](#resolve_rate-drop-worse)");
        VERIFY_CONTAINS(summary, "### resolve_rate drop worse");
        VERIFY_CONTAINS(summary, "| t7 | 100.0 | 0.0 |");
        VERIFY_LACKS(summary, "t0|<b>");
    }
};

DWB_TEST(ContrastsTest)
#include "tst_contrasts.moc"
