#include "store/judges.h"

#include "base/json.h"
#include "formats/experiment/endpoint_tables.h"

namespace dwb {

Result<QList<Judge>> listJudges(Database &database)
{
    return database.rows("SELECT id, key, endpoint, prompts FROM judges ORDER BY id", {}, [](Row &row) {
        return Judge{row.next<qint64>(),
                     row.next<QString>(),
                     parseEndpoints(row.next<QString>()).value_or(Endpoints()).values().value(0),
                     {toTextMap(storedObject(row.next<QByteArray>()))}};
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
    return database.value<qint64>("INSERT INTO judges (key, endpoint, prompts) VALUES (?, ?, ?) ON CONFLICT "
                                  "DO UPDATE SET key = key RETURNING id",
                                  {judge.key, endpointsToToml({{judge.endpoint.name, judge.endpoint}}),
                                   jsonText(toJsonObject(judge.prompts.files))});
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

Result<void> assignJudge(Database &database, qint64 runId, qint64 judgeId, const QList<Aspect> &aspects)
{
    int bits = 0;
    for (const Aspect aspect : aspects)
        bits |= 1 << static_cast<int>(aspect);
    return database.execute("UPDATE runs SET judge_id = nullif(?, 0), judged_aspects = ? WHERE id = ?",
                            {judgeId, bits, runId});
}

QList<Aspect> storedAspects(int bits)
{
    QList<Aspect> aspects = allOf<Aspect>();
    aspects.removeIf([bits](Aspect aspect) { return (bits & (1 << static_cast<int>(aspect))) == 0; });
    return aspects;
}

} // namespace dwb
