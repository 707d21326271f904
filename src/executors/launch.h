#pragma once

#include "runner/experiment_driver.h"

namespace dwb {

struct LaunchOptions
{
    Scope scope = Scope::All;
    bool regrades = false;                    // Every graded episode gets a new verdict.
    std::optional<QSet<qint64>> onlyEpisodes; // For a shard.

    // These two are for an experiment on a cluster.
    bool detaches = false; // Submits or catches up, and does not wait.
    Instruction instruction = Instruction::None;
};

// Fills the table of executors. Call it once, before any experiment is read.
void addBuiltInExecutors();

// Checks keys, sandbox and workspace, takes the experiment's lock, and only then stores the plan.
Result<std::unique_ptr<Driver>> prepareDriver(const std::shared_ptr<Workspace> &workspace, Plan plan,
                                              const LaunchOptions &options = {},
                                              const Cancellation &cancellation = Cancellation());

} // namespace dwb
