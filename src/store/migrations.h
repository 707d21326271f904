#pragma once

#include "store/database.h"

#include <QStringList>

namespace dwb {

// Script n takes a workspace from version n - 1 to version n.
QStringList builtInMigrations();

// Reads the whole file.
Result<void> checkIntact(Database &database, const QString &path);

// Creates or upgrades the workspace at `path`, after a backup beside it. A file that is newer,
// damaged or no workspace is refused untouched. A large one is searched for damage only if it is older.
Result<void> migrate(const QString &path, const QStringList &migrations);

// Copies a workspace, which may be in use or read-only, and brings the copy to the current format.
Result<void> copyWorkspace(const QString &path, const QString &copy);

} // namespace dwb
