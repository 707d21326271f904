#pragma once

#include "base/result.h"
#include "store/open_files.h"

#include <QHash>
#include <QVariant>

#include <any>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>

class QSqlDatabase;
class QSqlQuery;

namespace dwb {

// Hands out the columns of one result row: by name, or from left to right where there are only a few.
class Row
{
public:
    // Asking Qt for a name's place takes longer than reading the row, so a statement remembers its columns.
    using ColumnOfName = QHash<const char *, int>;

    Row(QSqlQuery &query, ColumnOfName &columns) : m_query(query), m_columnOfName(columns) {}

    template <typename T>
    T next()
    {
        return nextValue().value<T>();
    }

    template <typename T>
    std::optional<T> nextOrNull()
    {
        const QVariant value = nextValue();
        return value.isNull() ? std::nullopt : std::optional(value.value<T>());
    }

    // The name must be a string literal.
    template <typename T>
    T get(const char *name)
    {
        return valueNamed(name).value<T>();
    }

    template <typename T>
    std::optional<T> getOrNull(const char *name)
    {
        const QVariant value = valueNamed(name);
        return value.isNull() ? std::nullopt : std::optional(value.value<T>());
    }

    // Moves to the next row of the result, if there is one.
    bool advance();

private:
    QVariant nextValue();
    QVariant valueNamed(const char *name);

    QSqlQuery &m_query;
    int m_column = 0;
    ColumnOfName &m_columnOfName;
};

// One SQLite connection, to be used and destroyed on the thread that opened it.
class Database
{
public:
    static Result<std::unique_ptr<Database>> open(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Result<void> execute(const QString &sql, const QVariantList &values = {});
    Result<qint64> insert(const QString &sql, const QVariantList &values);

    template <typename Read>
    auto rows(const QString &sql, const QVariantList &values, Read read)
        -> Result<QList<std::invoke_result_t<Read, Row &>>>
    {
        QList<std::invoke_result_t<Read, Row &>> items;
        DWB_TRY(run(sql, values, [&](Row &row) { items.append(read(row)); }));
        return items;
    }

    template <typename T>
    Result<QList<T>> column(const QString &sql, const QVariantList &values = {})
    {
        return rows(sql, values, [](Row &row) { return row.next<T>(); });
    }

    // The first column of the first row, or a default T without one.
    template <typename T>
    Result<T> value(const QString &sql, const QVariantList &values = {})
    {
        return DWB_TRY(column<T>(sql, values)).value(0);
    }

    // All of `work` or none of it. Nests. Reads inside see one state of the file.
    Result<void> atomically(const std::function<Result<void>()> &work);
    // The same, but takes the write lock first. Does not nest.
    Result<void> writeTransaction(const std::function<Result<void>()> &work);

    // Whether the commits to come do. At first they do.
    Result<void> setWaitsForDisk(bool waits);

    // If these files are no longer in place when this closes, it leaves all three alone. SQLite would fold
    // its own log into the database, and delete whatever now has the log's name.
    void watch(const OpenFiles &files) { m_files = files; }

    // From now on this connection only reads.
    Result<void> forbidWrites();
    // What `load` gave for the key last time, if nothing can have changed since.
    template <typename Load>
    std::invoke_result_t<Load> remembered(const QString &key, Load load)
    {
        if (!m_onlyReads)
            return load();
        if (const qint64 counter = DWB_TRY(changeCounter());
            counter != std::exchange(m_rememberedAt, counter))
            m_remembered.clear();
        if (!m_remembered.contains(key))
            m_remembered.emplace(key, DWB_TRY(load()));
        return std::any_cast<typename std::invoke_result_t<Load>::value_type>(m_remembered[key]);
    }

    // Changes whenever another connection has committed.
    Result<qint64> changeCounter();

private:
    struct Statement;

    explicit Database(const QString &path);
    // Gives the id of the last inserted row.
    Result<qint64> run(const QString &sql, const QVariantList &values,
                       const std::function<void(Row &)> &onRow);

    std::unique_ptr<QSqlDatabase> m_connection;
    std::map<QString, std::unique_ptr<Statement>> m_statements;
    std::optional<OpenFiles> m_files;
    bool m_waitsForDisk = true;
    bool m_onlyReads = false;
    std::map<QString, std::any> m_remembered;
    qint64 m_rememberedAt = 0;
};

template <typename T>
QVariant nullable(const std::optional<T> &value)
{
    return value ? QVariant(*value) : QVariant();
}

// A key that no other workspace will make.
QString newKey();
// The key itself, unless a workspace from elsewhere has one that would lead out of its folder.
QString keyAsFileName(const QString &key);

} // namespace dwb
