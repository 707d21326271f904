#include "analysis/gains.h"

#include "analysis/distributions.h"
#include "analysis/permutation.h"
#include "analysis/resampling.h"

#include <cmath>

namespace dwb {
namespace {

double errorOf(const QList<double> &differences, std::optional<double> range)
{
    return range ? paddedMeanOf(differences, *range).error : standardErrorOf(differences);
}

QList<double> onSharedTasks(const Difference &first, const Difference &second)
{
    QHash<QString, double> ofSecond;
    for (qsizetype index = 0; index < second.tasks.size(); ++index)
        ofSecond[second.tasks[index]] = second.ofTasks[index];
    QList<double> differences;
    for (qsizetype index = 0; index < first.tasks.size(); ++index) {
        if (ofSecond.contains(first.tasks[index]))
            differences << first.ofTasks[index] - ofSecond[first.tasks[index]];
    }
    return differences;
}

// The two intervals hold together however often one looks, so the widest gap between them does too.
std::optional<GainDifference> fromIntervals(GainDifference gain)
{
    const Estimate one = gain.first.estimate.value_or(Estimate());
    const Estimate other = gain.second.estimate.value_or(Estimate());
    if (!one.hasInterval() || !other.hasInterval())
        return std::nullopt;
    gain.estimate = {one.value - other.value, one.low - other.high, one.high - other.low};
    return gain;
}

std::optional<GainDifference> compared(const Difference &first, const Difference &second,
                                       std::optional<double> range)
{
    if (std::min(first.tasks.size(), second.tasks.size()) < fewestTasksOfGain)
        return std::nullopt;
    GainDifference gain{.first = first,
                        .second = second,
                        .tasks = static_cast<int>(first.tasks.size() + second.tasks.size())};
    const QList<double> shared = onSharedTasks(first, second);
    gain.tasks -= static_cast<int>(shared.size());
    if (first.test == PairTest::Anytime || second.test == PairTest::Anytime)
        return fromIntervals(gain);
    if (!shared.isEmpty() && shared.size() < fewestTasksOfGain)
        return std::nullopt;

    gain.isPaired = !shared.isEmpty();
    double value = meanOf(first.ofTasks) - meanOf(second.ofTasks);
    double error = std::hypot(errorOf(first.ofTasks, range), errorOf(second.ofTasks, range));
    // The smaller group's count keeps the test valid where the two are not equally spread.
    auto freedom = static_cast<int>(std::min(first.tasks.size(), second.tasks.size())) - 1;
    if (gain.isPaired) {
        gain.tasks = static_cast<int>(shared.size());
        value = meanOf(shared);
        error = errorOf(shared, range);
        freedom = gain.tasks - 1;
    }
    if (error < 1e-12)
        return std::nullopt;
    const double margin = studentQuantile(1 - significanceLevel / 2, freedom) * error;
    gain.estimate = {value, value - margin, value + margin};
    gain.p = gain.isPaired ? signFlipP(shared) : twoSidedStudentTail(value / error, freedom);
    return gain;
}

} // namespace

bool GainDifference::isSignificant() const
{
    return holmP ? *holmP < significanceLevel : estimate.low > 0 || estimate.high < 0;
}

QList<GainDifference> compareGains(const QList<std::pair<Difference, Difference>> &gains,
                                   const Measure &measure)
{
    QList<GainDifference> all;
    QList<double> pValues;
    for (const auto &[first, second] : gains) {
        if (const std::optional<GainDifference> gain = compared(first, second, measure.range())) {
            all << *gain;
            pValues << gain->p.value_or(1);
        }
    }
    const QList<double> corrected = holm(pValues);
    for (qsizetype index = 0; index < all.size(); ++index) {
        if (all[index].p)
            all[index].holmP = corrected[index];
    }
    return all;
}

} // namespace dwb
