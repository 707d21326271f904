#include "store/turn_verdicts.h"

namespace dwb {
namespace {

Result<QString> latestVerdictKey(Database &database, qint64 attemptId)
{
    return database.value<QString>(
        "SELECT key FROM verdicts WHERE attempt_id = ? ORDER BY graded_at DESC, id DESC LIMIT 1",
        {attemptId});
}

} // namespace

Result<void> storeTurnVerdicts(Database &database, qint64 attemptId, const QList<TurnVerdict> &verdicts)
{
    if (verdicts.isEmpty())
        return {};
    const char *sql = R"(
        INSERT OR IGNORE INTO turn_verdicts (attempt_id, verdict_key, turn, resolved, before_review, reuse_key)
        VALUES (?, ?, ?, ?, ?, nullif(?, '')))";
    const QString key = DWB_TRY(latestVerdictKey(database, attemptId));
    for (const TurnVerdict &verdict : verdicts)
        DWB_TRY(database.execute(
            sql, {attemptId, key, verdict.turn, verdict.resolved, verdict.isBeforeReview, verdict.reuseKey}));
    return summarizeTurnVerdicts(database, attemptId);
}

Result<void> summarizeTurnVerdicts(Database &database, qint64 attemptId)
{
    const char *select = R"(
        SELECT turn, resolved, before_review
        FROM turn_verdicts
        WHERE attempt_id = ? AND verdict_key = ?
        ORDER BY turn)";
    const QString key = DWB_TRY(latestVerdictKey(database, attemptId));
    const QList<TurnVerdict> verdicts = DWB_TRY(database.rows(select, {attemptId, key}, [](Row &row) {
        return TurnVerdict{row.next<int>(), row.next<bool>(), row.next<bool>()};
    }));
    QString digits;
    std::optional<bool> beforeReview;
    for (const TurnVerdict &verdict : verdicts) {
        digits += verdict.resolved ? '1' : '0';
        if (verdict.isBeforeReview)
            beforeReview = verdict.resolved;
    }
    const char *update = R"(
        UPDATE episodes
        SET resolved_by_turn = iif(? = turns + 1, ?, NULL), resolved_before_review = ?
        WHERE id = (SELECT episode_id FROM attempts WHERE id = ?) AND attempt_id = ?)";
    return database.execute(update, {digits.size(), digits, nullable(beforeReview), attemptId, attemptId});
}

Result<std::optional<bool>> findReusableTurnVerdict(Database &database, const QString &reuseKey)
{
    const QList<bool> found = DWB_TRY(database.column<bool>(
        "SELECT resolved FROM turn_verdicts WHERE reuse_key = ? ORDER BY rowid DESC LIMIT 1", {reuseKey}));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

} // namespace dwb
