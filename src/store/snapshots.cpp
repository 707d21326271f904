#include "store/snapshots.h"

#include "base/file_lock.h"
#include "base/files.h"
#include "store/migrations.h"

#include <QDateTime>
#include <QDir>

#include <unistd.h>

namespace dwb {
namespace {

QString timeOfSnapshot(const QString &workspacePath)
{
    return QFileInfo(snapshotPathOf(workspacePath)).lastModified().toString("yyyy-MM-dd HH:mm");
}

Result<void> flushToDisk(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || fsync(file.handle()) != 0)
        return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), path, qt_error_string());
    return {};
}

Result<void> checkFileIntact(const QString &path)
{
    const auto database = DWB_TRY(Database::open(path));
    return checkIntact(*database, path);
}

// Restoring would throw newer work away, so it takes a file that is of no use.
Result<void> checkRestorable(const QString &path)
{
    if (!QFile::exists(snapshotPathOf(path)))
        return badInput(Tr::tr("There is no snapshot beside %1."), path);
    if (FileLock::isHeld(path))
        return badInput(Tr::tr("%1 is open. Close every window and program that uses it first."), path);
    if (QFileInfo(path).size() == 0)
        return {};
    Result<void> intact = checkFileIntact(path);
    if (intact)
        return badInput(Tr::tr("%1 is sound. To add what only its snapshot has, import %2."), path,
                        snapshotPathOf(path));
    return intact.error().kind == ErrorKind::Damaged ? Result<void>() : intact;
}

} // namespace

QString snapshotPathOf(const QString &workspacePath)
{
    return workspacePath + ".snapshot";
}

QString damageMarkOf(const QString &workspacePath)
{
    return workspacePath + ".cache/damage-found";
}

QString timeForFileName()
{
    return QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz");
}

QString rescuePathOf(const QString &workspacePath)
{
    return withArgs("%1.rescued-%2.dwb", workspacePath, timeForFileName());
}

Result<void> rescueSnapshotIfAhead(Database &database, const QString &workspacePath)
{
    const QString snapshot = snapshotPathOf(workspacePath);
    if (!QFile::exists(snapshot))
        return {};
    const QString count = "SELECT taken FROM snapshots";
    // The snapshot is read first, since another program may take a new one at any moment.
    const Result<qint64> theirs = Database::open(snapshot).and_then(
        [&](const auto &copy) { return copy->template value<qint64>(count); });
    if (theirs.value_or(0) <= DWB_TRY(database.value<qint64>(count)))
        return {};
    const Result<void> moved = moveOver(snapshot, rescuePathOf(workspacePath));
    return QFile::exists(snapshot) ? moved : Result<void>();
}

QString describeRescuedFiles(const QString &workspacePath)
{
    const QFileInfo workspace(workspacePath);
    QStringList names = workspace.dir().entryList({"*.rescued-*.dwb"}, QDir::Files | QDir::Hidden);
    names.removeIf([&](const QString &name) { return !name.startsWith(workspace.fileName() + ".rescued-"); });
    if (names.isEmpty())
        return {};
    return Tr::
        tr("%1 may lack work that is kept beside it in %2. Import that to get it back, and then delete it.")
            .arg(workspacePath, names.join(", "));
}

Result<void> writeCopy(Database &database, const QString &path)
{
    const QString draft = path + ".partial";
    QFile::remove(draft);
    const auto write = [&]() -> Result<void> {
        DWB_TRY(database.execute("VACUUM INTO ?", {draft}));
        DWB_TRY(flushToDisk(draft));
        return moveOver(draft, path);
    };
    Result<void> written = write();
    QFile::remove(draft);
    return written;
}

Error damageIn(const QString &path, const QString &detail)
{
    const QString found =
        Tr::tr("%1 is damaged or is no workspace (%2), and has been left as it is.").arg(path, detail);
    if (!QFile::exists(snapshotPathOf(path)))
        return {ErrorKind::Damaged,
                found + ' ' + Tr::tr("Restore a copy, or salvage it with sqlite3's .recover.")};
    std::ignore = writeFile(damageMarkOf(path), {});
    const QString offer = Tr::tr("Its snapshot of %1 can take its place: open the workspace in the window "
                                 "again, or run `dwb restore` on it.");
    return {ErrorKind::Damaged, found + ' ' + offer.arg(timeOfSnapshot(path))};
}

Result<QString> restoreSnapshot(const QString &workspacePath)
{
    const QFileInfo named(workspacePath);
    const QString path = named.exists() ? named.canonicalFilePath() : named.absoluteFilePath();
    DWB_TRY(checkRestorable(path));
    const QString snapshot = snapshotPathOf(path);
    DWB_TRY(checkFileIntact(snapshot));
    const QString draft = path + ".restoring";
    const auto database = DWB_TRY(Database::open(snapshot));
    DWB_TRY(writeCopy(*database, draft));

    // The log belongs to the damaged file, and would damage the restored one too.
    const QString aside = withArgs("%1.damaged-%2", path, timeForFileName());
    for (const char *suffix : {"-wal", "-shm", ""}) {
        if (QFile::exists(path + suffix))
            DWB_TRY(moveOver(path + suffix, aside + suffix));
    }
    DWB_TRY(moveOver(draft, path));
    QString outcome = Tr::tr("The snapshot of %1 is now the workspace.").arg(timeOfSnapshot(path));
    if (QFile::exists(aside))
        outcome += ' ' + Tr::tr("The damaged file, which may hold later work, is kept as %1.").arg(aside);
    return outcome;
}

} // namespace dwb
