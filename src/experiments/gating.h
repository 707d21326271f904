#pragma once

#include "core/plan.h"
#include "store/workspace.h"

namespace dwb {

// The experiment as a gate's candidate, which stops once the verdict is known. If the gate names no margin,
// those of the experiment's own [gate] count. It refuses what could never be decided, before anything is
// paid.
Result<Plan> planGatedRun(const Workspace &workspace, Experiment experiment, Gate gate);

} // namespace dwb
