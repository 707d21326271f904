#include "services/queries.h"

#include "core/text.h"
#include "services/control.h"
#include "services/imports/suite_links.h"
#include "store/episodes.h"
#include "store/suites.h"
#include "store/verdicts.h"

namespace dwb {
namespace {

// Its task is empty while no suite has it.
Result<EpisodeDetail> loadImportedDetail(Database &database, const Episode &episode)
{
    EpisodeDetail detail{.episode = episode};
    const QString named = DWB_TRY(loadRun(database, episode.runId)).suiteName;
    if (const std::optional<Suite> suite = DWB_TRY(suiteFor(database, named, {episode.taskId})))
        detail.task = loadTask(database, suite->id, episode.taskId).value_or(Task());
    detail.events = DWB_TRY(loadEvents(database, episode.attemptId.value_or(0)));
    detail.patch = DWB_TRY(loadPatch(database, episode));
    detail.verdict = DWB_TRY(loadVerdict(database, episode));
    return detail;
}

} // namespace

QList<Episode> ExperimentOverview::episodes() const
{
    QList<Episode> all;
    for (const RunOverview &run : runs)
        all << run.episodes;
    return all;
}

RunSummary ExperimentOverview::total() const
{
    RunSummary all;
    for (const RunOverview &run : runs)
        all.addCounts(run.summary);
    return all;
}

int ExperimentOverview::doneCount() const
{
    const RunSummary all = total();
    return (record.isImported ? all.planned : all.rate.graded) - all.awaitingRegrading;
}

Forecast ExperimentOverview::outlook() const
{
    if (record.isImported)
        return {};
    QList<Workload> workloads;
    for (const RunOverview &run : runs)
        workloads.emplaceBack(workloadOf(run.episodes)).isFree = run.run.calibrates();
    return forecast(workloads);
}

Result<ExperimentOverview> loadOverview(const Workspace &workspace, Database &database,
                                        const ExperimentRecord &record)
{
    ExperimentOverview overview{.record = record};
    // Asked before and after the read, since the experiment may start or end in between.
    overview.isRunning = isRunning(workspace, record);
    QList<Episode> episodes = DWB_TRY(listEpisodes(database, record.id));
    overview.isRunning = overview.isRunning || isRunning(workspace, record);
    overview.definition = DWB_TRY(loadDefinition(database, record.id));

    QHash<qint64, QList<Episode>> episodesOfRun;
    for (Episode &episode : episodes) {
        if (episode.isActive() && !overview.isRunning) {
            episode.state = episode.isImported ? EpisodeState::Ungraded : EpisodeState::Cancelled;
            episode.problem = Tr::tr("The program stopped during this attempt.");
        }
        episodesOfRun[episode.runId] << episode;
    }
    overview.failedCalibration = DWB_TRY(tasksThatFailCalibration(database, record.suiteId));
    overview.failedCalibration.removeIf([&](const QString &id) {
        return std::ranges::find(episodes, id, &Episode::taskId) == episodes.end();
    });
    const QList<Run> runs = DWB_TRY(listRuns(database, record.id));
    for (const Run &run : runs)
        overview.runs.append({run, episodesOfRun[run.id], summarize(episodesOfRun[run.id])});
    return overview;
}

Result<ExperimentOverview> loadOverview(const Workspace &workspace, Database &database, const QString &name)
{
    return loadOverview(workspace, database, DWB_TRY(loadExperiment(database, name)));
}

Result<QList<RunOverview>> loadAllRuns(const Workspace &workspace, Database &database)
{
    QList<RunOverview> runs;
    const QList<ExperimentRecord> records = DWB_TRY(listExperiments(database));
    for (const ExperimentRecord &record : records)
        runs << DWB_TRY(loadOverview(workspace, database, record)).runs;
    return runs;
}

Result<RunOverview> findRun(const Workspace &workspace, Database &database, const QString &name)
{
    const std::optional<Run> named = DWB_TRY(findRunNamed(database, name));
    const QList<RunOverview> runs =
        named ? DWB_TRY(
                    loadOverview(workspace, database, DWB_TRY(loadExperiment(database, named->experimentId))))
                    .runs
              : DWB_TRY(loadAllRuns(workspace, database));
    QStringList names;
    for (const RunOverview &overview : runs) {
        if (overview.run.name == name)
            return overview;
        names << overview.run.name;
    }
    if (names.isEmpty())
        return badInput(Tr::tr("There is no run \"%1\": this workspace has none yet."), name);
    return badInput(Tr::tr("There is no run \"%1\". Did you mean \"%2\"?"), name, nearest(name, names));
}

Result<EpisodeDetail> loadEpisodeDetail(Database &database, qint64 suiteId, const Episode &episode,
                                        const EpisodeDetail &known)
{
    if (episode.isImported)
        return loadImportedDetail(database, episode);
    const bool sameAttempt = known.episode.id == episode.id && known.episode.attemptId == episode.attemptId;
    EpisodeDetail detail =
        sameAttempt ? known : EpisodeDetail{.task = DWB_TRY(loadTask(database, suiteId, episode.taskId))};
    detail.episode = episode;
    if (!episode.attemptId)
        return detail;
    const QList<Event> newEvents = DWB_TRY(loadEvents(database, *episode.attemptId, detail.events.size()));
    detail.events << newEvents;
    for (const Event &event : newEvents) {
        if (const auto *patch = std::get_if<event::Patch>(&event))
            detail.patch = *patch;
    }
    if (episode.resolved && (!detail.verdict || episode != known.episode))
        detail.verdict = DWB_TRY(loadLastVerdict(database, *episode.attemptId));
    return detail;
}

} // namespace dwb
