#pragma once

#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

// Planning stores nothing and calls no endpoint.

enum class Growth { Refused, Allowed };

// An experiment that is already stored may be given again, to go on with a mended address, budget or
// the like, or to grow by tasks, repeats and runs. Any change to what it has measured is refused.
Result<Plan> planExperiment(const Workspace &workspace, Experiment experiment,
                            Growth growth = Growth::Refused);
// With the tasks and prompts that it started with, and no judge.
Result<Plan> planResume(const Workspace &workspace, const QString &name);
// The same with its runs' judges. If only scoring is left, it needs nothing but them.
Result<Plan> planContinuation(const Workspace &workspace, const QString &name);
// The same for only the episodes that have met an infrastructure error.
Result<Plan> planRetry(const Workspace &workspace, const QString &name);
// For the patches that await a verdict. It calls no model.
Result<Plan> planAwaitedGrading(const Workspace &workspace, const QString &name);

// In the current suite, only the way in which its tasks are tested may have changed.
enum class SuiteVersion { AsStarted, Current };

// A new verdict for every patch.
Result<Plan> planRegrading(const Workspace &workspace, const QString &name, SuiteVersion version);

} // namespace dwb
