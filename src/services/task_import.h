#pragma once

#include "core/task.h"
#include "store/workspace.h"

namespace dwb {

struct TaskImport
{
    Suite suite;
    int added = 0;
    int changed = 0;
    QStringList warnings;
};

// Adds the file's tasks to the suite, all or none, replacing those with the same id. Experiments
// that have started keep the tasks they had.
Result<TaskImport> importTasks(Workspace &workspace, const QString &path, const QString &suiteName);

QString describe(const TaskImport &import);

} // namespace dwb
