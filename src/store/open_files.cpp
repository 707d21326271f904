#include "store/open_files.h"

#include <QFile>

#include <sys/stat.h>

namespace dwb {
namespace {

std::pair<quint64, quint64> inodeAt(const QByteArray &path)
{
    struct stat file{};
    if (stat(path.constData(), &file) != 0)
        return {};
    return {file.st_dev, file.st_ino};
}

} // namespace

OpenFiles::OpenFiles(const QString &path)
{
    for (const char *suffix : {"", "-wal", "-shm"}) {
        const QByteArray name = QFile::encodeName(path) + suffix;
        m_files.append({name, inodeAt(name)});
    }
}

Result<void> OpenFiles::checkInPlace() const
{
    for (const File &file : m_files) {
        if (inodeAt(file.path) != file.inode)
            return fail(
                ErrorKind::Storage,
                Tr::tr("%1 was deleted, moved or replaced while the workspace was open, so nothing more is "
                       "written. Close every program that has the workspace open, and open it again."),
                QFile::decodeName(file.path));
    }
    return {};
}

} // namespace dwb
