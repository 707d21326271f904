#pragma once

#include "base/cancellation.h"
#include "base/file_lock.h"

namespace dwb {

Result<void> makeFolder(const QString &path);
// Closed to other users, since untrusted commands choose the modes of the files inside.
Result<void> makePrivateFolder(const QString &path);

// Without waiting for the disk, unlike writeFile().
Result<void> writeScratchFile(const QString &path, const QByteArray &content);

// Neither follows a symbolic link.
Result<void> copyFolder(const QString &from, const QString &to, const Cancellation &cancellation);
void removeFolder(const QString &path);

// What to do about a file that has several names.
enum class SharedFiles { CountedOnce, CountedInFull, LeftOut };
// The room that the files take on the disk.
qint64 bytesUnder(const QString &folder, SharedFiles shared, const Cancellation &cancellation);

// Shared by all who use the cache, and exclusive while it is cleaned.
inline constexpr QLatin1String cacheLockName("/in-use.lock");

// For an entry of the cache that someone else may be building.
Result<std::unique_ptr<FileLock>> waitForLock(const QString &path, const Cancellation &cancellation);

} // namespace dwb
