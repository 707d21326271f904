#pragma once

#include "core/episode.h"
#include "core/facts.h"
#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

// A parcel is a closed, compressed workspace with some episodes of one experiment. A shard starts from one,
// and publishes its results in further ones.

Result<QByteArray> packParcel(const Workspace &workspace, Database &database, qint64 experimentId,
                              const QSet<qint64> &episodeIds);

// What it held, under the ids that things have inside it.
struct ParcelContents
{
    ExperimentRecord record;
    Experiment definition;
    QList<Run> runs;
    QHash<qint64, Episode> episodes; // By their ids in the workspace.
    QList<Judge> judges;
    QList<std::pair<QString, FactLedger>> ledgers; // With their issues.
    double spentUsd = 0;
};

// The caller is the only one who drives the experiment.
Result<ParcelContents> mergeParcel(Workspace &workspace, const QByteArray &parcel,
                                   bool refusesDepartures = false);

} // namespace dwb
