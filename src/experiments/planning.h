#pragma once

#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

// Planning stores nothing and calls no endpoint.

enum class Growth { Refused, Allowed };

// An experiment that is already stored may be given again, to go on with a mended address, budget or
// the like, or to grow by tasks, repeats and runs. Any change to what it has measured is refused.
Result<Plan> planExperiment(const Workspace &workspace, const Experiment &experiment,
                            Growth growth = Growth::Refused);
// With the tasks and prompts that it started with, and no judge.
Result<Plan> planResume(const Workspace &workspace, const QString &name);
// The same with its runs' judges. If only scoring is left, it needs nothing but them.
Result<Plan> planContinuation(const Workspace &workspace, const QString &name);
// With its suite as it is now, in which only the way its tasks are tested may have changed.
Result<Plan> planWithCurrentSuite(const Workspace &workspace, const QString &name);

} // namespace dwb
