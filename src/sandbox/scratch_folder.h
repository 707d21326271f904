#pragma once

#include "base/file_lock.h"

namespace dwb {

// A folder for work under way, which goes when this does. One that a killed program has left goes when the
// next with the same prefix is made.
class ScratchFolder
{
public:
    // The prefix is a path up to the start of the folder's name.
    static Result<std::unique_ptr<ScratchFolder>> make(const QString &prefix);
    static void removeAbandoned(const QString &prefix);
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    QString filePath(const QString &name) const { return m_path + '/' + name; }

private:
    explicit ScratchFolder(QString path) : m_path(std::move(path)) {}

    QString m_path;
    std::unique_ptr<FileLock> m_lock;
};

} // namespace dwb
