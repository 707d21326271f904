#include "store/replies.h"

namespace dwb {
namespace {

constexpr auto waiting = "FROM episodes WHERE awaited_turn > 0 AND NOT EXISTS (SELECT 1 FROM replies "
                         "WHERE replies.attempt_id = episodes.attempt_id AND turn = awaited_turn)";

} // namespace

Result<QList<qint64>> listWaitingEpisodes(Database &database)
{
    const char *sql = R"(
        SELECT id %1
        ORDER BY (
            SELECT max(at) FROM events WHERE events.attempt_id = episodes.attempt_id AND kind = 'waiting'), id)";
    return database.column<qint64>(withArgs(sql, waiting));
}

Result<QList<qint64>> listAskingExperiments(Database &database)
{
    const char *sql = R"(
        SELECT DISTINCT experiment_id
        FROM runs
        WHERE id IN (SELECT run_id FROM episodes WHERE awaited_turn > 0)
        ORDER BY 1)";
    return database.column<qint64>(sql);
}

Result<void> storeReply(Database &database, qint64 attemptId, int turn, const QString &text)
{
    if (!DWB_TRY(database.value<bool>(
            withArgs("SELECT count(*) %1 AND attempt_id = ? AND awaited_turn = ?", waiting),
            {attemptId, turn})))
        return badInput(
            Tr::tr("The episode is not waiting for that reply. It may have been answered or cancelled."));
    return database.execute("INSERT INTO replies VALUES (?, ?, ?)", {attemptId, turn, text});
}

Result<QString> loadReply(Database &database, qint64 attemptId, int turn)
{
    return database.value<QString>("SELECT text FROM replies WHERE attempt_id = ? AND turn = ?",
                                   {attemptId, turn});
}

} // namespace dwb
