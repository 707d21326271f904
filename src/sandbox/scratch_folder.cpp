#include "sandbox/scratch_folder.h"

#include "base/folders.h"

#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace dwb {
namespace {

// It lies beside the folder, so that it can be taken before the folder exists.
QString lockOfScratch(const QString &folder)
{
    return folder + ".lock";
}

} // namespace

Result<std::unique_ptr<ScratchFolder>> ScratchFolder::make(const QString &prefix)
{
    removeAbandoned(prefix);
    std::unique_ptr<ScratchFolder> folder(
        new ScratchFolder(prefix + QUuid::createUuid().toString(QUuid::Id128)));
    DWB_TRY(makeFolder(QFileInfo(prefix).absolutePath()));
    folder->m_lock = DWB_TRY(FileLock::tryAcquire(lockOfScratch(folder->m_path)));
    DWB_TRY(makeFolder(folder->m_path));
    return folder;
}

void ScratchFolder::removeAbandoned(const QString &prefix)
{
    // Earlier versions ended these names with six random letters.
    const QRegularExpression ours(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(QFileInfo(prefix).fileName()) + "([0-9a-f]{32}|[A-Za-z]{6})"));
    const QDir parent = QFileInfo(prefix).absoluteDir();
    for (const QString &name : parent.entryList(QDir::Dirs | QDir::Hidden | QDir::NoSymLinks).filter(ours)) {
        const QString folder = parent.filePath(name);
        if (FileLock::isHeld(lockOfScratch(folder)))
            continue;
        removeFolder(folder);
        QFile::remove(lockOfScratch(folder));
    }
}

ScratchFolder::~ScratchFolder()
{
    removeFolder(m_path);
    QFile::remove(lockOfScratch(m_path));
}

} // namespace dwb
