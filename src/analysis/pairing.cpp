#include "analysis/pairing.h"

#include "analysis/anytime.h"
#include "analysis/detectable.h"
#include "analysis/distributions.h"
#include "analysis/permutation.h"
#include "analysis/resampling.h"

#include <QThreadPool>

#include <cmath>
#include <numeric>

namespace dwb {
namespace {

constexpr double upperTail = 1 - significanceLevel / 2;

double sumOfSquares(const QList<double> &values)
{
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

// Where tasks are few or few of them differ, a bootstrap alone is too narrow.
Estimate usualEstimate(const QList<double> &differences, std::optional<double> range)
{
    const auto tasks = static_cast<int>(differences.size());
    const double mean = meanOf(differences);
    const auto [low, high] = bootstrapMean(differences);
    if (range) {
        const auto [centre, error] = paddedMeanOf(differences, *range);
        const double margin = normalQuantile(upperTail) * error;
        return {mean, std::max(-*range, std::min(centre - margin, low)),
                std::min(*range, std::max(centre + margin, high))};
    }
    const double margin =
        tasks < 2 ? 0 : studentQuantile(upperTail, tasks - 1) * standardErrorOf(differences);
    return {mean, std::min(mean - margin, low), std::max(mean + margin, high)};
}

QList<double> withinOne(QList<double> differences, std::optional<double> range)
{
    if (!range)
        return scaledToLargestSoFar(differences);
    for (double &difference : differences)
        difference /= *range;
    return differences;
}

Estimate anytimeEstimate(const QList<double> &differences, std::optional<double> range, qsizetype family)
{
    const double mean = meanOf(differences);
    if (range) {
        const auto [low, high] = anytimeInterval(withinOne(differences, range), family);
        return {mean, low * *range, high * *range};
    }
    const auto [low, high] = anytimeIntervalOfUnbounded(differences, family).value_or(Interval(mean, mean));
    return {mean, low, high};
}

void testExactly(Difference &pair, const ValuesByTask &a, const ValuesByTask &b, bool isShare)
{
    const bool hasOneOfEach = a.count() == a.values().size() && b.count() == b.values().size();
    if (isShare && hasOneOfEach) {
        pair.test = PairTest::McNemar;
        pair.p = mcNemarP(static_cast<int>(pair.onlyA.size()), static_cast<int>(pair.onlyB.size()));
        return;
    }
    pair.test = PairTest::SignFlip;
    if (hasOneOfEach) {
        pair.p = signFlipP(pair.ofTasks);
        return;
    }
    QList<Outcomes> outcomes;
    for (const QString &task : std::as_const(pair.tasks)) {
        const QList<double> ofA = a.weightsOf(task);
        QList<double> ofB = b.weightsOf(task);
        if (std::ranges::is_permutation(ofA, ofB)) {
            outcomes << signsOf(pair.ofTasks[outcomes.size()]);
            continue;
        }
        pair.test = PairTest::Redeal;
        std::ranges::transform(ofB, ofB.begin(), std::negate());
        outcomes << redealsOf(a.values()[task] + b.values()[task], ofA + ofB,
                              static_cast<quint64>(outcomes.size()));
    }
    pair.p = permutationP(outcomes);
}

double fisherPOf(const ValuesByTask &a, const ValuesByTask &b)
{
    const auto successesOf = [](const ValuesByTask &values) {
        return qRound(values.average().value_or(0) * values.count());
    };
    return fisherP(successesOf(a), a.count(), successesOf(b), b.count());
}

void compareReplays(Difference &pair, const ValuesByTask &a, const ValuesByTask &b, bool isShare)
{
    pair.replays = {a.count(), b.count()};
    pair.estimate = unpairedDifference(a, b, isShare);
    pair.test = isShare ? PairTest::Fisher : PairTest::ForkPermutation;
    pair.p = isShare ? fisherPOf(a, b) : twoSampleP(a.values().first(), b.values().first());
}

// All but the estimate and the test.
void tally(Difference &pair, const Side &a, const Side &b)
{
    pair.progress = std::max(a.progress, b.progress);
    pair.tasks = comparedTasks(a, b);
    pair.ofTasks = differencesOn(pair.tasks, a, b);
    pair.leavesTasksOut = std::max(a.means.size(), b.means.size()) > pair.tasks.size();
    for (const QString &task : a.unknown + b.unknown) {
        const auto hasGraded = [&](const Side &side) {
            return side.means.contains(task) || side.unknown.contains(task);
        };
        pair.unknownTasks += hasGraded(a) && hasGraded(b) ? 1 : 0;
    }
    if (pair.progress != RunProgress::Complete)
        pair.test = PairTest::Anytime;
    if (pair.tasks.isEmpty())
        return;

    QList<double> ofA;
    QList<double> ofB;
    for (const QString &task : std::as_const(pair.tasks)) {
        ofA << a.means[task];
        ofB << b.means[task];
        if (ofA.last() > ofB.last() + 1e-9)
            pair.onlyA << task;
        else if (ofB.last() > ofA.last() + 1e-9)
            pair.onlyB << task;
    }
    pair.onlyA.sort();
    pair.onlyB.sort();
    pair.means = {meanOf(ofA), meanOf(ofB)};
}

void estimateAndTest(Difference &pair, const Side &a, const Side &b, const Measure &measure, qsizetype family)
{
    const std::optional<double> range = measure.range();
    if (pair.progress != RunProgress::Complete) {
        pair.estimate = anytimeEstimate(pair.ofTasks, range, family);
        pair.p = anytimeP(withinOne(pair.ofTasks, range));
        return;
    }
    if (a.values.areReplays() && b.values.areReplays()) {
        compareReplays(pair, a.values, b.values, measure.isShare());
        return;
    }

    // The bootstrap draws tasks by their places, so its digits must not depend on the order that they ran in.
    QStringList sorted = pair.tasks;
    sorted.sort();
    pair.estimate = usualEstimate(sorted == pair.tasks ? pair.ofTasks : differencesOn(sorted, a, b), range);
    testExactly(pair, a.values, b.values, measure.isShare());
    double level = significanceLevel / static_cast<double>(family);
    if (a.hadStopRule || b.hadStopRule) {
        // Half of the level went into looking early.
        pair.test = PairTest::AnytimeThenExact;
        pair.p = std::min(anytimeP(withinOne(pair.ofTasks, range)), 2 * pair.p.value_or(1));
        level /= 2;
    }
    if (range)
        pair.detectable =
            detectableDifference(pair.ofTasks.size(), sumOfSquares(pair.ofTasks), *range, level);
}

// Ten times the runs make a hundred times the pairs, so many are shared among the cores.
void forEachPair(QList<Difference> &pairs, const std::function<void(Difference &)> &work)
{
    constexpr qsizetype mostForOneThread = 10;
    if (pairs.size() <= mostForOneThread) {
        std::ranges::for_each(pairs, work);
        return;
    }
    QThreadPool pool;
    for (Difference &pair : pairs)
        pool.start([&work, &pair] { work(pair); });
    pool.waitForDone();
}

} // namespace

Difference Difference::reversed() const
{
    Difference other = *this;
    std::swap(other.a, other.b);
    std::swap(other.onlyA, other.onlyB);
    for (double &ofTask : other.ofTasks)
        ofTask = -ofTask;
    if (replays)
        other.replays = {replays->second, replays->first};
    if (means)
        other.means = {means->second, means->first};
    if (estimate)
        other.estimate = estimate->negated();
    return other;
}

QList<Difference> comparePairs(const QList<Side> &sides, const QList<Pair> &pairs, const Measure &measure)
{
    QList<Difference> differences;
    for (const auto &[a, b] : pairs)
        differences.append({.a = a, .b = b});
    forEachPair(differences, [&](Difference &pair) { tally(pair, sides[pair.a], sides[pair.b]); });
    // A pair whose first task is still to come is one of the family already.
    const qsizetype family = std::ranges::count_if(
        differences, [](const Difference &pair) { return !pair.tasks.isEmpty() || pair.isInterim(); });
    forEachPair(differences, [&](Difference &pair) {
        if (!pair.tasks.isEmpty())
            estimateAndTest(pair, sides[pair.a], sides[pair.b], measure, family);
    });

    QList<double> pValues;
    for (const Difference &pair : std::as_const(differences)) {
        if (!pair.tasks.isEmpty())
            pValues << pair.p.value_or(1);
    }
    pValues.resize(family, 1);

    const QList<double> corrected = holm(pValues);
    qsizetype tested = 0;
    for (Difference &pair : differences) {
        if (!pair.p)
            continue;
        // A pair that may be looked at early keeps to its own share of the level, as the stopping rule does.
        const bool hasOwnShare = pair.test == PairTest::Anytime || pair.test == PairTest::AnytimeThenExact;
        pair.holmP = hasOwnShare ? std::min(1.0, *pair.p * static_cast<double>(family)) : corrected[tested];
        ++tested;
    }
    return differences;
}

Difference comparePair(const Side &a, const Side &b, const Measure &measure)
{
    return comparePairs({a, b}, {{0, 1}}, measure).first();
}

std::optional<Estimate> unpairedDifference(const ValuesByTask &a, const ValuesByTask &b, bool isShare)
{
    const std::optional<Estimate> ofA = isShare ? a.share() : a.mean();
    const std::optional<Estimate> ofB = isShare ? b.share() : b.mean();
    if (!ofA || !ofB)
        return std::nullopt;
    const double value = ofA->value - ofB->value;
    return Estimate{value, value - std::hypot(ofA->value - ofA->low, ofB->high - ofB->value),
                    value + std::hypot(ofA->high - ofA->value, ofB->value - ofB->low)};
}

QList<Difference> compareUnpaired(const QList<ValuesByTask> &groups, const QList<Pair> &pairs, bool isShare)
{
    QList<Difference> differences;
    QList<double> pValues;
    for (const auto &[first, second] : pairs) {
        const ValuesByTask &a = groups[first];
        const ValuesByTask &b = groups[second];
        Difference &pair =
            differences.emplaceBack(Difference{.a = first, .b = second, .test = PairTest::Unpaired});
        pair.estimate = unpairedDifference(a, b, isShare);
        if (!pair.estimate)
            continue;
        pair.tasks = a.values().keys() + b.values().keys();
        pair.tasks.removeDuplicates();
        pair.leavesTasksOut = true;
        pair.replays = {a.count(), b.count()};
        pair.means = {a.average().value_or(0), b.average().value_or(0)};
        const bool hasRepeats = a.hasRepeats() || b.hasRepeats();
        pValues << (isShare && !hasRepeats ? fisherPOf(a, b)
                                           : twoSampleP(a.means().values(), b.means().values()));
        pair.p = pValues.last();
    }
    QList<double> corrected = holm(pValues);
    for (Difference &pair : differences) {
        if (pair.p)
            pair.holmP = corrected.takeFirst();
    }
    return differences;
}

PaddedMean paddedMeanOf(const QList<double> &differences, double range)
{
    const double padded = static_cast<double>(differences.size()) + 2;
    const double centre = sumOf(differences) / padded;
    const double variance = (sumOfSquares(differences) + range * range) / padded - centre * centre;
    return {centre, std::sqrt(variance / padded)};
}

double mcNemarP(int onlyA, int onlyB)
{
    return onlyA == onlyB ? 1 : std::min(1.0, 2 * fairCoinTail(std::min(onlyA, onlyB), onlyA + onlyB));
}

double fisherP(int successesA, int trialsA, int successesB, int trialsB)
{
    const int successes = successesA + successesB;
    const auto chanceOf = [&](int inA) { return drawChance(inA, trialsA, successes, trialsA + trialsB); };
    double p = 0;
    for (int inA = std::max(0, successes - trialsB); inA <= std::min(successes, trialsA); ++inA)
        p += chanceOf(inA) <= chanceOf(successesA) * (1 + 1e-7) ? chanceOf(inA) : 0;
    return std::min(1.0, p);
}

QList<double> holm(const QList<double> &pValues)
{
    QList<qsizetype> order(pValues.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](qsizetype index) { return pValues[index]; });
    QList<double> corrected(pValues.size());
    double highest = 0;
    for (auto left = static_cast<double>(pValues.size()); const qsizetype index : std::as_const(order)) {
        highest = std::max(highest, std::min(1.0, left-- * pValues[index]));
        corrected[index] = highest;
    }
    return corrected;
}

} // namespace dwb
