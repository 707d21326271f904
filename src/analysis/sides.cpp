#include "analysis/sides.h"

#include "base/text.h"

namespace dwb {
namespace {

QStringList orderOf(const Run &run, const QList<Episode> &episodes)
{
    QStringList tasks;
    for (const Episode &episode : episodes)
        tasks << episode.taskId;
    tasks.removeDuplicates();
    if (!run.orderSeed)
        return tasks;
    QMap<quint64, QString> byPlace;
    for (const QString &task : std::as_const(tasks))
        byPlace[placeInOrder(*run.orderSeed, task)] = task;
    return byPlace.values();
}

// The judge's values come after the verdict.
bool awaitsJudge(const Episode &episode, const Measure &measure)
{
    return episode.awaitsScoring() && !measure.compute(episode);
}

// The order of the one that is cut short counts, and of two such that of the later.
const Side &leaderOf(const Side &a, const Side &b)
{
    const auto claim = [](const Side &side) {
        return std::tuple(side.progress != RunProgress::Complete, side.hadStopRule, side.latestRunId);
    };
    return claim(a) >= claim(b) ? a : b;
}

} // namespace

RunProgress progressOf(const QList<Episode> &episodes)
{
    if (std::ranges::any_of(episodes, &Episode::isToCome))
        return RunProgress::Unfinished;
    return std::ranges::any_of(episodes, &Episode::isSkipped) ? RunProgress::Stopped : RunProgress::Complete;
}

quint64 placeInOrder(qint64 seed, const QString &taskId)
{
    return seededNumber(seed, "order:" + taskId);
}

Side sideOf(ValuesByTask values)
{
    Side side{.means = values.means()};
    side.tasks = {side.means.keyBegin(), side.means.keyEnd()};
    side.values = std::move(values);
    return side;
}

Side sideOf(const QList<Run> &runs, const QList<Episode> &episodes, const Measure &measure)
{
    Side side = sideOf(valuesOf(episodes, measure.counted()));
    const Run latest = runs.isEmpty() ? Run() : std::ranges::max(runs, {}, &Run::id);
    side.progress = progressOf(episodes);
    side.hadStopRule = std::ranges::any_of(runs, &Run::hadStopRule);
    side.latestRunId = latest.id;

    for (const Episode &episode : episodes) {
        const bool hasValue = side.means.contains(episode.taskId);
        const bool isBeingScored = measure.key != "resolved" && awaitsJudge(episode, measure);
        // Without a seeded order, every task has its first repeat before any has its second.
        const bool standsSoFar = hasValue && !latest.orderSeed && !episode.isOfFork;
        side.tasks << episode.taskId;
        if (isBeingScored)
            side.progress = RunProgress::Unfinished;
        if ((episode.isToCome() || episode.isSkipped() || isBeingScored) && !standsSoFar)
            side.awaited << episode.taskId;
        else if (episode.hasVerdict() && !hasValue)
            side.unknown << episode.taskId;
        else if (episode.state == EpisodeState::Error && !hasValue)
            side.failed << episode.taskId;
    }
    if (side.mayHaveBeenWatched())
        side.order = orderOf(latest, episodes);
    return side;
}

QStringList comparedTasks(const Side &a, const Side &b)
{
    const Side &leader = leaderOf(a, b);
    QStringList tasks;
    for (const QString &task : leader.mayHaveBeenWatched() ? leader.order : a.means.keys()) {
        if (!a.tasks.contains(task) || !b.tasks.contains(task))
            continue;
        if (a.awaited.contains(task) || b.awaited.contains(task))
            break;
        if (a.means.contains(task) && b.means.contains(task))
            tasks << task;
    }
    return tasks;
}

QList<double> differencesOn(const QStringList &tasks, const Side &a, const Side &b)
{
    QList<double> differences;
    for (const QString &task : tasks)
        differences << a.means[task] - b.means[task];
    return differences;
}

} // namespace dwb
