#pragma once

#include "executors/launch.h"

namespace dwb {

// Its driver follows the experiment's jobs and merges their results, and submits more for whatever is left.
Result<std::unique_ptr<Driver>> prepareClusterDriver(const std::shared_ptr<Workspace> &workspace, Plan plan,
                                                     const ClusterOptions &options,
                                                     const Cancellation &cancellation);

} // namespace dwb
