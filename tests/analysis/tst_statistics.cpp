#include "analysis/correlation.h"
#include "analysis/dialogue_gap.h"
#include "analysis/pairing.h"
#include "analysis/permutation.h"
#include "analysis/reliability.h"
#include "analysis/resampling.h"
#include "support/checks.h"

#include <QRandomGenerator>

using namespace dwb;
using namespace dwb::test;

class StatisticsTest : public QObject
{
    Q_OBJECT

    // One word for each task, with a digit for each repeat.
    static ValuesByTask tasks(const QString &words)
    {
        ValuesByTask values;
        for (int task = 0; const QString &word : words.split(' ')) {
            for (const QChar digit : word)
                values.add(QString::number(task), digit.digitValue());
            ++task;
        }
        return values;
    }

    static QList<Difference> compareAll(const QList<ValuesByTask> &systems,
                                        const QString &measure = "resolved")
    {
        QList<Side> sides;
        for (const ValuesByTask &system : systems)
            sides << sideOf(system);
        return comparePairs(sides, allPairs(sides.size()), measureNamed(measure));
    }

    static bool isNear(double value, double expected) { return std::abs(value - expected) < 1e-6; }

private slots:
    void mcNemarAndHolmByHand()
    {
        QVERIFY(isNear(mcNemarP(1, 9), 2 * 11.0 / 1024));
        QCOMPARE(mcNemarP(0, 0), 1);
        QCOMPARE(mcNemarP(4, 5), 1);
        QCOMPARE(holm({0.04, 0.01, 0.03, 0.6}), (QList{0.09, 0.04, 0.09, 0.6}));
    }

    void thePermutationTestEqualsCountingEverySign()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 30; ++round) {
            QList<double> differences;
            for (int task = 0; task < 9; ++task)
                differences << random.bounded(-4, 7) / 3.0;
            int asFar = 0;
            for (unsigned signs = 0; signs < 512; ++signs) {
                double sum = 0;
                for (int task = 0; task < 9; ++task)
                    sum += ((signs >> task) & 1U) != 0 ? differences[task] : -differences[task];
                asFar += std::abs(sum) >= std::abs(9 * meanOf(differences)) - 1e-9 ? 1 : 0;
            }
            QVERIFY(isNear(signFlipP(differences), asFar / 512.0));
        }
    }

    void pairsUseOnlySharedTasks()
    {
        ValuesByTask stranger;
        stranger.add("elsewhere", 1);
        const QList<Difference> pairs = compareAll({tasks("1 1 1 0 1 1"), tasks("0 0 1 1"), stranger});
        QCOMPARE((QList{int(pairs[0].tasks.size()), int(pairs[0].onlyA.size()), int(pairs[0].onlyB.size())}),
                 (QList{4, 2, 1}));
        QCOMPARE(must(pairs[0].estimate).value, 0.25);
        QVERIFY(!pairs[0].isSignificant() && !pairs[0].detectable);
        QVERIFY(!pairs[1].estimate && !pairs[1].p && !pairs[2].holmP);
    }

    void equalRunsStillHaveAnInterval()
    {
        const Estimate estimate = must(compareAll({tasks("1 0 1 0 1"), tasks("1 0 1 0 1")})[0].estimate);
        QVERIFY(estimate.low < -0.2 && estimate.value == 0 && estimate.high > 0.2);
    }

    void passRatesAreUnbiased()
    {
        const QList<PassRates> rates = passRates(tasks("100 110 111 0"));
        QCOMPARE(rates[0].any, 0.5);
        QCOMPARE(rates[1].tasks, 3);
        QVERIFY(isNear(rates[1].any, (2.0 / 3 + 1 + 1) / 3) && isNear(rates[1].all, (0 + 1.0 / 3 + 1) / 3));
        QVERIFY(isNear(rates[2].any, 1) && isNear(rates[2].all, 1.0 / 3));
    }

    void correlationAndFrontier()
    {
        const Correlation rising = must(rankCorrelation({{1, 1}, {2, 5}, {3, 6}, {4, 90}}));
        QVERIFY(isNear(rising.rho, 1) && isNear(rising.p, 2.0 / 24));
        QVERIFY(isNear(must(rankCorrelation({{1, 1}, {1, 2}, {3, 3}})).rho, std::sqrt(0.75)));
        QVERIFY(!rankCorrelation({{1, 1}, {2, 1}, {3, 1}}));
        QCOMPARE(frontierOf({{3, 0.5}, {1, 0.2}, {2, 0.2}, {4, 0.4}, {1, 0.1}}), (QList<qsizetype>{1, 0}));
    }

    void nothingIsRecoveredOfNoLoss()
    {
        const ValuesByTask full = tasks(QString("1 1 1 0 ").repeated(10).trimmed());
        const ValuesByTask dialogue = tasks(QString("1 1 0 0 ").repeated(10).trimmed());
        const ValuesByTask first = tasks(QString("1 0 0 0 ").repeated(10).trimmed());
        QCOMPARE(must(recoveredShare(full.values().keys(), full, dialogue, first)).value, 0.5);
        QVERIFY(!recoveredShare(full.values().keys(), first, dialogue, first));
    }

    void intervalsKeepTheirCoverage_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("repeats");
        QTest::addColumn<double>("power");
        for (const int repeats : {1, 3}) {
            QTest::addRow("12 tasks, %d tries", repeats) << 12 << repeats << 1.0;
            QTest::addRow("50 tasks, %d tries", repeats) << 50 << repeats << 1.0;
            QTest::addRow("50 hard tasks, %d tries", repeats) << 50 << repeats << 9.0;
        }
    }

    // A task is resolved by system a with the chance u^power, for a uniform u, and by b with 0.7 times that.
    void intervalsKeepTheirCoverage()
    {
        QFETCH(const int, count);
        QFETCH(const int, repeats);
        QFETCH(const double, power);
        constexpr int studies = scenarioSize(400, 40);
        const double rate = 1 / (power + 1);
        QRandomGenerator random(7);
        int rates = 0;
        int differences = 0;
        int falseAlarms = 0;
        for (int study = 0; study < studies; ++study) {
            ValuesByTask a;
            ValuesByTask b;
            ValuesByTask twin;
            for (int task = 0; task < count; ++task) {
                const double chance = std::pow(random.generateDouble(), power);
                for (int repeat = 0; repeat < repeats; ++repeat) {
                    for (const auto &[system, factor] : {std::pair(&a, 1.0), {&b, 0.7}, {&twin, 1.0}})
                        system->add(QString::number(task), random.generateDouble() < factor * chance ? 1 : 0);
                }
            }
            const auto covers = [](const Estimate &estimate, double truth) {
                return estimate.low <= truth && truth <= estimate.high ? 1 : 0;
            };
            rates += covers(must(a.share()), rate);
            differences += covers(must(compareAll({a, b})[0].estimate), 0.3 * rate);
            falseAlarms += compareAll({a, twin})[0].isSignificant() ? 1 : 0;
        }
        qInfo("Of %d: rate covered %d, difference covered %d, false alarms %d", studies, rates, differences,
              falseAlarms);
        // Each may go wrong in 5% of the studies, and in two standard errors of the simulation more.
        const double mostMisses = std::ceil(0.05 * studies + 2 * std::sqrt(0.05 * 0.95 * studies));
        QCOMPARE_LE(studies - rates, mostMisses);
        QCOMPARE_LE(studies - differences, mostMisses);
        QCOMPARE_LE(falseAlarms, mostMisses);
    }

    void unequalTriesRaiseFewFalseAlarms()
    {
        constexpr int studies = scenarioSize(300, 40);
        QRandomGenerator random(5);
        int alarms = 0;
        for (int study = 0; study < studies; ++study) {
            ValuesByTask once;
            ValuesByTask often;
            for (int draw = 0; draw < 14 * 11; ++draw)
                (draw < 14 ? once : often).add(QString::number(draw % 14), random.bounded(10) == 0 ? 1 : 0);
            alarms += compareAll({once, often})[0].isSignificant() ? 1 : 0;
        }
        QCOMPARE_LE(alarms, studies / 20 + 2);
    }

    void unequalTriesStillShowADifference()
    {
        const Difference pair = compareAll({tasks("1 1 1 1 1 1"), tasks("000 010 000 000 000 000")})[0];
        QCOMPARE(pair.test, PairTest::Redeal);
        QVERIFY(pair.isSignificant());
    }

    void fractionsOfACentAreTested()
    {
        QVERIFY(isNear(signFlipP({0.00011, 0.00023, 0.00017, 0.00042, 0.00009, 0.00031}), 2.0 / 64));
    }

    void twoSamplesAreSplitInEveryWay()
    {
        QVERIFY(isNear(twoSampleP(QList<double>(4, 1), QList<double>(9, 3)), 1.0 / 715));
        QCOMPARE(twoSampleP({1, 2}, {2, 1}), 1);
    }
};

DWB_TEST(StatisticsTest)
#include "tst_statistics.moc"
