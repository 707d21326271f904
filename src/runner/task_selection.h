#pragma once

#include "core/experiment.h"
#include "core/result.h"
#include "core/task.h"

namespace dwb {

// The experiment's tasks, in the suite's order. A sample keeps the shares of the difficulties, and
// is the same for the same seed on every machine.
Result<QList<Task>> selectTasks(const Experiment &experiment, const QList<Task> &suite);

} // namespace dwb
