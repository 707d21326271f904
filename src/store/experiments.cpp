#include "store/experiments.h"

#include "base/json.h"
#include "formats/experiment/experiment_file.h"
#include "store/events.h"
#include "store/suites.h"

namespace dwb {
namespace {

Run readRun(Row &row)
{
    return {.id = row.get<qint64>("id"),
            .name = row.get<QString>("name"),
            .model = row.get<QString>("model"),
            .agent = row.get<QString>("agent"),
            .condition = row.get<QString>("condition"),
            .provenance = storedObject(row.get<QByteArray>("provenance")),
            .experimentId = row.get<qint64>("experiment_id"),
            .experimentName = row.get<QString>("experiment_name"),
            .key = row.get<QString>("key"),
            .isImported = row.get<bool>("is_imported"),
            .wasEdited = row.get<bool>("was_edited"),
            .awaitsSuite = row.get<bool>("awaits_suite"),
            .openWeights = row.getOrNull<bool>("open_weights"),
            .suiteName = row.get<QString>("suite_name"),
            .judgeId = row.get<qint64>("judge_id"),
            .judgedRubrics = row.get<QString>("judged_rubrics").split(' ', Qt::SkipEmptyParts),
            .scaleVersions = toTextMap(storedObject(row.get<QByteArray>("scale_versions"))),
            .place = row.get<int>("place"),
            .isArchived = row.get<bool>("archived"),
            .axisValues = toTextMap(storedObject(row.get<QByteArray>("axis_values"))),
            .orderSeed = row.getOrNull<qint64>("order_seed"),
            .hadStopRule = row.get<bool>("had_stop_rule")};
}

Result<QList<Run>> selectRuns(Database &database, const QString &column, const QVariant &value)
{
    const QString sql = R"(
        SELECT runs.*,
               experiments.name AS experiment_name,
               order_seed,
               had_stop_rule,
               kind = 'imported' AS is_imported,
               runs.id IN (SELECT run_id FROM sources WHERE awaits_suite) AS awaits_suite,
               (SELECT count(*) FROM runs AS earlier JOIN experiments AS its ON its.id = earlier.experiment_id
                WHERE earlier.id < runs.id AND its.kind != 'staged') AS place
        FROM runs JOIN experiments ON experiments.id = experiment_id
        WHERE kind != 'staged' AND runs.%1 = ?
        ORDER BY runs.id)";
    return database.rows(sql.arg(column), {value}, readRun);
}

} // namespace

Result<ExperimentRecord> storePlan(Database &database, const QString &key, const Plan &plan)
{
    const QString &name = plan.experiment.name;
    if (DWB_TRY(findExperiment(database, name)))
        return badInput(Tr::tr("There is already an experiment \"%1\"."), name);
    const qint64 id = DWB_TRY(database.insert(
        R"(
        INSERT INTO experiments (key, name, suite_id, order_seed, definition, prompts)
        VALUES (?, ?, ?, ?, '', ''))",
        {key, name, plan.suite.id, plan.experiment.seed}));
    DWB_TRY(updatePlan(database, id, plan));
    return loadExperiment(database, id);
}

Result<void> updatePlan(Database &database, qint64 experimentId, const Plan &plan)
{
    DWB_TRY(storeDefinition(database, experimentId, plan.experiment));
    DWB_TRY(database.execute("UPDATE experiments SET suite_id = ?, prompts = ? WHERE id = ?",
                             {plan.suite.id, jsonText(toJsonObject(plan.prompts.files)), experimentId}));
    QList<qint64> runIds;
    for (const Run &run : plan.runs) {
        if (const std::optional<Run> namesake = DWB_TRY(findRunNamed(database, run.name));
            namesake && namesake->isImported)
            return badInput(Tr::tr("An imported run is called \"%1\". Rename that one first."), run.name);
        runIds << DWB_TRY(database.value<qint64>(
            R"(
            INSERT INTO runs (key, experiment_id, name, model, agent, condition, provenance, axis_values)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (name) DO UPDATE SET provenance = excluded.provenance
            RETURNING id)",
            {newKey(), experimentId, run.name, run.model, run.agent, run.condition, jsonText(run.provenance),
             jsonText(toJsonObject(run.axisValues))}));
    }
    // Probes that an earlier request has left unstarted would cost more than this one's forecast says.
    const char *dropUnstarted = R"(
        DELETE FROM episodes
        WHERE attempt_id IS NULL AND run_id IN (SELECT id FROM runs WHERE experiment_id = ?))";
    if (!plan.tasksOfProbe.isEmpty())
        DWB_TRY(database.execute(dropUnstarted, {experimentId}));
    for (int repeat = 1; repeat <= plan.experiment.repeats; ++repeat) {
        for (const Task &task : plan.tasks) {
            for (qsizetype index = 0; index < runIds.size(); ++index) {
                const Run &run = plan.runs[index];
                if (run.isProbe() && !plan.tasksOfProbe.value(run.name).contains(task.id))
                    continue;
                const char *sql = R"(
                    INSERT INTO episodes (run_id, instance_id, repeat, difficulty)
                    VALUES (?, ?, ?, ?)
                    ON CONFLICT DO UPDATE SET difficulty = excluded.difficulty)";
                DWB_TRY(database.execute(sql, {runIds[index], task.id, repeat, task.difficulty}));
            }
        }
    }
    return {};
}

Result<void> storeDefinition(Database &database, qint64 experimentId, const Experiment &experiment)
{
    return database.execute(
        "UPDATE experiments SET definition = ?, had_stop_rule = had_stop_rule OR ? WHERE id = ?",
        {experimentToToml(experiment), experiment.stop == Stop::WhenDecided, experimentId});
}

Result<void> setInstruction(Database &database, qint64 experimentId, Instruction instruction)
{
    return database.execute("UPDATE experiments SET instruction = ? WHERE id = ?",
                            {nameOf(instruction), experimentId});
}

Result<void> clearInstruction(Database &database, qint64 experimentId, Instruction instruction)
{
    return database.execute("UPDATE experiments SET instruction = '' WHERE id = ? AND instruction = ?",
                            {experimentId, nameOf(instruction)});
}

Result<void> setActivity(Database &database, qint64 experimentId, const QString &activity)
{
    return database.execute("UPDATE experiments SET activity = ? WHERE id = ?", {activity, experimentId});
}

Result<void> setStopReason(Database &database, qint64 experimentId, const StopReason &reason)
{
    return database.execute(
        "UPDATE experiments SET stop_reason = ?, instruction = '', activity = '' WHERE id = ?",
        {jsonText(encodeJson(reason).toObject()), experimentId});
}

Result<QList<ExperimentRecord>> listExperiments(Database &database)
{
    const QString sql = R"(
        SELECT id, key, name, suite_id, stop_reason, instruction, activity, kind, order_seed, had_stop_rule,
               submission != '' AS is_submitted,
               kind = 'launched' AND (SELECT json_type(nullif(provenance, ''), '$.probe') = 'object' FROM runs
                                      WHERE experiment_id = experiments.id LIMIT 1) AS holds_probes
        FROM experiments WHERE kind != 'staged' ORDER BY id)";
    return database.rows(sql, {}, [](Row &row) {
        return ExperimentRecord{
            .id = row.get<qint64>("id"),
            .key = row.get<QString>("key"),
            .name = row.get<QString>("name"),
            .suiteId = row.get<qint64>("suite_id"),
            .stopReason = fromJson<StopReason>(storedObject(row.get<QByteArray>("stop_reason"))),
            .instruction = fromName<Instruction>(row.get<QString>("instruction")).value_or(Instruction::None),
            .activity = row.get<QString>("activity"),
            .isImported = row.get<QString>("kind") == "imported",
            .isSubmitted = row.get<bool>("is_submitted"),
            .orderSeed = row.getOrNull<qint64>("order_seed"),
            .hadStopRule = row.get<bool>("had_stop_rule"),
            .holdsProbes = row.get<bool>("holds_probes")};
    });
}

Result<std::optional<ExperimentRecord>> findExperiment(Database &database, const QString &name)
{
    const auto records = DWB_TRY(listExperiments(database));
    const auto found = std::ranges::find(records, name, &ExperimentRecord::name);
    return found == records.end() ? std::nullopt : std::optional(*found);
}

Result<ExperimentRecord> loadExperiment(Database &database, const QString &name)
{
    if (const std::optional<ExperimentRecord> record = DWB_TRY(findExperiment(database, name)))
        return *record;
    return badInput(Tr::tr("There is no experiment \"%1\"."), name);
}

Result<ExperimentRecord> loadExperiment(Database &database, qint64 id)
{
    return loadExperiment(
        database, DWB_TRY(database.value<QString>("SELECT name FROM experiments WHERE id = ?", {id})));
}

Result<QStringList> listTaskIds(Database &database, qint64 experimentId)
{
    const char *sql = R"(
        SELECT DISTINCT instance_id
        FROM episodes
        WHERE run_id = (SELECT min(id) FROM runs WHERE experiment_id = ?))";
    return database.column<QString>(sql, {experimentId});
}

Result<QString> loadDefinitionText(Database &database, qint64 experimentId)
{
    return database.value<QString>("SELECT definition FROM experiments WHERE id = ?", {experimentId});
}

Result<Experiment> loadDefinition(Database &database, qint64 experimentId)
{
    return parseExperiment(DWB_TRY(loadDefinitionText(database, experimentId)));
}

Result<Prompts> loadPrompts(Database &database, qint64 experimentId)
{
    const auto text =
        DWB_TRY(database.value<QByteArray>("SELECT prompts FROM experiments WHERE id = ?", {experimentId}));
    return Prompts{toTextMap(DWB_TRY(parseJson(text)).toObject())};
}

Result<Suite> loadSuiteOf(Database &database, qint64 experimentId)
{
    return loadSuite(database, DWB_TRY(database.value<qint64>("SELECT suite_id FROM experiments WHERE id = ?",
                                                              {experimentId})));
}

Result<QList<Run>> listRuns(Database &database, qint64 experimentId)
{
    return selectRuns(database, "experiment_id", experimentId);
}

Result<Run> loadRun(Database &database, qint64 runId)
{
    const QList<Run> runs = DWB_TRY(selectRuns(database, "id", runId));
    if (runs.isEmpty())
        return badInput(Tr::tr("The workspace has no run %1."), runId);
    return runs.first();
}

Result<std::optional<Run>> findRunNamed(Database &database, const QString &name)
{
    const QList<Run> runs = DWB_TRY(selectRuns(database, "name", name));
    return runs.isEmpty() ? std::nullopt : std::optional(runs.first());
}

Result<QStringList> answeringEndpoints(Database &database, qint64 experimentId)
{
    const char *sql = R"(
        SELECT attempts.id
        FROM runs
        JOIN episodes ON run_id = runs.id
        JOIN attempts ON episode_id = episodes.id
        WHERE experiment_id = ?)";
    const QList<qint64> attempts = DWB_TRY(database.column<qint64>(sql, {experimentId}));
    // Parsing every reply would take seconds, so only one is parsed for each way of writing that field.
    QHash<QByteArray, QString> names;
    for (const qint64 attemptId : attempts) {
        for (const EventRow &row : DWB_TRY(loadEventRows(database, attemptId, {"response"}))) {
            const qsizetype start = row.data.indexOf(R"("endpoint":)");
            const QByteArray field = row.data.mid(start, row.data.indexOf(R"(,"kind":)", start) - start);
            if (!names.contains(field))
                names[field] = storedObject(row.data).value("endpoint").toString();
        }
    }
    QStringList found = names.values();
    found.sort();
    found.removeDuplicates();
    return found;
}

Result<QList<ExperimentRecord>> listShownExperiments(Database &database)
{
    QList<ExperimentRecord> records = DWB_TRY(listExperiments(database));
    records.removeIf([](const ExperimentRecord &record) { return record.holdsProbes; });
    return records;
}

} // namespace dwb
