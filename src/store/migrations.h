#pragma once

#include "store/database.h"

#include <QStringList>

namespace dwb {

// Script n takes a workspace from version n - 1 to version n.
QStringList builtInMigrations();

// Creates or upgrades the workspace at `path`, after a backup beside it. A file that is newer, or
// no workspace, is refused untouched.
Result<void> migrate(const QString &path, const QStringList &migrations);

} // namespace dwb
