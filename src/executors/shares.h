#pragma once

#include "core/episode.h"
#include "store/experiments.h"

namespace dwb {

// One shard's part of an experiment. It has whole tasks, so that each image is pulled once.
struct Share
{
    int shard = 0;
    QSet<qint64> episodeIds; // Also those that are done.
    QStringList work;        // The labels of those to be done.
    QString home;            // Of its files on a node. The same as long as its episodes are.
    std::optional<double> allowanceUsd;
};

struct Division
{
    QList<Share> shares; // Those with work to do.
    int width = 1;       // Of the array: never more than a rate limit can be divided into.
};

// `episodes` are all the experiment's, and `leftUsd` is what remains of its budget.
Division divideAmongShards(const Plan &plan, const QList<Run> &runs, const QList<Episode> &episodes,
                           const QSet<qint64> &pendingIds, std::optional<double> leftUsd);

// What an episode is called in every copy of its experiment.
QString orderLabel(const QList<Run> &runs, const Episode &episode);

// With the limits that each of so many shards at once must keep to.
Endpoint sharedAmong(int width, Endpoint endpoint);

} // namespace dwb
