#include "store/database.h"

#include "base/disk_space.h"
#include "store/open_files.h"
#include "store/snapshots.h"

#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

#include <sqlite3.h>

namespace dwb {

namespace {

Error storageError(const QString &path, const QSqlError &error)
{
    constexpr int primaryCode = 0xFF;
    const int code = error.nativeErrorCode().toInt() & primaryCode;
    const QString detail = error.databaseText();
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        return damageIn(path, detail);
    // Without room for the log's index, even a read fails, and SQLite blames the disk's input and output.
    const bool lacksRoom = (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && isDiskExhausted(path);
    if (code == SQLITE_FULL || lacksRoom)
        return {ErrorKind::DiskFull, Tr::tr("There is no room on the disk for the workspace %1.").arg(path)};
    QString message = Tr::tr("Workspace %1: %2").arg(path, detail);
    if (code == SQLITE_IOERR)
        message += ". " + Tr::tr("If its log was deleted, close every program that has it open.");
    return {ErrorKind::Storage, message};
}

} // namespace

struct Database::Statement
{
    explicit Statement(const QSqlDatabase &connection) : query(connection) {}

    QSqlQuery query;
    Row::ColumnOfName columns;
};

QVariant Row::nextValue()
{
    return m_query.value(m_column++);
}

QVariant Row::valueNamed(const char *name)
{
    auto column = m_columnOfName.constFind(name);
    if (column == m_columnOfName.cend())
        column = m_columnOfName.insert(name, m_query.record().indexOf(name));
    Q_ASSERT_X(*column >= 0, "No such column", name);
    return m_query.value(*column);
}

bool Row::advance()
{
    m_column = 0;
    return m_query.isActive() && m_query.next();
}

QString newKey()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString keyAsFileName(const QString &key)
{
    return key.isEmpty() ? "_" : QString::fromLatin1(key.toUtf8().toPercentEncoding({}, "."));
}

Database::Database(const QString &path)
    : m_connection(std::make_unique<QSqlDatabase>(QSqlDatabase::addDatabase("QSQLITE", newKey())))
{
    m_connection->setDatabaseName(path);
    m_connection->setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
}

Database::~Database()
{
    const QString name = m_connection->connectionName();
    if (m_files && !m_files->checkInPlace()) {
        const QVariant handle = m_connection->driver()->handle();
        sqlite3_db_config(*static_cast<sqlite3 *const *>(handle.constData()),
                          SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    }
    m_statements.clear();
    m_connection.reset();
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path)
{
    useSturdySqliteLocks();
    std::unique_ptr<Database> database(new Database(path));
    if (!database->m_connection->open())
        return fail(ErrorKind::Storage, Tr::tr("Cannot open %1: %2"), path,
                    database->m_connection->lastError().text());
    DWB_TRY(database->execute("PRAGMA foreign_keys = ON"));
    return database;
}

Result<qint64> Database::run(const QString &sql, const QVariantList &values,
                             const std::function<void(Row &)> &onRow)
{
    // Preparing costs more than running. A statement is out of the cache while it runs.
    auto cached = m_statements.extract(sql);
    auto statement = cached ? std::move(cached.mapped()) : std::make_unique<Statement>(*m_connection);
    QSqlQuery &query = statement->query;
    query.setForwardOnly(true);
    if (cached || query.prepare(sql)) {
        // Qt would bind a default-constructed string as NULL.
        for (const QVariant &value : values)
            query.addBindValue(value.typeId() == QMetaType::QString && value.toString().isNull() ? QString("")
                                                                                                 : value);
        query.exec();
    }
    Row row(query, statement->columns);
    while (onRow && row.advance())
        onRow(row);
    if (const QSqlError error = query.lastError(); error.isValid())
        return tl::unexpected(storageError(m_connection->databaseName(), error));
    const qint64 insertedId = query.lastInsertId().toLongLong();
    query.finish();
    m_statements[sql] = std::move(statement);
    return insertedId;
}

Result<void> Database::execute(const QString &sql, const QVariantList &values)
{
    DWB_TRY(run(sql, values, {}));
    return {};
}

Result<qint64> Database::insert(const QString &sql, const QVariantList &values)
{
    return run(sql, values, {});
}

Result<void> Database::atomically(const std::function<Result<void>()> &work)
{
    DWB_TRY(execute("SAVEPOINT work"));
    Result<void> result = work();
    if (!result)
        std::ignore = execute("ROLLBACK TO work");
    Result<void> released = execute("RELEASE work");
    return result ? released : result;
}

Result<void> Database::writeTransaction(const std::function<Result<void>()> &work)
{
    DWB_TRY(execute("BEGIN IMMEDIATE"));
    Result<void> result = work();
    if (result)
        result = execute("COMMIT");
    if (!result)
        std::ignore = execute("ROLLBACK"); // Fails if SQLite has rolled back by itself.
    return result;
}

// This pragma acts when it is prepared, and SQLite prepares it anew for every run but the first.
Result<void> Database::setWaitsForDisk(bool waits)
{
    if (waits != m_waitsForDisk)
        DWB_TRY(execute(waits ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL"));
    m_waitsForDisk = waits;
    return {};
}

Result<void> Database::forbidWrites()
{
    m_onlyReads = true;
    return execute("PRAGMA query_only = ON");
}

Result<qint64> Database::changeCounter()
{
    return value<qint64>("PRAGMA data_version");
}

} // namespace dwb
