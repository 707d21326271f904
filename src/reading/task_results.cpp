#include "reading/task_results.h"

#include "reading/queries.h"
#include "store/fact_lists.h"
#include "store/suites.h"

namespace dwb {
namespace {

Result<QList<Task>> tasksInNoSuite(Database &database, const TaskStandings &standings)
{
    QSet<QString> known;
    for (const Suite &suite : standings.suites)
        known += DWB_TRY(listTaskIdsOfSuite(database, suite.id));
    QList<Task> tasks;
    for (const auto &[id, tally] : standings.tallies.asKeyValueRange()) {
        if (!known.contains(id))
            tasks.append({.id = id, .difficulty = tally.difficulty});
    }
    return tasks;
}

Result<QString> suiteNamedBy(Database &database, const Run &run)
{
    if (run.isImported)
        return run.suiteName;
    return DWB_TRY(loadSuiteOf(database, run.experimentId)).name;
}

} // namespace

Result<TaskStandings> loadTaskStandings(Database &database, const QList<Run> &runs)
{
    QList<qint64> runIds;
    for (const Run &run : runs)
        runIds << run.id;
    TaskStandings standings;
    standings.suites = DWB_TRY(listSuites(database));
    standings.tallies = DWB_TRY(tallyTasks(database, runIds));
    if (standings.tallies.isEmpty())
        return standings;
    standings.looseTasks = DWB_TRY(tasksInNoSuite(database, standings));
    const QString named = DWB_TRY(suiteNamedBy(database, runs.first()));
    const std::optional<Suite> suite = DWB_TRY(suiteFor(database, named, standings.tallies.keys()));
    standings.suiteOfRuns = suite ? suite->name : QString();
    return standings;
}

Result<TaskResults> loadTaskResults(const Workspace &workspace, Database &database, const Task &task)
{
    TaskResults results;
    for (const qint64 id : DWB_TRY(listEpisodeIdsOfTask(database, task.id)))
        results.episodes << DWB_TRY(loadCurrentEpisode(workspace, database, id));
    if (!task.issue.isEmpty())
        results.factList = DWB_TRY(loadFactList(database, task.issue));
    return results;
}

} // namespace dwb
