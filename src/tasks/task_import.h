#pragma once

#include "base/progress.h"
#include "core/facts.h"
#include "formats/input/task_file.h"
#include "hub/data_set.h"
#include "store/workspace.h"

namespace dwb {

struct KnownDataSet
{
    QString title;
    QString source;
    QString suite;
};

QList<KnownDataSet> knownDataSets();

struct TaskSource
{
    QString address;    // A file, a folder, or hf:OWNER/NAME with an optional @REVISION.
    DataSetRequest hub; // For the last. Its repo is ignored, and its split also serves a saved data set.
    QString harness;    // A checkout of the task set's own repository, for its scripts and parsers.
};

// Tasks that have been read, and not yet stored.
struct TaskBatch : TaskFile
{
    QString origin;
    TaskSource source;
    bool wantsHarness = false;          // With the right harness, more of its tasks could run.
    bool skipsUnusable = false;         // Otherwise one unusable task refuses the batch.
    QHash<QString, FactList> factLists; // By the text of the issue.
};

Result<TaskBatch> readTasks(const TaskSource &source, const Watcher &watcher = unwatched,
                            const Cancellation &cancellation = Cancellation());

struct TaskImport
{
    Suite suite;
    QList<Task> tasks; // The batch's, as the suite has them afterwards.
    int added = 0;
    int changed = 0;
    QStringList warnings;
};

// What storeTasks() would do.
Result<TaskImport> previewTasks(Database &database, const TaskBatch &batch, const QString &suiteName);
// Adds the tasks to the suite, all or none, replacing those with the same id. Experiments that have started
// keep the tasks they had.
Result<TaskImport> storeTasks(Workspace &workspace, const TaskBatch &batch, const QString &suiteName);

QString describe(const TaskImport &import);

} // namespace dwb
