#include "store/task_tallies.h"

namespace dwb {

Result<QMap<QString, TaskTally>> tallyTasks(Database &database, const QList<qint64> &runIds)
{
    const char *sql = R"(
        SELECT instance_id, count(resolved) AS graded, coalesce(sum(resolved), 0) AS resolved,
            max(difficulty) AS difficulty
        FROM episodes
        WHERE run_id IN (SELECT value FROM json_each(?))
        GROUP BY instance_id)";
    QStringList ids;
    for (const qint64 id : runIds)
        ids << QString::number(id);
    const auto rows = DWB_TRY(database.rows(sql, {QString('[' + ids.join(',') + ']')}, [](Row &row) {
        return std::pair(
            row.get<QString>("instance_id"),
            TaskTally{row.get<int>("graded"), row.get<int>("resolved"), row.get<QString>("difficulty")});
    }));
    QMap<QString, TaskTally> tallies;
    for (const auto &[taskId, tally] : rows)
        tallies.insert(taskId, tally);
    return tallies;
}

Result<QList<qint64>> listEpisodeIdsOfTask(Database &database, const QString &taskId)
{
    const char *sql = R"(
        SELECT episodes.id
        FROM runs CROSS JOIN episodes ON run_id = runs.id
        WHERE instance_id = ? AND NOT archived
        ORDER BY runs.id, repeat)";
    return database.column<qint64>(sql, {taskId});
}

} // namespace dwb
