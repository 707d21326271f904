#include "store/run_copies.h"

#include "base/json.h"
#include "formats/experiment/experiment_file.h"

namespace dwb {

Result<qint64> insertExperimentCopy(Database &database, const ExperimentRecord &record,
                                    const Experiment &definition, const Prompts &prompts)
{
    return database.insert(R"(
        INSERT INTO experiments (key, name, kind, suite_id, stop_reason, definition, prompts,
                                 order_seed, had_stop_rule)
        VALUES (?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?))",
                           {record.key, record.name, record.isImported ? "imported" : "launched",
                            record.suiteId, jsonText(encodeJson(record.stopReason).toObject()),
                            experimentToToml(definition), jsonText(toJsonObject(prompts.files)),
                            nullable(record.orderSeed), record.hadStopRule});
}

Result<void> storePrompts(Database &database, qint64 experimentId, const Prompts &prompts)
{
    return database.execute("UPDATE experiments SET prompts = ? WHERE id = ?",
                            {jsonText(toJsonObject(prompts.files)), experimentId});
}

Result<qint64> insertRunCopy(Database &database, const Run &run)
{
    return database.insert(R"(
        INSERT INTO runs (key, experiment_id, name, model, agent, condition, provenance,
                          open_weights, was_edited, suite_name, axis_values)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                           {run.key, run.experimentId, run.name, run.model, run.agent, run.condition,
                            jsonText(run.provenance), nullable(run.openWeights), run.wasEdited, run.suiteName,
                            jsonText(toJsonObject(run.axisValues))});
}

Result<qint64> episodeIdForCopy(Database &database, qint64 runId, const Episode &episode)
{
    return database.value<qint64>(
        R"(
        INSERT INTO episodes (run_id, instance_id, repeat, difficulty, imported, seconds, state)
        VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET seconds = coalesce(seconds, excluded.seconds)
        RETURNING id)",
        {runId, episode.taskId, episode.repeat, episode.difficulty, episode.isImported,
         nullable(episode.seconds),
         nameOf(episode.isSkipped() ? EpisodeState::Skipped : EpisodeState::Planned)});
}

} // namespace dwb
