#include "analysis/forecast.h"

#include <algorithm>
#include <functional>

namespace dwb {
namespace {

// Leaving out episodes with a call of unknown cost would favour the short ones, so their known part counts.
std::optional<double> usdOf(const Episode &episode)
{
    const auto isUnknown = [](const Spend &spend) { return spend.knownUsd == 0 && spend.unknownCalls > 0; };
    if (isUnknown(episode.agentSpend) || isUnknown(episode.userSpend))
        return std::nullopt;
    return episode.agentSpend.knownUsd + episode.userSpend.knownUsd + episode.judgeSpend.knownUsd;
}

template <typename Measure>
std::optional<double> projected(const QList<Workload> &runs, Measure measure)
{
    double total = 0;
    for (const Workload &run : runs) {
        double sum = 0;
        qsizetype count = 0;
        for (const Episode &episode : run.precedents) {
            const std::optional<double> value = std::invoke(measure, episode);
            sum += value.value_or(0);
            count += value ? 1 : 0;
        }
        if (run.remaining == 0)
            continue;
        // Without prices, only the odd episode that made no call has a known cost.
        if (count == 0 || 2 * count < run.precedents.size())
            return std::nullopt;
        total += static_cast<double>(run.remaining) * sum / static_cast<double>(count);
    }
    return total;
}

} // namespace

void Forecast::addJudging(qsizetype dialoguesToScore, std::optional<double> secondsEach)
{
    dialogues = dialoguesToScore;
    if (dialogues == 0)
        return;
    if (workerSeconds && secondsEach)
        *workerSeconds += static_cast<double>(dialogues) * *secondsEach;
    else
        workerSeconds.reset();
}

std::optional<double> Forecast::seconds(int workers) const
{
    if (!workerSeconds)
        return std::nullopt;
    return *workerSeconds
           / static_cast<double>(std::clamp<qsizetype>(std::max(episodes, dialogues), 1, workers));
}

Forecast forecast(const QList<Workload> &runs)
{
    QList<Workload> paid = runs;
    paid.removeIf([](const Workload &run) { return run.isFree; });
    Forecast result{.usd = projected(paid, usdOf), .workerSeconds = projected(runs, &Episode::seconds)};
    for (const Workload &run : runs) {
        result.episodes += run.remaining;
        result.precedents += run.precedents.size();
    }
    return result;
}

Workload workloadOf(const QList<Episode> &episodes)
{
    Workload workload{.precedents = episodes,
                      .skipped = std::ranges::count_if(episodes, &Episode::isSkipped)};
    const qsizetype ungraded =
        workload.precedents.removeIf([](const Episode &episode) { return !episode.resolved; });
    workload.remaining = ungraded - workload.skipped;
    return workload;
}

Forecast savingOf(QList<Workload> runs)
{
    for (Workload &run : runs)
        run.remaining = run.skipped;
    return forecast(runs);
}

} // namespace dwb
