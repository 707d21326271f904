#include "store/probes.h"

#include "base/json.h"
#include "store/experiments.h"

namespace dwb {
namespace {

Result<QList<Run>> listAllProbeRuns(Database &database)
{
    QList<Run> runs;
    for (const ExperimentRecord &record : DWB_TRY(listExperiments(database))) {
        if (record.holdsProbes)
            runs << DWB_TRY(listRuns(database, record.id));
    }
    return runs;
}

} // namespace

Result<QList<Run>> listProbeRuns(Database &database, const Run &parent)
{
    QList<Run> runs = DWB_TRY(database.remembered("probes", [&] { return listAllProbeRuns(database); }));
    runs.removeIf(
        [&](const Run &run) { return fromJson<Probe>(run.provenance["probe"]).parentKey != parent.key; });
    return runs;
}

Result<QList<ProbeTally>> loadProbeTallies(Database &database, const Run &parent, ProbeKind kind)
{
    const char *sql = R"(
        SELECT instance_id, count(resolved), total(resolved)
        FROM episodes
        WHERE run_id = ?
        GROUP BY instance_id)";
    QList<ProbeTally> tallies;
    for (const Run &run : DWB_TRY(listProbeRuns(database, parent))) {
        const auto probe = fromJson<Probe>(run.provenance["probe"]);
        const auto read = [&](Row &row) {
            return ProbeTally{
                run.experimentId, probe, row.next<QString>(), {row.next<int>(), row.next<int>()}};
        };
        if (probe.kind == kind)
            tallies << DWB_TRY(database.rows(sql, {run.id}, read));
    }
    return tallies;
}

Result<QString> parentAttemptOf(Database &database, const Probe &probe, const QString &taskId)
{
    const char *sql = R"(
        SELECT attempts.key
        FROM runs
        JOIN episodes ON run_id = runs.id
        JOIN attempts ON attempts.id = attempt_id
        WHERE runs.key = ? AND instance_id = ? AND repeat = ?)";
    return database.value<QString>(sql, {probe.parentKey, taskId, probe.repeat});
}

} // namespace dwb
