#pragma once

#include "executors/cluster_link.h"
#include "runner/stop_rules.h"

namespace dwb {

// Reads what a poll says of a job array.
struct JobReport : JobStates
{
    JobReport() = default;
    JobReport(const Executor &executor, const ClusterFiles &polled, const QList<int> &shards);

    bool isOver() const { return running + waiting == 0; }
    QString describe() const;

    QString scheduler;
    bool wasCutShort = false;             // Some shard has been killed, or has spent its part of the budget.
    std::optional<DriveResult> complaint; // The first.
};

} // namespace dwb
