#pragma once

#include "store/database.h"

namespace dwb {

// A snapshot is a whole copy of a workspace, which lies beside it and is renewed after paid work.

QString snapshotPathOf(const QString &workspacePath);

// Writes what the connection sees to a new file, and has it on the disk before it gets that name.
Result<void> writeCopy(Database &database, const QString &path);

// The error for a file that cannot be read as a database. If there is a snapshot, it offers that, and has the
// next opening search the whole file.
Error damageIn(const QString &path, const QString &detail);
// The file that asks for that search.
QString damageMarkOf(const QString &workspacePath);

// Puts the snapshot in the place of a damaged or missing workspace, and says where the damaged one went.
Result<QString> restoreSnapshot(const QString &workspacePath);

// A workspace may be sound and still lack what its snapshot has: its log was deleted after a crash, or it is
// a new one of the same name. The snapshot then becomes a rescued file, since the next would overwrite it.
Result<void> rescueSnapshotIfAhead(Database &database, const QString &workspacePath);
// For a rescued file that is to be made now.
QString rescuePathOf(const QString &workspacePath);
// Tells of the rescued files beside a workspace. Empty if there is none.
QString describeRescuedFiles(const QString &workspacePath);

// For the names of files that are set aside.
QString timeForFileName();

} // namespace dwb
