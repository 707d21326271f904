#include "store/fork_relatives.h"

#include "base/json.h"

namespace dwb {

Result<QList<Relative>> listRelatives(Database &database, const Episode &episode)
{
    // Telling forks from other runs means parsing every run's provenance, which is most of opening an
    // episode.
    const QString forkIds = DWB_TRY(database.remembered("fork ids", [&] {
        return database.value<QString>("SELECT json_group_array(id) FROM runs WHERE "
                                       "json_extract(nullif(provenance, ''), '$.fork') IS NOT NULL");
    }));
    const auto read = [](Row &row) {
        Relative relative{row.next<qint64>(), row.next<QString>(), row.next<int>(), row.nextOrNull<bool>()};
        const QJsonObject fork = storedObject(row.next<QByteArray>());
        relative.fork = {fork["attempt"].toString(), fork["turn"].toInt(),
                         fromName<ForkReply>(fork["reply"].toString()).value_or(ForkReply::Same),
                         fork["text"].toString()};
        relative.isParent = row.next<bool>();
        return relative;
    };
    const char *sql = R"(
        WITH forks AS (
            SELECT id AS fork_run, json_extract(provenance, '$.fork') AS fork
            FROM runs WHERE id IN (SELECT value FROM json_each(?))),
        links AS (
            SELECT fork_run, fork, episode_id AS parent
            FROM forks CROSS JOIN attempts ON key = json_extract(fork, '$.attempt'))
        SELECT episodes.id, name, repeat, resolved, fork, 1 AS is_parent
        FROM links CROSS JOIN episodes ON episodes.id = parent CROSS JOIN runs ON runs.id = run_id
        WHERE fork_run = ?
        UNION ALL
        SELECT episodes.id, name, repeat, resolved, fork, 0
        FROM links CROSS JOIN episodes ON run_id = fork_run CROSS JOIN runs ON runs.id = run_id
        WHERE parent = ?
        ORDER BY is_parent DESC, 1)";
    return database.rows(sql, {forkIds, episode.runId, episode.id}, read);
}

} // namespace dwb
