#pragma once

#include "base/result.h"
#include "core/plan.h"

namespace dwb {

// Refuses an own agent that has a scaffold's name, or that names a model which the experiment lacks.
Result<void> checkOwnAgents(const Experiment &experiment, const QStringList &scaffolds);
QStringList ownAgentWarnings(const Plan &plan);

} // namespace dwb
