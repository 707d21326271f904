#include "store/run_upkeep.h"

namespace dwb {
namespace {

constexpr QLatin1String episodesOfOneRun("(SELECT id FROM episodes WHERE run_id = ?)");
constexpr QLatin1String attemptsOfOneRun(
    "(SELECT attempts.id FROM episodes JOIN attempts ON episode_id = episodes.id WHERE run_id = ?)");

} // namespace

Result<void> storeExperimentName(Database &database, qint64 experimentId, const QString &name)
{
    return database.execute("UPDATE experiments SET name = ? WHERE id = ?", {name, experimentId});
}

Result<void> storeRunName(Database &database, qint64 runId, const QString &name)
{
    return database.execute("UPDATE runs SET name = ? WHERE id = ?", {name, runId});
}

Result<void> storeArchived(Database &database, qint64 runId, bool isArchived)
{
    return database.execute("UPDATE runs SET archived = ? WHERE id = ?", {isArchived, runId});
}

Result<int> countLabelsOfRun(Database &database, qint64 runId)
{
    return database.value<int>("SELECT count(*) FROM labels WHERE attempt_id IN " + attemptsOfOneRun,
                               {runId});
}

Result<QStringList> listForksOfRun(Database &database, qint64 runId)
{
    return database.column<QString>(
        R"(
        SELECT name
        FROM runs
        WHERE json_extract(nullif(provenance, ''), '$.fork.attempt') IN (SELECT key FROM attempts
            WHERE id IN )"
            + attemptsOfOneRun + ')',
        {runId});
}

Result<void> eraseRun(Database &database, qint64 runId)
{
    // Only a staged experiment's events may be deleted, so the run moves to one first.
    const qint64 experimentId =
        DWB_TRY(database.value<qint64>("SELECT experiment_id FROM runs WHERE id = ?", {runId}));
    const QString key = newKey();
    const qint64 stagedId = DWB_TRY(database.insert(
        "INSERT INTO experiments (key, name, kind, definition, prompts) VALUES (?, ?, 'staged', '', '')",
        {key, key}));
    DWB_TRY(database.execute("UPDATE runs SET experiment_id = ? WHERE id = ?", {stagedId, runId}));
    DWB_TRY(database.execute("UPDATE episodes SET attempt_id = NULL WHERE run_id = ?", {runId}));
    for (const char *table :
         {"events", "event_packs", "verdicts", "judgements", "scores", "side_calls", "sample_items", "labels",
          "notes", "replies", "scan_replies", "scan_results", "turn_verdicts"})
        DWB_TRY(database.execute(withArgs("DELETE FROM %1 WHERE attempt_id IN %2", table, attemptsOfOneRun),
                                 {runId}));
    for (const char *rows :
         {"attempts WHERE episode_id", "search WHERE rowid", "search_backlog WHERE episode_id"})
        DWB_TRY(database.execute(withArgs("DELETE FROM %1 IN %2", rows, episodesOfOneRun), {runId}));
    for (const char *rows : {"episodes WHERE run_id", "sources WHERE run_id", "runs WHERE id"})
        DWB_TRY(database.execute(withArgs("DELETE FROM %1 = ?", rows), {runId}));
    DWB_TRY(database.execute("DELETE FROM samples WHERE id NOT IN (SELECT sample_id FROM sample_items)"));
    return database.execute(
        "DELETE FROM experiments WHERE id IN (?, ?) AND id NOT IN (SELECT experiment_id FROM runs)",
        {stagedId, experimentId});
}

} // namespace dwb
