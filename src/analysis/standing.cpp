#include "analysis/standing.h"

#include "analysis/anytime.h"
#include "analysis/resampling.h"

namespace dwb {
namespace {

// The usual pair is finished, with one try at each task. Its interval would take a bootstrap, and here only
// its test is needed.
Difference testOfPair(const Side &a, const Side &b)
{
    const auto isUsual = [](const Side &side) {
        return !side.mayHaveBeenWatched() && side.values.count() == side.means.size()
               && !side.values.areReplays();
    };
    if (!isUsual(a) || !isUsual(b))
        return comparePair(a, b, measureNamed("resolved"));
    const QList<double> differences = differencesOn(comparedTasks(a, b), a, b);
    return {
        .ofTasks = differences,
        .p = mcNemarP(static_cast<int>(differences.count(1.0)), static_cast<int>(differences.count(-1.0)))};
}

} // namespace

std::optional<Estimate> rateAtAnyTime(const Run &run, const QList<Episode> &episodes, const Rate &rate)
{
    if (!rate.estimate || progressOf(episodes) == RunProgress::Complete)
        return rate.estimate;
    const double value = rate.estimate->value;
    const Side side = sideOf({run}, episodes, measureNamed("resolved"));
    // The test takes values from −1 to 1.
    QList<double> stretched;
    for (const QString &task : comparedTasks(side, side))
        stretched << 2 * side.means[task] - 1;
    if (stretched.isEmpty())
        return Estimate{value, 0, 1};
    const auto [low, high] = anytimeInterval(stretched, 1);
    // The rate also counts tasks that have finished ahead of their turn.
    return Estimate{value, std::min(value, (low + 1) / 2), std::max(value, (high + 1) / 2)};
}

std::optional<Lead> leadAmong(const QList<Side> &sides, const QList<std::optional<double>> &rates)
{
    if (rates.size() - rates.count(std::nullopt) < 2)
        return std::nullopt;
    Lead lead{.leader = std::ranges::max_element(rates) - rates.begin()};
    lead.level = static_cast<int>(rates.count(rates[lead.leader])) - 1;
    const qsizetype family = sides.size() * (sides.size() - 1) / 2;
    QList<qsizetype> tasksNeeded;
    for (qsizetype other = 0; other < sides.size(); ++other) {
        if (other == lead.leader)
            continue;
        ++lead.others;
        const Difference pair = testOfPair(sides[lead.leader], sides[other]);
        const bool isAhead = sumOf(pair.ofTasks) > 0;
        const double p = isAhead ? pair.p.value_or(1) : 1;
        if (sides.size() == 2)
            lead.only = comparePair(sides[lead.leader], sides[other], measureNamed("resolved"));
        if (p * static_cast<double>(family) >= significanceLevel) {
            lead.isInterim = lead.isInterim || pair.isInterim();
            lead.isClose = lead.isClose || (!pair.isInterim() && p >= significanceLevel);
            continue;
        }
        ++lead.shownBehind;
        if (pair.test == PairTest::Anytime)
            tasksNeeded << tasksToDecision(pair.ofTasks, family).value_or(pair.tasks.size());
    }
    if (tasksNeeded.size() == lead.others)
        lead.decidedAfter = std::ranges::max(tasksNeeded);
    return lead;
}

ContrastStanding standingOf(const QList<Side> &sides, const QList<Pair> &pairs, const QList<Pair> &family)
{
    ContrastStanding standing{.pairs = static_cast<int>(pairs.size())};
    for (const Difference &pair : comparePairs(sides, family, measureNamed("resolved"))) {
        if (!pairs.contains(Pair(pair.a, pair.b)))
            continue;
        if (pairs.size() == 1)
            standing.only = pair;
        if (!pair.isSignificant() || !pair.estimate)
            standing.isInterim = standing.isInterim || pair.isInterim();
        else if (pair.estimate->value > 0)
            ++standing.aAhead;
        else
            ++standing.bAhead;
    }
    return standing;
}

} // namespace dwb
