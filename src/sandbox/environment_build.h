#pragma once

#include "base/file_lock.h"
#include "sandbox/bubblewrap.h"
#include "sandbox/git_source.h"

namespace dwb {

// The steps that make one cached environment under bubblewrap. Its folder holds "repo", "baseline" and "env".
// Take the lock first. Unless it is ready, check out, set up and finish.
class EnvironmentBuild
{
public:
    // The recipe is all that the environment depends on, and names its folder.
    EnvironmentBuild(Bubblewrap::Host host, QString cache, const QJsonObject &recipe,
                     const Cancellation &cancellation);

    Result<std::unique_ptr<FileLock>> lock() const;
    bool isReady() const;

    // Either of these starts afresh.
    Result<void> checkOut(const GitSource &source) const;
    Result<void> checkOut(const QMap<QString, QString> &files) const;

    // Runs bash with a network. It can write to the repository and to /opt/env.
    Result<void> runSetup(const QString &script, const QList<Mount> &more, const QString &failure) const;
    // Takes over what set-up made in another environment of the same repository.
    Result<void> takeSetup(const Environment &other) const;

    Result<void> finish() const;
    // Commits what set-up changed in tracked files, unless that has been done.
    Result<void> commitSetup() const;

    Result<Environment> environment() const;

private:
    QList<Mount> mounts(bool writableBaseline) const;
    Result<void> startAfresh() const;
    Result<void> runOurs(const QString &script, const QStringList &arguments, const QList<Mount> &more,
                         const QString &failure) const;

    Bubblewrap::Host m_host;
    QString m_cache;
    QString m_key;
    QString m_folder;
    const Cancellation &m_cancellation;
};

} // namespace dwb
