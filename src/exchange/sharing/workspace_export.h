#pragma once

#include "exchange/sharing/run_export.h"

namespace dwb {

// A new workspace with these runs and their tasks, free of keys and local paths.
Result<Export> writeWorkspace(const Workspace &workspace, Database &database, const QList<RunOverview> &runs,
                              const QString &path, const Watcher &watcher);

} // namespace dwb
