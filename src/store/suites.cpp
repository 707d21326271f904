#include "store/suites.h"

#include "core/text.h"
#include "formats/json.h"
#include "formats/task_rows.h"

namespace dwb {
namespace {

Result<Task> storedTask(const QByteArray &row)
{
    return taskFromRow(DWB_TRY(parseJson(row)).toObject());
}

} // namespace

QString suiteHash(const QList<Task> &tasks)
{
    QByteArray rows;
    for (const Task &task : tasks)
        rows += compactJson(taskToRow(task)) + '\n';
    return sha256(rows);
}

Result<Suite> storeSuite(Database &database, const QString &name, const QList<Task> &tasks)
{
    const QString hash = suiteHash(tasks);
    const int revision =
        DWB_TRY(database.value<int>("SELECT max(revision) FROM suites WHERE name = ?", {name})) + 1;
    qint64 id =
        DWB_TRY(database.value<qint64>("SELECT id FROM suites WHERE name = ? AND hash = ?", {name, hash}));
    if (id != 0) {
        DWB_TRY(database.execute("UPDATE suites SET revision = ? WHERE id = ?", {revision, id}));
    } else {
        id = DWB_TRY(database.insert("INSERT INTO suites (name, hash, revision) VALUES (?, ?, ?)",
                                     {name, hash, revision}));
        for (int position = 0; const Task &task : tasks) {
            DWB_TRY(
                database.execute("INSERT INTO tasks VALUES (?, ?, ?, ?)",
                                 {id, position++, task.id, QString::fromUtf8(compactJson(taskToRow(task)))}));
        }
    }
    return Suite{id, name, hash, static_cast<int>(tasks.size())};
}

Result<QList<Suite>> listSuites(Database &database)
{
    return database.rows(
        "SELECT id, name, hash, (SELECT count(*) FROM tasks WHERE suite_id = s.id) FROM suites s "
        "WHERE revision = (SELECT max(revision) FROM suites WHERE name = s.name) ORDER BY name",
        {}, [](Row &row) {
            return Suite{row.next<qint64>(), row.next<QString>(), row.next<QString>(), row.next<int>()};
        });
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
    const auto ids =
        DWB_TRY(database.column<QString>("SELECT instance_id FROM tasks WHERE suite_id = ?", {suiteId}));
    return badInput(Tr::tr("The suite has no task \"%1\". Did you mean \"%2\"?"), taskId,
                    nearest(taskId, ids));
}

} // namespace dwb
