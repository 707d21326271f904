#include "store/verdicts.h"

#include "base/json.h"
#include "core/imported.h"
#include "formats/stored/verdict_json.h"

namespace dwb {
namespace {

Result<std::optional<Verdict>> lastVerdictWith(Database &database, const QString &column,
                                               const QVariant &value)
{
    const auto read = [](Row &row) {
        auto verdict = fromJson<Verdict>(storedObject(row.next<QByteArray>()));
        verdict.log = QString::fromUtf8(qUncompress(row.next<QByteArray>()));
        verdict.grader = row.next<QString>();
        verdict.patchHash = row.next<QString>();
        verdict.usedNetwork = row.next<bool>();
        verdict.reuseKey = row.next<QString>();
        return std::optional(verdict);
    };
    return DWB_TRY(database.rows(R"(
        SELECT report, log, grader, patch_sha256, used_network, reuse_key
        FROM verdicts
        WHERE )" + column + " = ? ORDER BY graded_at DESC, id DESC LIMIT 1",
                                 {value}, read))
        .value(0);
}

} // namespace

Result<void> insertVerdict(Database &database, qint64 attemptId, const Verdict &verdict)
{
    // The latest verdict counts, so a new one must be later than any from a machine whose clock is ahead.
    const QString sql = R"sql(
        INSERT INTO verdicts (key, attempt_id, grader, patch_sha256, used_network, reuse_key, report, log, graded_at)
        SELECT ?, ?, ?, ?, ?, ?, ?, ?,
               max(strftime('%Y-%m-%dT%H:%M:%fZ'),
                   coalesce(strftime('%Y-%m-%dT%H:%M:%fZ', max(graded_at), '+0.001 seconds'), ''))
        FROM verdicts WHERE attempt_id = ?)sql";
    return database.execute(sql, {newKey(), attemptId, verdict.grader, verdict.patchHash, verdict.usedNetwork,
                                  verdict.reuseKey, jsonText(toJson(verdict)),
                                  qCompress(verdict.log.toUtf8()), attemptId});
}

Result<void> summarizeVerdict(Database &database, qint64 attemptId, const Verdict &verdict)
{
    const char *sql = R"(
        UPDATE episodes
        SET state = ?, resolved = ?, problem = '', awaits_regrading = 0, has_unrun_tests = ?,
            verdict_attempt_id = iif(imported, ?, NULL), resolved_by_turn = NULL, resolved_before_review = NULL
        WHERE id = (SELECT episode_id FROM attempts WHERE id = ?))";
    const bool hasUnrunTests = verdict.resolved() && !verdict.neverRan.isEmpty();
    return database.execute(
        sql, {nameOf(EpisodeState::Graded), verdict.resolved(), hasUnrunTests, attemptId, attemptId});
}

Result<void> appendVerdict(Database &database, qint64 attemptId, const Verdict &verdict)
{
    DWB_TRY(insertVerdict(database, attemptId, verdict));
    return summarizeVerdict(database, attemptId, verdict);
}

Result<void> setGradingState(Database &database, qint64 episodeId, EpisodeState state, const QString &problem)
{
    return database.execute(
        "UPDATE episodes SET state = iif(resolved IS NULL, ?, state), problem = ? WHERE id = ?",
        {nameOf(state), problem, episodeId});
}

Result<void> askForRegrading(Database &database, qint64 experimentId)
{
    const char *sql = R"(
        UPDATE episodes
        SET awaits_regrading = 1
        WHERE resolved IS NOT NULL AND run_id IN (SELECT id FROM runs WHERE experiment_id = ?))";
    return database.execute(sql, {experimentId});
}

Result<std::optional<Verdict>> loadLastVerdict(Database &database, qint64 attemptId)
{
    return lastVerdictWith(database, "attempt_id", attemptId);
}

Result<std::optional<Verdict>> loadVerdict(Database &database, const Episode &episode)
{
    return loadLastVerdict(database, episode.verdictAttemptId.value_or(0));
}

Result<std::optional<Verdict>> findReusableVerdict(Database &database, const QString &reuseKey)
{
    return lastVerdictWith(database, "reuse_key", reuseKey);
}

Result<QStringList> tasksThatFailCalibration(Database &database, qint64 suiteId)
{
    const char *sql = R"(
        SELECT DISTINCT instance_id
        FROM experiments
        JOIN runs ON runs.experiment_id = experiments.id
        JOIN episodes ON episodes.run_id = runs.id
        WHERE kind = 'launched' AND suite_id = ? AND agent IN ('gold', 'empty')
            AND resolved = (agent = 'empty')
        ORDER BY 1)";
    return database.column<QString>(sql, {suiteId});
}

Result<int> countUncalibratedTasks(Database &database, qint64 experimentId, qint64 suiteId)
{
    const char *sql = R"(
        SELECT count(DISTINCT instance_id)
        FROM runs
        JOIN episodes ON episodes.run_id = runs.id
        WHERE experiment_id = ? AND instance_id NOT IN (
            SELECT instance_id
            FROM experiments
            JOIN runs ON runs.experiment_id = experiments.id
            JOIN episodes ON episodes.run_id = runs.id
            WHERE kind = 'launched' AND suite_id = ? AND agent = 'gold' AND resolved IS NOT NULL))";
    return DWB_TRY(database.column<int>(sql, {experimentId, suiteId})).value(0);
}

Result<QStringList> listGraders(Database &database, qint64 runId)
{
    return database.remembered(withArgs("graders of %1", runId), [&] {
        const char *sql = R"(
            SELECT DISTINCT coalesce((
                SELECT grader FROM verdicts
                WHERE verdicts.attempt_id = iif(imported, verdict_attempt_id, episodes.attempt_id)
                ORDER BY graded_at DESC, id DESC LIMIT 1), ?)
            FROM episodes
            WHERE run_id = ? AND resolved IS NOT NULL
            ORDER BY 1)";
        return database.column<QString>(sql, {importedGrader, runId});
    });
}

} // namespace dwb
