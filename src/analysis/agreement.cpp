#include "analysis/agreement.h"

#include "analysis/rates.h"
#include "analysis/resampling.h"

#include <algorithm>

namespace dwb {
namespace {

Confusion emptyConfusion(int categories)
{
    return Confusion(categories, QList<int>(categories, 0));
}

std::optional<double> kappaOf(const Confusion &confusion, bool areOrdered)
{
    const qsizetype size = confusion.size();
    QList<double> rowSums(size);
    QList<double> columnSums(size);
    double total = 0;
    for (qsizetype row = 0; row < size; ++row) {
        for (qsizetype column = 0; column < size; ++column) {
            rowSums[row] += confusion[row][column];
            columnSums[column] += confusion[row][column];
            total += confusion[row][column];
        }
    }
    double observed = 0;
    double expected = 0;
    for (qsizetype row = 0; row < size; ++row) {
        for (qsizetype column = 0; column < size; ++column) {
            const auto squared = static_cast<double>((row - column) * (row - column));
            const double weight = areOrdered ? squared : std::min(squared, 1.0);
            observed += weight * confusion[row][column] * total;
            expected += weight * rowSums[row] * columnSums[column];
        }
    }
    return expected > 0 ? std::optional(1 - observed / expected) : std::nullopt;
}

std::optional<Interval> intervalOf(const QList<QList<RatedPair>> &tasks, qsizetype categories,
                                   bool areOrdered)
{
    if (tasks.size() < 2)
        return std::nullopt;
    QList<QList<double>> cells(categories * categories, QList<double>(tasks.size()));
    for (qsizetype task = 0; task < tasks.size(); ++task) {
        for (const RatedPair &pair : tasks[task])
            ++cells[pair.first * categories + pair.second][task];
    }
    return bootstrap(cells, [categories, areOrdered](const QList<double> &sums) {
        Confusion confusion(categories);
        for (qsizetype cell = 0; cell < sums.size(); ++cell)
            confusion[cell / categories] << qRound(sums[cell]);
        return kappaOf(confusion, areOrdered);
    });
}

void rankSystems(const QList<RatedPair> &pairs, Agreement &agreement)
{
    struct Sums
    {
        qint64 count = 0;
        qint64 first = 0;
        qint64 second = 0;
    };
    QMap<QString, Sums> ofSystem;
    for (const RatedPair &pair : pairs) {
        Sums &sums = ofSystem[pair.system];
        sums = {sums.count + 1, sums.first + pair.first, sums.second + pair.second};
    }
    const QList<Sums> systems = ofSystem.values();
    for (qsizetype index = 0; index < systems.size(); ++index) {
        const Sums &one = systems[index];
        for (const Sums &other : systems.mid(index + 1)) {
            // The means are compared as fractions, so that a tie is exact.
            const auto order = [&](qint64 Sums::*party) {
                return one.*party * other.count <=> other.*party * one.count;
            };
            ++agreement.systemPairs;
            agreement.rankedAlike += order(&Sums::first) == order(&Sums::second) ? 1 : 0;
        }
    }
}

} // namespace

Agreement agreementOf(const QList<RatedPair> &pairs, int categories, bool areOrdered)
{
    Agreement agreement{.count = static_cast<int>(pairs.size()), .confusion = emptyConfusion(categories)};
    QMap<QString, QList<RatedPair>> ofTask;
    int same = 0;
    for (const RatedPair &pair : pairs) {
        ++agreement.confusion[pair.first][pair.second];
        ofTask[pair.taskId] << pair;
        same += pair.first == pair.second ? 1 : 0;
    }
    agreement.kappa = kappaOf(agreement.confusion, areOrdered);
    // Against one and the same value, every resample has a kappa of zero.
    const auto varies = [&](int RatedPair::*party) {
        return std::ranges::adjacent_find(pairs, std::not_equal_to(), party) != pairs.end();
    };
    agreement.interval = varies(&RatedPair::first) && varies(&RatedPair::second)
                             ? intervalOf(ofTask.values(), categories, areOrdered)
                             : std::nullopt;
    // If all ratings agree, so do all resamples, and that is no certainty.
    if (agreement.interval && agreement.interval->first == agreement.interval->second)
        agreement.interval.reset();
    agreement.exactShare = ratio(same, pairs.size());
    if (areOrdered)
        rankSystems(pairs, agreement);
    return agreement;
}

} // namespace dwb
