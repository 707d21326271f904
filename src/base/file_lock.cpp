#include "base/file_lock.h"

#include <QDir>

#include <cerrno>
#include <fcntl.h>

namespace dwb {

Result<std::unique_ptr<FileLock>> FileLock::tryAcquire(const QString &path)
{
    return take(path, F_OFD_SETLK, F_WRLCK);
}

Result<std::unique_ptr<FileLock>> FileLock::share(const QString &path)
{
    return take(path, F_OFD_SETLKW, F_RDLCK);
}

Result<std::unique_ptr<FileLock>> FileLock::take(const QString &path, int command, short type)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    auto lock = std::make_unique<FileLock>();
    lock->m_file.setFileName(path);
    if (!lock->m_file.open(QIODevice::ReadWrite))
        return fail(ErrorKind::Storage, Tr::tr("Cannot lock %1: %2"), path, lock->m_file.errorString());
    struct flock whole = {.l_type = type, .l_whence = SEEK_SET};
    if (fcntl(lock->m_file.handle(), command, &whole) == 0)
        return lock;
    if (errno == EAGAIN || errno == EACCES)
        return nullptr;
    return fail(ErrorKind::Storage, Tr::tr("Cannot lock %1: %2"), path, qt_error_string(errno));
}

bool FileLock::isHeld(const QString &path)
{
    QFile file(path);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return file.open(QIODevice::ReadOnly) && fcntl(file.handle(), F_OFD_GETLK, &whole) == 0
           && whole.l_type != F_UNLCK;
}

} // namespace dwb
