#pragma once

#include "exchange/imports/run_import.h"

namespace dwb {

// Imports files and folders of runs, or merges one workspace. After an error, nothing has changed.
Result<RunImport> importRuns(Workspace &workspace, const QStringList &paths,
                             const RunImportOptions &options = {}, const Watcher &watcher = unwatched);

QString describe(const RunImport &import);

} // namespace dwb
