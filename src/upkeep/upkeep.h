#pragma once

#include "base/cancellation.h"
#include "base/file_lock.h"
#include "core/finding.h"
#include "store/experiments.h"
#include "store/workspace.h"

#include <functional>

namespace dwb {

// A name here is a run's, or else an experiment's, which stands for all its runs.

// For an imported run, or an experiment, whose runs' names begin with its own. Saved figures follow.
Result<void> renameRuns(Workspace &workspace, const QString &name, const QString &newName);
Result<void> archiveRuns(Workspace &workspace, const QString &name, bool isArchived);

// What deleteRuns() would destroy, in words, or why it would refuse.
Result<QString> describeDeletion(const Workspace &workspace, Database &database, const QString &name);
// For good. Runs that were launched together go together, and none goes while a figure or a fork needs it.
Result<void> deleteRuns(Workspace &workspace, const QString &name);

// Refused while it runs, here or on a cluster. It cannot start until the lock is gone.
Result<std::unique_ptr<FileLock>> holdIdle(const Workspace &workspace, const ExperimentRecord &record);

// Tries the software that the workbench runs, and says of what is missing how to get it.
void checkSoftware(const std::function<void(const Finding &)> &report, const Cancellation &cancellation);

} // namespace dwb
