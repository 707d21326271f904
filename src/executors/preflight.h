#pragma once

#include "analysis/forecast.h"
#include "base/cancellation.h"
#include "core/finding.h"
#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

// Tries what the plan will need: its sandbox, images, disk and endpoints. Stores nothing and pulls
// nothing. Each finding is reported as soon as it is known.
Result<Forecast> runPreflight(const Workspace &workspace, const Plan &plan,
                              const std::function<void(const Finding &)> &report,
                              const Cancellation &cancellation);

} // namespace dwb
