#include "store/dropped_episodes.h"

#include "store/experiments.h"
#include "store/imported_runs.h"
#include "store/run_upkeep.h"

namespace dwb {
namespace {

constexpr QLatin1String archiveSuffix("-dropped");

Result<qint64> archiveOf(Database &database, const Run &run)
{
    if (const qint64 id = DWB_TRY(findArchive(database, run.id)))
        return id;
    const char *sql = R"(
        INSERT INTO runs (key, experiment_id, name, model, agent, condition, provenance, judge_id, scale_versions, archived)
        SELECT key || ?, experiment_id, ?, model, agent, condition, provenance, judge_id, scale_versions, 1
        FROM runs WHERE id = ?)";
    const QString name = DWB_TRY(freeRunName(database, run.name + archiveSuffix));
    return database.insert(sql, {archiveSuffix, name, run.id});
}

Result<bool> hasWorkOfOurs(Database &database, qint64 episodeId)
{
    const char *sql = R"(
        SELECT count(*) FROM attempts
        WHERE episode_id = ? AND (
            EXISTS (SELECT 1 FROM judgements WHERE attempt_id = attempts.id)
            OR EXISTS (SELECT 1 FROM side_calls WHERE attempt_id = attempts.id)
            OR EXISTS (SELECT 1 FROM sample_items WHERE attempt_id = attempts.id)
            OR EXISTS (SELECT 1 FROM labels WHERE attempt_id = attempts.id)
            OR EXISTS (SELECT 1 FROM notes WHERE attempt_id = attempts.id)
            OR EXISTS (SELECT 1 FROM verdicts WHERE attempt_id = attempts.id AND grader != ?)))";
    return database.value<bool>(sql, {episodeId, importedGrader});
}

// The run may already have an episode with its task and number.
Result<void> moveEpisode(Database &database, qint64 episodeId, qint64 runId)
{
    const char *sql = R"(
        UPDATE episodes
        SET repeat = max(repeat, (SELECT coalesce(max(repeat), 0) + 1 FROM episodes AS there
                                  WHERE there.run_id = ? AND there.instance_id = episodes.instance_id)),
            run_id = ?
        WHERE id = ?)";
    return database.execute(sql, {runId, runId, episodeId});
}

} // namespace

Result<qint64> findArchive(Database &database, qint64 runId)
{
    return database.value<qint64>("SELECT id FROM runs WHERE key = (SELECT key || ? FROM runs WHERE id = ?)",
                                  {archiveSuffix, runId});
}

Result<Dropped> dropUnclaimedEpisodes(Database &database, const Run &run)
{
    const char *sql = R"(
        SELECT id FROM episodes
        WHERE run_id = ? AND NOT EXISTS (
            SELECT max(attempts.id), facts FROM attempts WHERE episode_id = episodes.id
            GROUP BY source_key HAVING nullif(facts, '') ->> 'withdrawn' IS NULL))";
    const QList<qint64> episodeIds = DWB_TRY(database.column<qint64>(sql, {run.id}));
    Dropped dropped{.episodes = static_cast<int>(episodeIds.size())};
    if (episodeIds.isEmpty())
        return dropped;
    // Only whole runs can be erased, so the episodes move to one that is made for this.
    const qint64 doomedId = DWB_TRY(createImportedRun(database, run.experimentId, newKey()));
    for (const qint64 episodeId : episodeIds) {
        if (!run.isPersonal() && !DWB_TRY(hasWorkOfOurs(database, episodeId))) {
            DWB_TRY(moveEpisode(database, episodeId, doomedId));
            continue;
        }
        const qint64 archiveId = DWB_TRY(archiveOf(database, run));
        DWB_TRY(moveEpisode(database, episodeId, archiveId));
        dropped.keptIn = DWB_TRY(loadRun(database, archiveId)).name;
        ++dropped.kept;
    }
    DWB_TRY(eraseRun(database, doomedId));
    return dropped;
}

Result<void> bringBackEpisodes(Database &database, qint64 runId, const QList<Claim> &claims)
{
    const qint64 archiveId = DWB_TRY(findArchive(database, runId));
    if (archiveId == 0)
        return {};
    for (const Claim &claim : claims) {
        DWB_TRY(database.execute(
            "UPDATE OR IGNORE episodes SET run_id = ? WHERE run_id = ? AND instance_id = ? AND repeat = ?",
            {runId, archiveId, claim.taskId, claim.repeat.value_or(1)}));
    }
    if (DWB_TRY(database.value<bool>("SELECT count(*) FROM episodes WHERE run_id = ?", {archiveId})))
        return {};
    return eraseRun(database, archiveId);
}

} // namespace dwb
