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

// Checks repoUrl and testCommand, and fills in the repository's name and the log parser.
Result<Task> withOwnDefaults(Task task);
QString ownTaskId(const Task &task, const QString &fixCommit);
// Splits the fix into gold patch and hidden tests, whose files take the place of {{tests}} in the command.
Result<Task> withPatches(const OwnTaskRequest &request, const QString &mirrors,
                         const Cancellation &cancellation);

// All of that, and then the test lists, by running the tests twice with the gold patch and twice without.
Result<TaskBatch> deriveTask(const Workspace &workspace, const OwnTaskRequest &request,
                             const Watcher &watcher, const Cancellation &cancellation);

} // namespace dwb
