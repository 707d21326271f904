#include "store/suites.h"

#include "base/json.h"
#include "base/text.h"
#include "formats/input/task_rows.h"

namespace dwb {
namespace {

Result<Task> storedTask(const QByteArray &row)
{
    return taskFromRow(DWB_TRY(parseJson(row)).toObject());
}

Result<QList<Suite>> selectSuites(Database &database, const QString &condition, const QVariantList &values)
{
    return database.rows(
        R"(
        SELECT id, name, hash, (SELECT count(*) FROM tasks WHERE suite_id = s.id), origin, is_partial
        FROM suites s
        WHERE )"
            + condition + " ORDER BY name",
        values, [](Row &row) {
            return Suite{row.next<qint64>(), row.next<QString>(), row.next<QString>(),
                         row.next<int>(),    row.next<QString>(), row.next<bool>()};
        });
}

} // namespace

QString suiteHash(const QList<Task> &tasks)
{
    QByteArray rows;
    for (const Task &task : tasks)
        rows += compactJson(taskToRow(task)) + '\n';
    return sha256(rows);
}

Result<Suite> storeSuite(Database &database, const Suite &suite, const QList<Task> &tasks, Revision status)
{
    const QString &name = suite.name;
    const QString hash = suiteHash(tasks);
    const QString place = status == Revision::Current ? "max(revision) + 1" : "min(revision) - 1";
    const int revision =
        DWB_TRY(database.value<int>("SELECT coalesce(" + place + ", 1) FROM suites WHERE name = ?", {name}));
    qint64 id =
        DWB_TRY(database.value<qint64>("SELECT id FROM suites WHERE name = ? AND hash = ?", {name, hash}));
    if (id != 0) {
        const char *sql = R"(
            UPDATE suites
            SET revision = ?, origin = coalesce(nullif(?, ''), origin), is_partial = ?
            WHERE id = ?)";
        if (status == Revision::Current)
            DWB_TRY(database.execute(sql, {revision, suite.origin, suite.isPartial, id}));
    } else {
        id = DWB_TRY(database.insert(
            "INSERT INTO suites (name, hash, revision, origin, is_partial) VALUES (?, ?, ?, ?, ?)",
            {name, hash, revision, suite.origin, suite.isPartial}));
        for (int position = 0; const Task &task : tasks) {
            DWB_TRY(database.execute("INSERT INTO tasks VALUES (?, ?, ?, ?)",
                                     {id, position++, task.id, jsonText(taskToRow(task))}));
        }
    }
    return loadSuite(database, id);
}

Result<QList<Suite>> listSuites(Database &database)
{
    return selectSuites(database, "revision = (SELECT max(revision) FROM suites WHERE name = s.name)", {});
}

Result<Suite> loadSuite(Database &database, qint64 suiteId)
{
    return DWB_TRY(selectSuites(database, "id = ?", {suiteId})).value(0);
}

Result<Suite> findSuite(Database &database, const QString &name)
{
    QStringList names;
    const QList<Suite> suites = DWB_TRY(listSuites(database));
    for (const Suite &suite : suites) {
        if (suite.name == name)
            return suite;
        names << suite.name;
    }
    return badInput(Tr::tr("There is no suite \"%1\". This workspace has: %2."), name, names.join(", "));
}

Result<QSet<QString>> listTaskIdsOfSuite(Database &database, qint64 suiteId)
{
    const auto ids =
        DWB_TRY(database.column<QString>("SELECT instance_id FROM tasks WHERE suite_id = ?", {suiteId}));
    return QSet(ids.begin(), ids.end());
}

Result<QMap<QString, QString>> loadTaskColumn(Database &database, qint64 suiteId, const QString &column)
{
    QMap<QString, QString> values;
    DWB_TRY(database.rows("SELECT instance_id, json_extract(row, ?) FROM tasks WHERE suite_id = ?",
                          {"$." + column, suiteId}, [&](Row &row) {
                              QString &value = values[row.next<QString>()];
                              return value = row.next<QString>();
                          }));
    return values;
}

Result<QList<Task>> loadTasks(Database &database, qint64 suiteId)
{
    QList<Task> tasks;
    const auto rows = DWB_TRY(
        database.column<QByteArray>("SELECT row FROM tasks WHERE suite_id = ? ORDER BY position", {suiteId}));
    for (const QByteArray &row : rows)
        tasks << DWB_TRY(storedTask(row));
    return tasks;
}

Result<Task> loadTask(Database &database, qint64 suiteId, const QString &taskId)
{
    const auto row = DWB_TRY(database.value<QByteArray>(
        "SELECT row FROM tasks WHERE suite_id = ? AND instance_id = ?", {suiteId, taskId}));
    if (!row.isEmpty())
        return storedTask(row);
    QStringList ids = DWB_TRY(listTaskIdsOfSuite(database, suiteId)).values();
    ids.sort();
    return badInput(Tr::tr("The suite has no task \"%1\". Did you mean \"%2\"?"), taskId,
                    nearest(taskId, ids));
}

Result<std::optional<Suite>> suiteFor(Database &database, const QString &named, const QStringList &taskIds)
{
    std::optional<Suite> best;
    qsizetype most = 0;
    const QList<Suite> suites = DWB_TRY(listSuites(database));
    if (const auto found = std::ranges::find(suites, named, &Suite::name); found != suites.end())
        return *found;
    for (const Suite &suite : suites) {
        const QSet<QString> ids = DWB_TRY(listTaskIdsOfSuite(database, suite.id));
        if (const qsizetype shared =
                std::ranges::count_if(taskIds, [&](const QString &id) { return ids.contains(id); });
            shared > most) {
            most = shared;
            best = suite;
        }
    }
    return best;
}

} // namespace dwb
