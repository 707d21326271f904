#include "store/episode_lists.h"

namespace dwb {
namespace {

// Hops through the column's index, where DISTINCT would read all of it. An import's hidden episode has no
// task.
QString distinctValues(const char *column)
{
    const char *sql = R"(
        WITH RECURSIVE seen (value) AS (
            SELECT min(%1) FROM episodes
            UNION ALL
            SELECT (SELECT min(%1) FROM episodes WHERE %1 > value) FROM seen WHERE value IS NOT NULL)
        SELECT value FROM seen
        WHERE EXISTS (SELECT 1 FROM episodes WHERE %1 = value AND +instance_id != ''))";
    return withArgs(sql, column);
}

} // namespace

Result<QStringList> listDifficulties(Database &database)
{
    return database.column<QString>(distinctValues("difficulty"));
}

Result<QStringList> listAllTaskIds(Database &database)
{
    return database.remembered("tasks",
                               [&] { return database.column<QString>(distinctValues("instance_id")); });
}

Result<QList<Sibling>> listSiblings(Database &database, const Episode &episode)
{
    const char *sql = R"(
        SELECT episodes.id, runs.id, name, iif(imported, patch_attempt_id, attempt_id) IS NOT NULL,
            min(iif(repeat = ?, 0, repeat))
        FROM runs CROSS JOIN episodes ON run_id = runs.id
        WHERE instance_id = ? AND runs.id != ?
        GROUP BY runs.id
        ORDER BY runs.id)";
    return database.rows(sql, {episode.repeat, episode.taskId, episode.runId}, [](Row &row) {
        return Sibling{row.next<qint64>(), row.next<qint64>(), row.next<QString>(), row.next<bool>()};
    });
}

} // namespace dwb
