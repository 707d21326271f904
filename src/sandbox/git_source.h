#pragma once

#include "base/cancellation.h"

#include <QMap>

namespace dwb {

// The only git that runs on the host. It touches the user's repository and fresh ones of ours,
// never one that a task's commands could have configured.

struct GitSource
{
    QString repository; // On this machine.
    QString commit;     // In full.
};

// A remote repository is mirrored first.
Result<GitSource> locateCommit(const QString &url, const QString &revision, const QString &mirrorFolder,
                               const Cancellation &cancellation);

// The commit that a branch or tag names now. A hash comes back as it is.
Result<QString> pinCommit(const QString &url, const QString &revision);

// What has changed since the base commit. A rename is a deletion and an addition.
Result<QMap<QString, QByteArray>> diffsByFile(const GitSource &source, const QString &base,
                                              const Cancellation &cancellation);

// Makes a bare repository whose `main` is the commit, with its ancestors and their tags. No later
// object, ref or log entry gets in.
Result<void> copyHistory(const GitSource &source, const QString &target, const Cancellation &cancellation);

} // namespace dwb
