#include "store/judges.h"

#include "base/json.h"
#include "formats/experiment/endpoint_tables.h"

namespace dwb {

Result<QList<Judge>> listJudges(Database &database)
{
    return database.rows(
        "SELECT id, key, endpoint, prompts, calibration FROM judges ORDER BY id", {}, [](Row &row) {
            return Judge{row.next<qint64>(),
                         row.next<QString>(),
                         parseEndpoints(row.next<QString>()).value_or(Endpoints()).values().value(0),
                         {toTextMap(storedObject(row.next<QByteArray>()))},
                         fromJson<JudgeCalibration>(storedObject(row.next<QByteArray>()))};
        });
}

Result<Judge> loadJudge(Database &database, qint64 id)
{
    const QList<Judge> judges = id == 0 ? QList<Judge>() : DWB_TRY(listJudges(database));
    const auto found = std::ranges::find(judges, id, &Judge::id);
    return found == judges.end() ? Judge() : *found;
}

Result<qint64> insertJudge(Database &database, const Judge &judge)
{
    const char *sql = R"(
        INSERT INTO judges (key, endpoint, prompts, calibration) VALUES (?, ?, ?, coalesce(?, ''))
        ON CONFLICT DO UPDATE SET prompts = json_patch(excluded.prompts, prompts),
                                  calibration = iif(calibration = '', excluded.calibration, calibration)
        RETURNING id)";
    const QVariant calibration =
        judge.calibration.pairs.isEmpty() ? QVariant() : jsonText(toJson(judge.calibration));
    return database.value<qint64>(sql, {judge.key, endpointsToToml({{judge.endpoint.name, judge.endpoint}}),
                                        jsonText(toJsonObject(judge.prompts.files)), calibration});
}

Result<void> storeCalibration(Database &database, const Judge &judge)
{
    const qint64 id = DWB_TRY(insertJudge(database, judge));
    return database.execute("UPDATE judges SET calibration = ? WHERE id = ?",
                            {jsonText(toJson(judge.calibration)), id});
}

Result<qint64> storeJudge(Database &database, const Judge &judge)
{
    const qint64 id = DWB_TRY(insertJudge(database, judge));
    DWB_TRY(database.execute("UPDATE judges SET endpoint = ? WHERE id = ?",
                             {endpointsToToml({{judge.endpoint.name, judge.endpoint}}), id}));
    return id;
}

Result<QList<qint64>> listJudgesOfRun(Database &database, qint64 runId)
{
    return database.column<qint64>(
        "SELECT DISTINCT judge_id FROM episodes JOIN scores USING (attempt_id) WHERE run_id = ? ORDER BY 1",
        {runId});
}

Result<void> assignJudge(Database &database, qint64 runId, qint64 judgeId, const QStringList &rubricIds)
{
    Run wanted{.judgedRubrics = rubricIds};
    for (const QString &id : rubricIds) {
        if (const QString version = versionInRubricId(id); !version.isEmpty())
            wanted.scaleVersions[nameInRubricId(id)] = version;
    }
    if (!rubricIds.isEmpty())
        DWB_TRY(database.execute("UPDATE runs SET scale_versions = '{}' WHERE id = ?", {runId}));
    return assignJudgeLike(database, runId, judgeId, wanted);
}

Result<void> assignJudgeLike(Database &database, qint64 runId, qint64 judgeId, const Run &original)
{
    return database.execute(
        R"(
        UPDATE runs
        SET judge_id = nullif(?, 0), judged_rubrics = ?, scale_versions = json_patch(scale_versions, ?)
        WHERE id = ?)",
        {judgeId, original.judgedRubrics.join(' '), jsonText(toJsonObject(original.scaleVersions)), runId});
}

} // namespace dwb
