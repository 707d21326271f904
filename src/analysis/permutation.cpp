#include "analysis/permutation.h"

#include "analysis/resampling.h"

#include <QMap>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <vector>

namespace dwb {
namespace {

// What the differences are multiplied by to make whole numbers. Those of means over repeats are fractions,
// and become whole exactly. Any others are rounded, which leaves the test valid.
double scaleOf(const QList<Outcomes> &tasks)
{
    constexpr int finestFraction = 120;
    constexpr double largestWhole = 240;
    QList<double> all;
    for (const Outcomes &task : tasks)
        all << task;
    double largest = 0;
    for (const double value : std::as_const(all))
        largest = std::max(largest, std::abs(value));
    if (largest < 1e-12)
        return 1;

    for (int scale = 1; scale <= finestFraction && largest * scale <= largestWhole; ++scale) {
        const auto isWhole = [scale](double value) {
            return std::abs(value * scale - std::round(value * scale)) < 1e-9;
        };
        if (std::ranges::all_of(all, isWhole))
            return scale;
    }
    return largestWhole / largest;
}

// The chance of each outcome of a task, by how far it lies above the task's least.
using Steps = QMap<qint64, double>;

// The chance that the tasks' steps add up to at most `most`.
double chanceOfAtMost(const QList<Steps> &tasks, qint64 most)
{
    // Sums can only be multiples of this, so the others need no place.
    qint64 unit = 0;
    for (const Steps &task : tasks) {
        for (const qint64 step : task.keys())
            unit = std::gcd(unit, step);
    }
    if (unit == 0)
        return 1;

    std::vector<double> chances(static_cast<size_t>(most / unit) + 1);
    chances[0] = 1;
    for (const Steps &task : tasks) {
        std::vector<double> next(chances.size());
        for (const auto &[step, chance] : task.asKeyValueRange()) {
            const auto shift = static_cast<size_t>(step / unit);
            for (size_t sum = shift; sum < next.size(); ++sum)
                next[sum] += chance * chances[sum - shift];
        }
        chances = std::move(next);
    }
    return std::accumulate(chances.begin(), chances.end(), 0.0);
}

double waysToChoose(qsizetype chosen, qsizetype all)
{
    double ways = 1;
    for (qsizetype taken = 1; taken <= chosen; ++taken)
        ways *= static_cast<double>(all - chosen + taken) / static_cast<double>(taken);
    return ways;
}

} // namespace

Outcomes signsOf(double difference)
{
    return {difference, -difference};
}

Outcomes redealsOf(QList<double> values, const QList<double> &weights, quint64 seed)
{
    constexpr int deals = 128;
    std::mt19937_64 random(seed);
    Outcomes outcomes;
    while (outcomes.size() < deals) {
        outcomes << std::inner_product(values.begin(), values.end(), weights.begin(), 0.0);
        shuffleAlike(values, random);
    }
    return outcomes;
}

double permutationP(const QList<Outcomes> &tasks)
{
    double observed = 0;
    for (const Outcomes &task : tasks)
        observed += task.first();
    // The nearer tail is doubled. Mirroring makes it the lower one.
    const double scale = observed > 0 ? -scaleOf(tasks) : scaleOf(tasks);

    QList<Steps> stepsOfTasks;
    qint64 observedSteps = 0;
    for (const Outcomes &task : tasks) {
        QList<qint64> wholes;
        for (const double outcome : task)
            wholes << std::llround(outcome * scale);
        const qint64 least = std::ranges::min(wholes);
        Steps steps;
        for (const qint64 whole : std::as_const(wholes))
            steps[whole - least] += 1.0 / static_cast<double>(wholes.size());
        observedSteps += wholes.first() - least;
        if (steps.size() > 1)
            stepsOfTasks << steps;
    }
    return std::min(1.0, 2 * chanceOfAtMost(stepsOfTasks, observedSteps));
}

double signFlipP(const QList<double> &differences)
{
    QList<Outcomes> tasks;
    for (const double difference : differences)
        tasks << signsOf(difference);
    return permutationP(tasks);
}

double twoSampleP(const QList<double> &a, const QList<double> &b)
{
    constexpr int mostSplits = 20000;
    const QList<double> values = a + b;
    QList<double> weights = QList<double>(a.size(), 1.0 / static_cast<double>(a.size()))
                            + QList<double>(b.size(), -1.0 / static_cast<double>(b.size()));
    const double observed = std::abs(meanOf(a) - meanOf(b));
    double tried = 0;
    double asFar = 0;
    const auto count = [&] {
        const double difference = std::inner_product(values.begin(), values.end(), weights.begin(), 0.0);
        ++tried;
        asFar += std::abs(difference) >= observed - 1e-12 ? 1 : 0;
    };

    count();
    if (waysToChoose(a.size(), values.size()) <= mostSplits) {
        while (std::prev_permutation(weights.begin(), weights.end()))
            count();
        return asFar / tried;
    }
    std::mt19937_64 random(1);
    while (tried < mostSplits) {
        shuffleAlike(weights, random);
        count();
    }
    return asFar / tried;
}

} // namespace dwb
