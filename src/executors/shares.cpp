#include "executors/shares.h"

#include "analysis/sides.h"
#include "base/json.h"
#include "base/text.h"
#include "runner/planner.h"

namespace dwb {
namespace {

constexpr std::array rateLimits{&Endpoint::maxConcurrent, &Endpoint::requestsPerMinute,
                                &Endpoint::tokensPerMinute};

int widthOf(const Plan &plan, const ClusterSettings &cluster)
{
    int width = cluster.shardsAtOnce();
    for (const Endpoint &endpoint : endpointsInUse(plan)) {
        for (const auto limit : rateLimits)
            width = std::min(width, (endpoint.*limit).value_or(width));
    }
    return width;
}

// The stopping rule can use no task until all before it in the order are done. So the shards that run first
// get the first tasks, in turn, and those that wait for them get the later ones.
QHash<QString, int> dealTasks(const Plan &plan, const ClusterSettings &cluster)
{
    QStringList tasks;
    for (const Task &task : plan.tasks)
        tasks << task.id;
    const int shards = cluster.number("shards");
    int width = shards;
    if (plan.experiment.stop == Stop::WhenDecided) {
        std::ranges::sort(tasks, {},
                          [&](const QString &task) { return placeInOrder(plan.experiment.seed, task); });
        width = widthOf(plan, cluster);
    }

    QHash<QString, int> shardOfTask;
    for (int first = 0; first < shards; first += width) {
        const int together = std::min(width, shards - first);
        const qsizetype start = tasks.size() * first / shards;
        const qsizetype end = tasks.size() * (first + together) / shards;
        for (qsizetype index = start; index < end; ++index)
            shardOfTask[tasks[index]] = first + static_cast<int>((index - start) % together);
    }
    return shardOfTask;
}

} // namespace

Division divideAmongShards(const Plan &plan, const QList<Run> &runs, const QList<Episode> &episodes,
                           const QSet<qint64> &pendingIds, std::optional<double> leftUsd)
{
    const ClusterSettings cluster = plan.experiment.cluster.value_or(ClusterSettings());
    const QHash<QString, int> shardOfTask = dealTasks(plan, cluster);

    struct Load
    {
        QSet<qint64> episodeIds;
        QByteArray identity;
        QStringList work;
    };
    QMap<int, Load> loads;

    for (const Episode &episode : episodes) {
        Load &load = loads[shardOfTask.value(episode.taskId)];
        load.episodeIds << episode.id;
        load.identity += QByteArray::number(episode.id) + ' ';
        if (pendingIds.contains(episode.id))
            load.work << orderLabel(runs, episode);
    }

    const QByteArray version =
        (runs.value(0).key + plan.suite.hash).toUtf8() + compactJson(toJsonObject(plan.prompts.files));
    Division division;
    for (const auto &[shard, load] : loads.asKeyValueRange()) {
        const double part = static_cast<double>(load.work.size()) / static_cast<double>(pendingIds.size());
        if (!load.work.isEmpty())
            division.shares.append({shard, load.episodeIds, load.work,
                                    sha256(version + load.identity).left(24),
                                    leftUsd ? std::optional(*leftUsd * part) : std::nullopt});
    }
    division.width = std::min(static_cast<int>(division.shares.size()), widthOf(plan, cluster));

    return division;
}

QString orderLabel(const QList<Run> &runs, const Episode &episode)
{
    const auto run = std::ranges::find(runs, episode.runId, &Run::id);
    return withArgs("%1 %2 %3", run == runs.end() ? QString() : run->key, episode.repeat, episode.taskId);
}

Endpoint sharedAmong(int width, Endpoint endpoint)
{
    for (const auto member : rateLimits) {
        if (std::optional<int> &limit = endpoint.*member)
            limit = std::max(1, *limit / width);
    }
    return endpoint;
}

} // namespace dwb
