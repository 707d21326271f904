#pragma once

#include "core/episode.h"
#include "core/facts.h"
#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

// A shard file is a closed, compressed workspace with some episodes of one experiment. A shard starts from
// one, and publishes its results in further ones.

Result<QByteArray> packShardFile(const Workspace &workspace, Database &database, qint64 experimentId,
                                 const QSet<qint64> &episodeIds);

// What it held, under the ids that things have inside it.
struct ShardFileContents
{
    ExperimentRecord record;
    Experiment definition;
    QList<Run> runs;
    QHash<qint64, Episode> episodes; // By their ids in the workspace.
    QList<Judge> judges;
    QList<std::pair<QString, FactList>> factLists; // With their issues.
    double spentUsd = 0;
};

// The caller is the only one who drives the experiment.
Result<ShardFileContents> mergeShardFile(Workspace &workspace, const QByteArray &shardFile,
                                         bool refusesDepartures = false);

} // namespace dwb
