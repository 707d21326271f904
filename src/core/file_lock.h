#pragma once

#include "core/result.h"

#include <QFile>

#include <memory>

namespace dwb {

// An exclusive lock among threads and processes. Unlike QLockFile's, it is the kernel's: it never
// goes stale, and it can be tested without being taken.
class FileLock
{
public:
    // Null if someone else holds the lock.
    static Result<std::unique_ptr<FileLock>> tryAcquire(const QString &path);
    static bool isHeld(const QString &path);

private:
    QFile m_file;
};

} // namespace dwb
