#pragma once

#include "tasks/task_import.h"

namespace dwb {

// A fix in one's own repository.
struct OwnTaskRequest
{
    Task task; // With its issue, repoUrl and testCommand. Id, base commit and log parser have defaults.
    QString fixCommit;
    QStringList
        testPaths; // Wildcards for the files that are tests. By default, those that are named like tests.
};

// Splits the fix into gold patch and hidden tests, and finds the test lists by running the tests in a
// sandbox: once without the gold patch and twice with it.
Result<TaskBatch> deriveTask(const Workspace &workspace, const OwnTaskRequest &request,
                             const Watcher &watcher, const Cancellation &cancellation);

} // namespace dwb
