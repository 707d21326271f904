#include "base/folders.h"

#include "base/process.h"

#include <QDir>
#include <QDirIterator>

#include <filesystem>
#include <sys/stat.h>

namespace dwb {

Result<void> makeFolder(const QString &path)
{
    if (!QDir().mkpath(path))
        return fail(ErrorKind::Storage, Tr::tr("Cannot make the folder %1."), path);
    return {};
}

Result<void> makePrivateFolder(const QString &path)
{
    DWB_TRY(makeFolder(path));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

Result<void> writeScratchFile(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush())
        return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), path, file.errorString());
    return {};
}

Result<void> copyFolder(const QString &from, const QString &to, const Cancellation &cancellation)
{
    DWB_TRY(runChecked({"cp", {"-a", "--reflink=auto", "--", from, to}}, {}, cancellation,
                       Tr::tr("Cannot copy the repository.")));
    return {};
}

void removeFolder(const QString &path)
{
    std::error_code error;
    std::filesystem::remove_all(path.toStdString(), error);
    if (!error)
        return;
    // Tests and agents leave folders without write permission.
    const Cancellation never;
    std::ignore = runProcess({"chmod", {"-R", "u+rwX", "--", path}}, {}, never);
    std::filesystem::remove_all(path.toStdString(), error);
}

qint64 bytesUnder(const QString &folder, SharedFiles shared, const Cancellation &cancellation)
{
    constexpr qint64 blockBytes = 512;
    qint64 bytes = 0;
    QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (files.hasNext() && !cancellation.isCancelled()) {
        struct stat file = {};
        if (lstat(QFile::encodeName(files.next()).constData(), &file) != 0 || file.st_nlink == 0)
            continue;
        const qint64 size = file.st_blocks * blockBytes;
        if (file.st_nlink == 1 || shared == SharedFiles::CountedInFull)
            bytes += size;
        else if (shared == SharedFiles::CountedOnce)
            bytes += size / static_cast<qint64>(file.st_nlink);
    }
    return bytes;
}

Result<std::unique_ptr<FileLock>> waitForLock(const QString &path, const Cancellation &cancellation)
{
    for (;;) {
        if (auto lock = DWB_TRY(FileLock::tryAcquire(path)))
            return lock;
        DWB_TRY(cancellation.sleep(std::chrono::milliseconds(25)));
    }
}

} // namespace dwb
