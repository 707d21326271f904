#pragma once

#include "base/cancellation.h"

#include <QUrl>

namespace dwb {

// The one on the PATH, or else its makers' release, which is downloaded into the folder once.
Result<QString> findMicromamba(const QString &folder, const Cancellation &cancellation);

// Stores nothing unless the download has this checksum.
Result<void> downloadProgram(QUrl url, const QString &checksum, const QString &path,
                             const Cancellation &cancellation);

} // namespace dwb
