#pragma once

#include "cli/command.h"
#include "executors/launch.h"
#include "runner/control.h"

namespace dwb::cli {

// Drives the plan with a progress display until it ends or is stopped, and says how to go on. `report` prints
// the results. An error means that nothing was started.
Result<Exit> drivePlan(const Invocation &call, const Plan &plan, const std::function<void()> &report);

Option notifyOption();

// The file's experiment, under the name that this option gives it.
Option nameOption();
Result<Experiment> namedExperiment(const Invocation &call, const QString &path);
QList<Option> adjustmentOptions();
Result<Adjustment> adjustmentIn(const Invocation &call);

} // namespace dwb::cli
