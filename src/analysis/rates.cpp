#include "analysis/rates.h"

#include <QMap>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace dwb {
namespace {

Estimate bootstrapMean(const QList<double> &values)
{
    constexpr int resamples = 4000;
    constexpr int inEachTail = resamples / 40;
    const auto count = static_cast<double>(values.size());
    // The engine's output is fixed by the standard, and a distribution's is not.
    std::mt19937_64 random(1);
    QList<double> means(resamples);
    for (double &mean : means) {
        for (qsizetype draw = 0; draw < values.size(); ++draw)
            mean += values[qsizetype(random() % quint64(values.size()))];
        mean /= count;
    }
    std::ranges::sort(means);
    return {std::accumulate(values.begin(), values.end(), 0.0) / count, means[inEachTail],
            means[resamples - 1 - inEachTail]};
}

} // namespace

Estimate wilson(int successes, int trials)
{
    constexpr double z = 1.959963984540054;
    const double share = static_cast<double>(successes) / trials;
    const double shrink = 1 + z * z / trials;
    const double centre = (share + z * z / (2.0 * trials)) / shrink;
    const double margin =
        z * std::sqrt(share * (1 - share) / trials + z * z / (4.0 * trials * trials)) / shrink;
    return {share, successes == 0 ? 0 : centre - margin, successes == trials ? 1 : centre + margin};
}

Rate resolveRate(const QList<Episode> &episodes)
{
    Rate rate;
    QMap<QString, Rate> ofTask;
    for (const Episode &episode : episodes) {
        if (!episode.resolved)
            continue;
        for (Rate *counted : {&rate, &ofTask[episode.taskId]}) {
            ++counted->graded;
            counted->resolved += episode.resolved == true ? 1 : 0;
        }
    }
    if (std::ranges::any_of(episodes, &Episode::isOfSuccessList))
        return rate;
    if (rate.graded > ofTask.size()) {
        QList<double> shares;
        for (const Rate &task : std::as_const(ofTask))
            shares << static_cast<double>(task.resolved) / task.graded;
        rate.estimate = bootstrapMean(shares);
    } else if (rate.graded > 0) {
        rate.estimate = wilson(rate.resolved, rate.graded);
    }
    return rate;
}

} // namespace dwb
