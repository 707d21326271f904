#pragma once

#include "runner/episode_runner.h"

namespace dwb {

// Has the context's workers scan each episode as it ends, with the scans that follow new episodes. Their
// calls count toward the experiment's budget, as its judge's do.
Result<void> attachFollowingScans(RunContext &context, Database &database, const Cancellation &cancellation);

} // namespace dwb
