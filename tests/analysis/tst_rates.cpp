#include "analysis/difficulty.h"
#include "reading/wording.h"
#include "support/checks.h"

using namespace dwb;
using namespace dwb::test;

class RatesTest : public QObject
{
    Q_OBJECT

private slots:
    // Newcombe (1998), "Two-sided confidence intervals for the single proportion", method 3.
    void wilsonMatchesPublishedValues()
    {
        const auto rounded = [](const Estimate &estimate) {
            return std::pair(qRound(estimate.low * 1e4), qRound(estimate.high * 1e4));
        };
        QCOMPARE(rounded(wilson(81, 263)), std::pair(2553, 3662));
        QCOMPARE(rounded(wilson(0, 20)), std::pair(0, 1611));
        QCOMPARE(rounded(wilson(1, 29)), std::pair(61, 1718));
    }

    void missingIsNotUnresolved()
    {
        QVERIFY(!resolveRate({{.taskId = "a"}}).estimate);
        const Rate rate = resolveRate(
            {{.taskId = "a", .resolved = true}, {.taskId = "b", .ending = Ending::InfrastructureError}});
        QCOMPARE(rate, (Rate{.graded = 1, .resolved = 1, .estimate = wilson(1, 1)}));
    }

    void theTaskIsTheUnit()
    {
        // Nine repeats that agree say no more than one.
        QList<Episode> episodes;
        for (int task = 0; task < 100; ++task)
            episodes << QList<Episode>(task < 50 ? 9 : 1,
                                       {.taskId = QString::number(task), .resolved = task < 50});
        const Rate rate = resolveRate(episodes);
        QCOMPARE(std::pair(rate.graded, rate.resolved), std::pair(500, 450));
        const Estimate estimate = must(rate.estimate);
        QCOMPARE(estimate.value, 0.5);
        QVERIFY(std::abs(estimate.low - 0.40) < 0.015 && std::abs(estimate.high - 0.60) < 0.015);
        std::ranges::reverse(episodes);
        QCOMPARE(resolveRate(episodes), rate);
    }

    void groupsRunFromEasyToHard()
    {
        QList<Episode> episodes;
        for (const char *label : {"", ">4 hours", "custom", "1-4 hours", "<15 min fix"})
            episodes.append({.taskId = label, .difficulty = label, .resolved = true});
        const DifficultyTable merged = rateByDifficulty({episodes, {}}, Grouping::MergeHardest);
        QCOMPARE(merged.groups, (QStringList{"<15 min fix", ">1 hour", "custom", "unknown"}));
        QCOMPARE(merged.rates[0][1].graded, 2);
        QVERIFY(!merged.rates[1][1].estimate);
        QCOMPARE(rateByDifficulty({episodes}, Grouping::AsLabelled).groups.mid(1, 2),
                 (QStringList{"1-4 hours", ">4 hours"}));
    }

    void unknownCostIsNeverShownAsZero()
    {
        QCOMPARE(describe(Spend{0, 0}), "$0.00");
        QCOMPARE(describe(Spend{0.002, 0}), "$0.0020");
        QCOMPARE(describe(Spend{0, 3}), "unknown");
        QCOMPARE(describe(Spend{1.5, 1}), "≥ $1.50");
        QCOMPARE(describe(Spend{1.5, 1}, 1), "$1.50");
    }
};

DWB_TEST(RatesTest)
#include "tst_rates.moc"
