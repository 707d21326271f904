#pragma once

#include "base/cancellation.h"

#include <QMap>

namespace dwb {

// The only git that runs on the host. It touches the user's repository and fresh ones of ours,
// never one that a task's commands could have configured.

// Its output, or else an error that starts with `failure`.
Result<QByteArray> runGit(const QStringList &arguments, const Cancellation &cancellation,
                          const QString &failure, const QByteArray &input = {});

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

} // namespace dwb
