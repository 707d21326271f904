#pragma once

#include "runner/experiment_driver.h"

namespace dwb {

// Planning stores nothing and calls no endpoint.

// An experiment that is already stored may be given again, to go on with a mended address, key
// variable, budget or number of workers. Any change to what it measures is refused.
Result<Plan> planExperiment(const Workspace &workspace, const Experiment &experiment);
// With the tasks and prompts that it started with.
Result<Plan> planResume(const Workspace &workspace, const QString &name);

// Checks keys and sandbox, takes the experiment's lock, and only then stores the plan.
Result<std::unique_ptr<ExperimentDriver>> prepareDriver(const std::shared_ptr<Workspace> &workspace,
                                                        Plan plan);

} // namespace dwb
