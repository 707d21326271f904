#pragma once

#include "core/finding.h"
#include "experiments/launch.h"

namespace dwb {

// For an experiment on a cluster.
struct ClusterOptions
{
    bool detaches = false; // Submits or catches up, and does not wait.
    Instruction instruction = Instruction::None;
};

// Fills the table of executors. Call it once, before any experiment is read.
void addBuiltInExecutors();

// For runPreflight(): looks for the scheduler and for dwb on the cluster, and asks whether it would take the
// jobs.
Finding checkCluster(const ClusterSettings &cluster, const Cancellation &cancellation);

// Launches the plan where its work is to be done: on its cluster, or here.
Result<std::unique_ptr<Driver>> prepareDriver(const std::shared_ptr<Workspace> &workspace, const Plan &plan,
                                              const ClusterOptions &options = {},
                                              const Cancellation &cancellation = Cancellation());

} // namespace dwb
