#include "store/workspace.h"

#include "base/disk_space.h"
#include "base/file_lock.h"
#include "store/migrations.h"
#include "store/snapshots.h"

#include <QDir>

#include <fcntl.h>

namespace dwb {
namespace {

constexpr auto ballastName = ".cache/ballast";

} // namespace

Result<std::shared_ptr<Workspace>> Workspace::open(const QString &path)
{
    const QFileInfo file(path);
    if (path.isEmpty() || file.isDir())
        return badInput(Tr::tr("A workspace is one file, and \"%1\" is a folder."), path);
    // Root may write to any file, but was not meant to.
    if (file.exists() && !(file.isWritable() && file.permission(QFile::WriteOwner)))
        return badInput(Tr::tr("%1 is read-only. Open a writable copy of it."), path);
    if (!QDir().mkpath(file.absolutePath()))
        return badInput(Tr::tr("Cannot make the folder %1."), file.absolutePath());
    const QString realPath = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    if (isDiskExhausted(realPath))
        QFile::remove(realPath + ballastName);
    if (file.exists() && file.size() == 0 && QFile::exists(snapshotPathOf(realPath)))
        return tl::unexpected(damageIn(realPath, Tr::tr("it is empty")));
    DWB_TRY(migrate(realPath, builtInMigrations()));
    // Every path to one file must lead to the same locks.
    std::shared_ptr<Workspace> workspace(new Workspace(QFileInfo(path).canonicalFilePath()));
    DWB_TRY(workspace->m_writer.files());
    const auto database = DWB_TRY(workspace->reader());
    DWB_TRY(rescueSnapshotIfAhead(*database, workspace->path()));
    return workspace;
}

Result<void> Workspace::checkInPlace() const
{
    if (m_writer.files()->checkInPlace())
        return {};
    // The writer refuses this, once it has saved what it can.
    return m_writer.write([](Database &) { return Result<void>(); }, Survives::Crash);
}

Result<std::unique_ptr<Database>> Workspace::connect() const
{
    DWB_TRY(checkInPlace());
    auto database = DWB_TRY(Database::open(m_path));
    database->watch(*m_writer.files());
    return database;
}

Result<std::unique_ptr<Database>> Workspace::reader() const
{
    auto database = DWB_TRY(connect());
    DWB_TRY(database->forbidWrites());
    return database;
}

Result<void> Workspace::renewSnapshot() const
{
    const auto renew = [this]() -> Result<void> {
        // The program that holds the lock is writing one just now.
        const auto lock = DWB_TRY(FileLock::tryAcquire(lockPath("snapshot")));
        if (!lock)
            return {};
        DWB_TRY(m_writer.write(
            [](Database &writer) { return writer.execute("UPDATE snapshots SET taken = taken + 1"); },
            Survives::PowerCut));
        const auto database = DWB_TRY(connect());
        // The work then no longer depends on the log.
        DWB_TRY(database->value<int>("PRAGMA wal_checkpoint(PASSIVE)"));
        const auto bytes = DWB_TRY(database->value<qint64>(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"));
        DWB_TRY(checkFreeSpace(m_path, bytes + diskReserve(m_path)));
        return writeCopy(*database, snapshotPathOf(m_path));
    };
    return at(Tr::tr("The workspace's snapshot could not be renewed"), renew());
}

void Workspace::keepRoomForOpening() const
{
    QFile ballast(m_path + ballastName);
    if (checkFreeSpace(m_path, diskReserve(m_path) + ballastBytes) && ballast.open(QIODevice::ReadWrite))
        posix_fallocate(ballast.handle(), 0, ballastBytes);
}

} // namespace dwb
