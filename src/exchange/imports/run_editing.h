#pragma once

#include "core/experiment.h"
#include "store/workspace.h"

namespace dwb {

// Stores an imported run's name, model, agent, condition and openWeights. Of a launched run, only the last
// may change. Empty means unknown.
Result<void> editRun(Workspace &workspace, Run edited);

} // namespace dwb
