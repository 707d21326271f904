#pragma once

#include "analysis/forecast.h"
#include "base/cancellation.h"
#include "core/finding.h"
#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

using ClusterCheck = std::function<Finding(const ClusterSettings &, const Cancellation &)>;

// Tries what the plan will need: its sandbox, images, disk and endpoints. Stores nothing and pulls
// nothing. Each finding is reported as soon as it is known. On a cluster, `checkCluster` takes the place of
// the sandbox's check.
Result<Forecast> runPreflight(const Workspace &workspace, const Plan &plan, const ClusterCheck &checkCluster,
                              const std::function<void(const Finding &)> &report,
                              const Cancellation &cancellation);

} // namespace dwb
