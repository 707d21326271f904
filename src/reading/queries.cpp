#include "reading/queries.h"

#include "analysis/measures.h"
#include "base/language.h"
#include "base/text.h"
#include "reading/worths.h"
#include "runner/control.h"
#include "runner/forking.h"
#include "store/episodes.h"
#include "store/fact_lists.h"
#include "store/judgements.h"
#include "store/judges.h"
#include "store/notes.h"
#include "store/probes.h"
#include "store/recent_work.h"
#include "store/scan_results.h"
#include "store/suites.h"
#include "store/verdicts.h"

namespace dwb {
namespace {

void markAbandoned(Episode &episode)
{
    const InEnglish english;
    episode.state = episode.isImported ? EpisodeState::Ungraded : EpisodeState::Cancelled;
    episode.problem = Tr::tr("The program stopped during this attempt.");
}

QList<Workload> workloadsOf(const QList<RunOverview> &runs)
{
    QList<Workload> workloads;
    for (const RunOverview &run : runs)
        workloads.emplaceBack(workloadOf(run.episodes)).isFree = run.run.calibrates();
    return workloads;
}

qsizetype dialoguesToScoreIn(const RunOverview &run)
{
    const bool isJudged = !run.run.judgedRubrics.isEmpty() && !run.run.calibrates();
    return std::ranges::count_if(run.episodes, [isJudged](const Episode &episode) {
        return episode.awaitsScoring() || (isJudged && episode.needsVerdict() && !episode.scores);
    });
}

// A sample of the scored dialogues, spread over all of them, is enough for a forecast.
Result<std::optional<double>> judgeSecondsOf(Database &database, const QList<Episode> &episodes)
{
    constexpr qsizetype sampleSize = 50;
    QList<qint64> scored;
    for (const Episode &episode : episodes) {
        if (episode.scores && !episode.awaitsScoring())
            scored << episode.attemptId.value_or(0);
    }
    QList<qint64> sample;
    for (qsizetype index = 0; index < scored.size(); index += 1 + scored.size() / sampleSize)
        sample << scored[index];
    return meanJudgeSeconds(database, sample);
}

Result<ExperimentRecord> experimentOf(Database &database, const Episode &episode)
{
    return loadExperiment(database, DWB_TRY(loadRun(database, episode.runId)).experimentId);
}

Result<EpisodeDetail> withAssessments(Database &database, EpisodeDetail detail)
{
    const Run run = DWB_TRY(loadRun(database, detail.episode.runId));
    const qint64 judgeId = run.judgeId;
    detail.runName = run.name;
    detail.runKey = run.key;
    detail.notes = DWB_TRY(listNotes(database, detail.episode.id));
    detail.siblings = DWB_TRY(listSiblings(database, detail.episode));
    detail.relatives = DWB_TRY(listRelatives(database, detail.episode));
    detail.factList = DWB_TRY(loadFactList(database, detail.task.issue));
    detail.isForkable = checkForkable(run).has_value();
    detail.worths.clear();
    for (const TurnWorth &ofTurn : DWB_TRY(loadTurnWorths(database, run))) {
        if (ofTurn.episodeId == detail.episode.id)
            detail.worths[ofTurn.turn] = ofTurn.worth;
    }
    detail.scanResults = DWB_TRY(loadScanResults(database, detail.episode.id));
    detail.judgeName = judgeId == 0 ? QString() : DWB_TRY(loadJudge(database, judgeId)).name();
    detail.judgements = DWB_TRY(loadJudgements(database, detail.episode.attemptId.value_or(0), judgeId));
    return detail;
}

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
    return withAssessments(database, detail);
}

Result<QList<ProbingOverview>> loadProbings(const Workspace &workspace, Database &database,
                                            const QList<Run> &runs)
{
    QMap<qint64, ProbingOverview> ofExperiment;
    for (const Run &run : runs) {
        for (const Run &probe : DWB_TRY(listProbeRuns(database, run))) {
            if (ofExperiment.contains(probe.experimentId))
                continue;
            const ExperimentRecord record = DWB_TRY(loadExperiment(database, probe.experimentId));
            const RunSummary summary = summarize(DWB_TRY(listEpisodes(database, record.id)));
            ofExperiment[record.id] = {record.name, summary, isRunning(workspace, record)};
        }
    }
    return ofExperiment.values();
}

// One import names its several runs NAME/…. Those that have been renamed since no longer go by that name.
Result<QList<RunOverview>> runsOfImport(const Workspace &workspace, Database &database, const QString &name)
{
    const std::optional<ExperimentRecord> record = DWB_TRY(findExperiment(database, "imported/" + name));
    if (!record)
        return {};
    QList<RunOverview> runs = DWB_TRY(loadOverview(workspace, database, *record)).runs;
    runs.removeIf([&](const RunOverview &overview) { return !overview.run.name.startsWith(name + '/'); });
    return runs;
}

} // namespace

QList<Run> ExperimentOverview::plainRuns() const
{
    QList<Run> plain;
    for (const RunOverview &overview : runs)
        plain << overview.run;
    return plain;
}

QList<Episode> ExperimentOverview::episodes() const
{
    QList<Episode> all;
    for (const RunOverview &run : runs)
        all << run.episodes;
    return all;
}

QList<qint64> ExperimentOverview::idsWhere(const std::function<bool(const Episode &)> &holds) const
{
    QList<qint64> ids;
    for (const RunOverview &run : runs) {
        for (const Episode &episode : run.episodes) {
            if (holds(episode))
                ids << episode.id;
        }
    }
    return ids;
}

RunSummary ExperimentOverview::total() const
{
    RunSummary all;
    for (const RunOverview &run : runs)
        all.addCounts(run.summary);
    return all;
}

Forecast ExperimentOverview::outlook() const
{
    const RunSummary all = total();
    const bool onlyScores = all.awaitingScoring > 0 && all.awaitingRegrading == 0;
    if (record.isImported && !onlyScores)
        return {};
    Forecast result = record.isImported ? Forecast{.workerSeconds = 0} : forecast(workloadsOf(runs));
    qsizetype dialogues = 0;
    for (const RunOverview &run : runs)
        dialogues += dialoguesToScoreIn(run);
    result.addJudging(dialogues, judgeSeconds);
    return result;
}

Forecast ExperimentOverview::saving() const
{
    return record.isImported ? Forecast() : savingOf(workloadsOf(runs));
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
        if (episode.isActive() && !overview.isRunning && !record.isSubmitted)
            markAbandoned(episode);
        episodesOfRun[episode.runId] << episode;
    }
    overview.failedCalibration = DWB_TRY(tasksThatFailCalibration(database, record.suiteId));
    overview.failedCalibration.removeIf([&](const QString &id) {
        return std::ranges::find(episodes, id, &Episode::taskId) == episodes.end();
    });
    const QList<Run> runs = DWB_TRY(listRuns(database, record.id));
    const QList<Judge> judges = DWB_TRY(listJudges(database));
    for (const Run &run : runs) {
        const auto judge = std::ranges::find(judges, run.judgeId, &Judge::id);
        overview.runs.append({run, episodesOfRun[run.id], summarize(episodesOfRun[run.id]),
                              judge == judges.end() ? QString() : judge->name()});
    }
    if (overview.isUnfinished())
        overview.judgeSeconds = DWB_TRY(judgeSecondsOf(database, episodes));
    overview.probings = DWB_TRY(loadProbings(workspace, database, runs));
    return overview;
}

Result<ExperimentOverview> loadOverview(const Workspace &workspace, Database &database, const QString &name)
{
    return loadOverview(workspace, database, DWB_TRY(loadExperiment(database, name)));
}

Result<QList<RunOverview>> loadAllRuns(const Workspace &workspace, Database &database)
{
    QList<RunOverview> runs;
    const QList<ExperimentRecord> records = DWB_TRY(listShownExperiments(database));
    for (const ExperimentRecord &record : records)
        runs << DWB_TRY(loadOverview(workspace, database, record)).runs;
    return runs;
}

Result<RunOverview> findRun(const Workspace &workspace, Database &database, const QString &name)
{
    const std::optional<Run> named = DWB_TRY(findRunNamed(database, name));
    QList<RunOverview> runs;
    if (named) {
        const ExperimentRecord record = DWB_TRY(loadExperiment(database, named->experimentId));
        runs = DWB_TRY(loadOverview(workspace, database, record)).runs;
    } else {
        runs = DWB_TRY(loadAllRuns(workspace, database));
    }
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

Result<QList<RunOverview>> findRuns(const Workspace &workspace, Database &database, const QStringList &names)
{
    if (names.isEmpty())
        return loadAllRuns(workspace, database);
    QList<RunOverview> runs;
    // Loading a run loads its whole experiment, so the experiment's other runs are kept for later names.
    QHash<QString, RunOverview> loaded;
    for (const QString &name : names) {
        const std::optional<Run> named = DWB_TRY(findRunNamed(database, name));
        if (named && !loaded.contains(name)) {
            const ExperimentRecord own = DWB_TRY(loadExperiment(database, named->experimentId));
            const ExperimentOverview overview = DWB_TRY(loadOverview(workspace, database, own));
            for (const RunOverview &run : overview.runs)
                loaded[run.run.name] = run;
        }
        const std::optional<ExperimentRecord> record = DWB_TRY(findExperiment(database, name));
        QList<RunOverview> found;
        if (loaded.contains(name))
            found << loaded[name];
        else if (record)
            found = DWB_TRY(loadOverview(workspace, database, *record)).runs;
        else
            found = DWB_TRY(runsOfImport(workspace, database, name));
        if (found.isEmpty() && !record)
            found << DWB_TRY(findRun(workspace, database, name));
        for (const RunOverview &run : std::as_const(found)) {
            if (std::ranges::find(runs, run.run, &RunOverview::run) == runs.end())
                runs << run;
        }
    }
    return runs;
}

QStringList scalesOfRuns(const QList<RunOverview> &runs)
{
    QStringList names;
    for (const RunOverview &run : runs)
        names << scalesIn(run.episodes);
    return scalesAmong(names);
}

QList<qint64> idsOf(const QList<RunOverview> &runs)
{
    QList<qint64> ids;
    for (const RunOverview &overview : runs)
        ids << overview.run.id;
    return ids;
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
        return withAssessments(database, detail);
    const QList<Event> newEvents = DWB_TRY(loadEvents(database, *episode.attemptId, detail.events.size()));
    detail.events << newEvents;
    for (const Event &event : newEvents) {
        if (const auto *patch = std::get_if<event::Patch>(&event))
            detail.patch = *patch;
    }
    if (episode.resolved && (!detail.verdict || episode != known.episode))
        detail.verdict = DWB_TRY(loadLastVerdict(database, *episode.attemptId));
    return withAssessments(database, detail);
}

Result<Episode> loadCurrentEpisode(const Workspace &workspace, Database &database, qint64 episodeId)
{
    Episode episode = DWB_TRY(loadEpisode(database, episodeId));
    if (!episode.isActive())
        return episode;
    if (const ExperimentRecord record = DWB_TRY(experimentOf(database, episode));
        !record.isSubmitted && !isRunning(workspace, record))
        markAbandoned(episode);
    return episode;
}

Result<EpisodeDetail> loadCurrentDetail(const Workspace &workspace, Database &database, qint64 episodeId,
                                        const EpisodeDetail &known)
{
    const Episode episode = DWB_TRY(loadCurrentEpisode(workspace, database, episodeId));
    if (!known.runKey.isEmpty() && known.runKey != DWB_TRY(loadRun(database, episode.runId)).key)
        return loadEpisodeDetail(database, DWB_TRY(experimentOf(database, episode)).suiteId, episode);
    // An imported episode is slow to match with its task, and its events never change.
    if (episode.isImported && episode == known.episode && !known.task.id.isEmpty())
        return withAssessments(database, known);
    return loadEpisodeDetail(database, DWB_TRY(experimentOf(database, episode)).suiteId, episode, known);
}

Result<QMap<QString, QString>> issuesOf(Database &database, const Run &run)
{
    QStringList taskIds;
    const QList<Episode> episodes =
        run.isImported ? DWB_TRY(listEpisodesOfRun(database, run.id)) : QList<Episode>();
    for (const Episode &episode : episodes)
        taskIds << episode.taskId;
    const Suite suite = run.isImported ? DWB_TRY(suiteFor(database, run.suiteName, taskIds)).value_or(Suite())
                                       : DWB_TRY(loadSuiteOf(database, run.experimentId));
    return loadTaskColumn(database, suite.id, "problem_statement");
}

} // namespace dwb
