#include "analysis/resampling.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <mutex>
#include <numeric>
#include <random>

namespace dwb {
namespace {

constexpr size_t resamples = 4000;
// A processor adds up this many sums side by side as fast as one.
constexpr size_t lanes = 8;

// The task that each of several resamples has drawn, for one draw after the other.
using Draws = std::vector<std::array<quint32, lanes>>;

// The engine's output is fixed by the standard, and a distribution's is not. Each number gives two draws.
Draws nextDraws(std::mt19937_64 &random, size_t tasks)
{
    Draws draws(tasks + 1);
    for (size_t lane = 0; lane < lanes; ++lane) {
        for (size_t draw = 0; draw < tasks; draw += 2) {
            const quint64 bits = random();
            draws[draw][lane] = static_cast<quint32>((bits >> 32) * tasks >> 32);
            draws[draw + 1][lane] = static_cast<quint32>((bits & 0xffffffffU) * tasks >> 32);
        }
    }
    draws.pop_back();
    return draws;
}

// Drawing takes longer than adding up, and every pair of a comparison makes the same draws. So the latest are
// kept, unless they are too many.
void forAllDraws(size_t tasks, const std::function<void(const Draws &)> &visit)
{
    constexpr size_t mostTasksKept = 2500;
    static std::mutex mutex;
    static std::shared_ptr<const std::vector<Draws>> latest;
    std::unique_lock lock(mutex);
    const std::shared_ptr<const std::vector<Draws>> known = latest;
    lock.unlock();
    if (known && known->front().size() == tasks) {
        std::ranges::for_each(*known, visit);
        return;
    }

    std::mt19937_64 random(1);
    std::vector<Draws> made;
    for (size_t done = 0; done < resamples; done += lanes) {
        Draws draws = nextDraws(random, tasks);
        visit(draws);
        if (tasks <= mostTasksKept)
            made.push_back(std::move(draws));
    }
    lock.lock();
    if (!made.empty())
        latest = std::make_shared<const std::vector<Draws>>(std::move(made));
}

std::array<double, lanes> sumsOf(const QList<double> &column, const Draws &draws)
{
    const double *numbers = column.constData();
    std::array<double, lanes> sums{};
    for (const std::array<quint32, lanes> &tasks : draws) {
#pragma GCC unroll 8
        for (size_t lane = 0; lane < lanes; ++lane)
            sums[lane] += numbers[tasks[lane]];
    }
    return sums;
}

} // namespace

std::optional<Interval> bootstrap(const QList<QList<double>> &columns, const Statistic &statistic)
{
    std::vector<double> values;
    std::vector<std::array<double, lanes>> sumsOfColumns(columns.size());
    QList<double> sums(columns.size());
    forAllDraws(columns.value(0).size(), [&](const Draws &draws) {
        for (qsizetype column = 0; column < columns.size(); ++column)
            sumsOfColumns[column] = sumsOf(columns[column], draws);
        for (size_t lane = 0; lane < lanes; ++lane) {
            for (qsizetype column = 0; column < columns.size(); ++column)
                sums[column] = sumsOfColumns[column][lane];
            if (const std::optional<double> value = statistic(sums))
                values.push_back(*value);
        }
    });
    if (resamples - values.size() > resamples / 40)
        return std::nullopt;
    const auto rankedAt = [&](size_t rank) {
        std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
        return values[rank];
    };
    const size_t inEachTail = values.size() / 40;
    const double low = rankedAt(inEachTail);
    return Interval(low, rankedAt(values.size() - 1 - inEachTail));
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
