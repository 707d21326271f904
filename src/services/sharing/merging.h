#pragma once

#include "services/imports/run_import.h"
#include "services/sharing/redaction.h"

namespace dwb {

// Adds what the workspace lacks of these runs. After an error, nothing has changed.
Result<RunImport> copyRuns(Database &from, const QList<Run> &runs, Workspace &to, const Redaction &redaction,
                           const Watcher &watcher);

// The same for all runs of another workspace, whose file stays as it is.
Result<RunImport> mergeWorkspace(Workspace &workspace, const QString &path,
                                 const Watcher &watcher = unwatched);

} // namespace dwb
