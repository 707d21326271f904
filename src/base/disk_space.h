#pragma once

#include "base/result.h"

#include <optional>

namespace dwb {

// An error of the kind DiskFull if the disk that holds the path has less room than this.
Result<void> checkFreeSpace(const QString &path, qint64 bytes);
// The same with a small reserve. Below it, commands and tests may fail through no fault of the agent's.
Result<void> checkDiskNotFull(const QString &path);
// The size of that reserve.
qint64 diskReserve(const QString &path);
// Whether so little is left that writes do fail.
bool isDiskExhausted(const QString &path);
// On the disk that holds the path, or will hold it.
std::optional<qint64> freeSpace(const QString &path);

QString describeSize(qint64 bytes);

} // namespace dwb
