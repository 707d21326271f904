#include "store/migrations.h"

#include "base/files.h"
#include "store/snapshots.h"

#include <QDir>
#include <QThread>

namespace dwb {
namespace {

constexpr qint64 applicationId = 0x44574231; // "DWB1"

Result<qint64> checkedVersion(Database &database, const QString &path, qint64 newest)
{
    qint64 version = 0;
    DWB_TRY(database.atomically([&]() -> Result<void> {
        const auto objects = DWB_TRY(database.value<qint64>("SELECT count(*) FROM sqlite_master"));
        if (objects > 0 && DWB_TRY(database.value<qint64>("PRAGMA application_id")) != applicationId)
            return badInput(Tr::tr("%1 is another program's database, not a workspace."), path);
        version = DWB_TRY(database.value<qint64>("PRAGMA user_version"));
        return {};
    }));
    if (version > newest)
        return badInput(
            Tr::tr("%1 has format %2, and this version reads up to %3. Update Dialogue Workbench."), path,
            version, newest);
    return version;
}

// Switching ignores the busy timeout, and two programs may be creating the same file.
Result<void> useWriteAheadLog(Database &database)
{
    Result<void> switched;
    for (int tries = 0; tries < 50; ++tries) {
        switched = database.execute("PRAGMA journal_mode = WAL");
        if (switched)
            break;
        QThread::msleep(20);
    }
    return switched;
}

} // namespace

QStringList builtInMigrations()
{
    QStringList scripts;
    for (const QString &name : QDir(":/migrations").entryList(QDir::Files, QDir::Name))
        scripts << resourceText("migrations/" + name);
    return scripts;
}

Result<void> checkIntact(Database &database, const QString &path)
{
    const auto report = DWB_TRY(database.value<QString>("PRAGMA quick_check(1)"));
    if (report != "ok")
        return tl::unexpected(damageIn(path, report.section('\n', -1)));
    return {};
}

Result<void> migrate(const QString &path, const QStringList &migrations)
{
    const auto database = DWB_TRY(Database::open(path));
    const qint64 found = DWB_TRY(checkedVersion(*database, path, migrations.size()));
    constexpr qint64 checkedInABlink = qint64(32) << 20;
    if (found < migrations.size() || QFileInfo(path).size() < checkedInABlink
        || QFile::exists(damageMarkOf(path)))
        DWB_TRY(checkIntact(*database, path));
    QFile::remove(damageMarkOf(path));
    if (found > 0 && found < migrations.size())
        DWB_TRY(writeCopy(*database, withArgs("%1.format-%2-%3.backup", path, found, timeForFileName())));
    // A copy that SQLite has made of a workspace does not use a log yet.
    DWB_TRY(useWriteAheadLog(*database));
    if (found == migrations.size())
        return {};
    return database->writeTransaction([&]() -> Result<void> {
        // Another process may have got here first.
        const qint64 version = DWB_TRY(checkedVersion(*database, path, migrations.size()));
        for (const QString &script : migrations.mid(version)) {
            for (const QString &statement : script.trimmed().split(";\n\n"))
                DWB_TRY(database->execute(statement));
        }
        DWB_TRY(database->execute(QString("PRAGMA application_id = %1").arg(applicationId)));
        return database->execute(QString("PRAGMA user_version = %1").arg(migrations.size()));
    });
}

Result<void> copyWorkspace(const QString &path, const QString &copy)
{
    // Without a log beside it, no program has it open, and SQLite need not make files in its folder.
    if (QFile::exists(QFileInfo(path).canonicalFilePath() + "-wal")) {
        const auto database = DWB_TRY(Database::open(path));
        DWB_TRY(database->execute("VACUUM INTO ?", {copy}));
    } else {
        QFile original(path);
        if (!original.copy(copy) || !QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner))
            return badInput(Tr::tr("Cannot read %1: %2"), path, original.errorString());
    }
    Result<void> ready = migrate(copy, builtInMigrations()).and_then([&]() -> Result<void> {
        return checkIntact(*DWB_TRY(Database::open(copy)), copy);
    });
    if (!ready)
        ready.error().message.replace(copy, path);
    return ready;
}

} // namespace dwb
