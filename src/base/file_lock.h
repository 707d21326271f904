#pragma once

#include "base/result.h"

#include <QFile>

#include <memory>

namespace dwb {

// A lock among threads and processes. Unlike QLockFile's, it is the kernel's: it never
// goes stale, and it can be tested without being taken.
class FileLock
{
public:
    // Exclusively. Null if someone else holds the lock.
    static Result<std::unique_ptr<FileLock>> tryAcquire(const QString &path);
    // Others may share it too. Waits while it is held exclusively.
    static Result<std::unique_ptr<FileLock>> share(const QString &path);
    static bool isHeld(const QString &path);

private:
    static Result<std::unique_ptr<FileLock>> take(const QString &path, int command, short type);

    QFile m_file;
};

} // namespace dwb
