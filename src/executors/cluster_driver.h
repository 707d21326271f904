#pragma once

#include "executors/launch.h"

namespace dwb {

// What a launch checks and fills in, in place of opening sandboxes. `record` has no id if it is new.
Result<void> prepareForCluster(Database &database, Plan &plan, const ExperimentRecord &record,
                               const Cancellation &cancellation);

// Follows the experiment's job array and merges its results, and submits one for whatever is left.
std::unique_ptr<Driver> clusterDriver(const std::shared_ptr<Workspace> &workspace, const Plan &plan,
                                      const ExperimentRecord &record, std::unique_ptr<FileLock> lock,
                                      const LaunchOptions &options);

} // namespace dwb
