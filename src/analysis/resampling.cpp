#include "analysis/resampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <span>

namespace dwb {

std::optional<Interval> bootstrap(const QList<QList<double>> &columns, const Statistic &statistic)
{
    constexpr size_t resamples = 4000;
    const auto tasks = static_cast<size_t>(columns.value(0).size());
    // The engine's output is fixed by the standard, and a distribution's is not. Each number gives two draws.
    std::mt19937_64 random(1);
    std::vector<size_t> drawn(tasks + 1);
    std::vector<double> values;
    QList<double> sums(columns.size());
    for (size_t resample = 0; resample < resamples; ++resample) {
        for (size_t draw = 0; draw < tasks; draw += 2) {
            const quint64 bits = random();
            drawn[draw] = (bits >> 32) * tasks >> 32;
            drawn[draw + 1] = (bits & 0xffffffffU) * tasks >> 32;
        }
        for (qsizetype column = 0; column < columns.size(); ++column) {
            const double *numbers = columns[column].constData();
            double sum = 0;
            for (const size_t task : std::span(drawn).first(tasks))
                sum += numbers[task];
            sums[column] = sum;
        }
        if (const std::optional<double> value = statistic(sums))
            values.push_back(*value);
    }
    if (resamples - values.size() > resamples / 40)
        return std::nullopt;
    std::ranges::sort(values);
    const size_t inEachTail = values.size() / 40;
    return Interval(values[inEachTail], values[values.size() - 1 - inEachTail]);
}

Interval bootstrapMean(const QList<double> &values)
{
    const auto count = static_cast<double>(values.size());
    return bootstrap({values}, [count](const QList<double> &sums) { return sums[0] / count; })
        .value_or(Interval());
}

double sumOf(const QList<double> &values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

double meanOf(const QList<double> &values)
{
    return sumOf(values) / static_cast<double>(values.size());
}

double standardErrorOf(const QList<double> &values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return std::sqrt(squares / (count - 1) / count);
}

} // namespace dwb
