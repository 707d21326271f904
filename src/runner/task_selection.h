#pragma once

#include "base/result.h"
#include "core/experiment.h"
#include "core/task.h"

namespace dwb {

bool passes(const Task &task, const TaskFilter &filter);

// The experiment's tasks, in the suite's order. A sample keeps the shares of the difficulties, and
// is the same for the same seed on every machine. It starts from the tasks in `drawnBefore`.
Result<QList<Task>> selectTasks(const Experiment &experiment, const QList<Task> &suite,
                                const QStringList &drawnBefore = {});

} // namespace dwb
