#include "store/recent_work.h"

#include "store/events.h"

namespace dwb {

Result<QList<Event>> loadLastEvents(Database &database, qint64 attemptId, int count)
{
    const QList<qint64> last = DWB_TRY(database.column<qint64>(
        "SELECT position FROM events WHERE attempt_id = ? ORDER BY position DESC LIMIT ?",
        {attemptId, count}));
    if (last.isEmpty())
        return QList<Event>();
    return loadEvents(database, attemptId, last.last());
}

Result<QList<qint64>> listLatestGraded(Database &database, qint64 experimentId, int count)
{
    const char *sql = R"(
        SELECT episodes.id
        FROM runs
        JOIN episodes ON run_id = runs.id
        JOIN verdicts ON verdicts.attempt_id = iif(imported, verdict_attempt_id, episodes.attempt_id)
        WHERE experiment_id = ?
        GROUP BY episodes.id
        ORDER BY max(verdicts.id) DESC
        LIMIT ?)";
    return database.column<qint64>(sql, {experimentId, count});
}

Result<std::optional<double>> meanJudgeSeconds(Database &database, const QList<qint64> &attemptIds)
{
    const char *sql = R"(
        SELECT total(json_extract(nullif(outcome, ''), '$.milliseconds')) / 1000
        FROM side_calls
        WHERE attempt_id = ? AND scanner = '')";
    double total = 0;
    for (const qint64 attemptId : attemptIds)
        total += DWB_TRY(database.value<double>(sql, {attemptId}));
    if (total == 0)
        return std::nullopt;
    return total / static_cast<double>(attemptIds.size());
}

} // namespace dwb
