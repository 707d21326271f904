#include "store/attempt_copies.h"

#include "store/episodes.h"
#include "store/turn_verdicts.h"
#include "store/verdicts.h"

namespace dwb {

Result<QList<qint64>> listAttemptIds(Database &database, qint64 episodeId)
{
    return database.column<qint64>("SELECT id FROM attempts WHERE episode_id = ? ORDER BY id", {episodeId});
}

Result<qint64> findAttempt(Database &database, const QString &key)
{
    return database.value<qint64>("SELECT id FROM attempts WHERE key = ?", {key});
}

Result<AttemptCopy> loadAttemptCopy(Database &database, qint64 attemptId)
{
    const auto text = [](Row &row) { return row.next<QString>(); };
    AttemptCopy copy =
        DWB_TRY(
            database.rows(
                "SELECT key, program_version, started_at, source_key, facts FROM attempts WHERE id = ?",
                {attemptId},
                [&](Row &row) { return AttemptCopy{text(row), text(row), text(row), text(row), text(row)}; }))
            .value(0);
    copy.events = DWB_TRY(loadEventRows(database, attemptId));
    const char *sql = R"(
        SELECT key, grader, patch_sha256, used_network, graded_at, report, log
        FROM verdicts
        WHERE attempt_id = ?
        ORDER BY id)";
    copy.verdicts = DWB_TRY(database.rows(sql, {attemptId}, [&](Row &row) {
        return VerdictRow{
            text(row), text(row), text(row), row.next<bool>(), text(row), text(row), row.next<QByteArray>()};
    }));
    return copy;
}

Result<qint64> insertAttemptCopy(Database &database, qint64 episodeId, const AttemptCopy &copy)
{
    const char *sql = R"(
        INSERT INTO attempts (key, episode_id, program_version, started_at, source_key, facts)
        VALUES (?, ?, ?, ?, ?, ?))";
    const qint64 id = DWB_TRY(database.insert(
        sql, {copy.key, episodeId, copy.programVersion, copy.startedAt, copy.sourceKey, copy.facts}));
    DWB_TRY(appendToAttempt(database, id, copy.events, copy.verdicts));
    return id;
}

Result<void> appendToAttempt(Database &database, qint64 attemptId, const QList<EventRow> &events,
                             const QList<VerdictRow> &verdicts)
{
    DWB_TRY(insertEventRows(database, attemptId, events));
    const char *sql = R"(
        INSERT INTO verdicts (key, attempt_id, grader, patch_sha256, used_network, graded_at, report, log)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?))";
    for (const VerdictRow &verdict : verdicts)
        DWB_TRY(database.execute(sql, {verdict.key, attemptId, verdict.grader, verdict.patchHash,
                                       verdict.usedNetwork, verdict.gradedAt, verdict.report, verdict.log}));
    return {};
}

Result<void> resummarize(Database &database, qint64 episodeId)
{
    // The attempt that counts is replayed last: the first that ended by the agent's doing, or else the
    // latest.
    QList<qint64> attempts = DWB_TRY(database.column<qint64>(
        "SELECT id FROM attempts WHERE episode_id = ? ORDER BY started_at, id", {episodeId}));
    QHash<qint64, QByteArray> endedAt;
    for (const qint64 attemptId : std::as_const(attempts)) {
        for (const EventRow &row : DWB_TRY(loadEventRows(database, attemptId, {"ended"}))) {
            const Event event = DWB_TRY(eventIn(row));
            if (const auto *ended = std::get_if<event::Ended>(&event);
                ended != nullptr && counts(ended->ending) && !endedAt.contains(attemptId))
                endedAt[attemptId] = row.at;
        }
    }
    std::ranges::stable_sort(attempts, [&](qint64 one, qint64 other) {
        return endedAt.contains(other)
               && (!endedAt.contains(one) || endedAt.value(one) > endedAt.value(other));
    });
    const char *sql = R"(
        UPDATE episodes
        SET agent_usd = 0, agent_unknown_calls = 0, user_usd = 0, user_unknown_calls = 0,
            resolved = NULL, resolved_by_turn = NULL, resolved_before_review = NULL
        WHERE id = ?)";
    DWB_TRY(database.execute(sql, {episodeId}));
    for (const qint64 attemptId : attempts)
        DWB_TRY(replayAttempt(database, attemptId));
    const std::optional<Verdict> verdict =
        attempts.isEmpty() ? std::nullopt : DWB_TRY(loadLastVerdict(database, attempts.last()));
    if (!verdict)
        return {};
    DWB_TRY(summarizeVerdict(database, attempts.last(), *verdict));
    return summarizeTurnVerdicts(database, attempts.last());
}

} // namespace dwb
