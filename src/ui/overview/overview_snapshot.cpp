#include "ui/overview/overview_snapshot.h"

#include "analysis/contrasts.h"
#include "analysis/difficulty.h"
#include "analysis/sides.h"
#include "core/user_axes.h"
#include "reading/factor_names.h"
#include "reading/status.h"
#include "store/notes.h"
#include "ui/overview/conversation_summary.h"

namespace dwb {
namespace {

Result<QList<Run>> selectedRunsIn(Database &database, const QList<ExperimentRecord> &experiments,
                                  const SharedSelection &selection)
{
    QList<Run> all;
    for (const ExperimentRecord &record : experiments)
        all << DWB_TRY(listRuns(database, record.id));
    return selection.runsAmong(all);
}

ExperimentRecord experimentToShow(const QList<ExperimentRecord> &experiments, const QList<Run> &selected,
                                  qint64 preferredId)
{
    qint64 id = preferredId;
    if (!selected.isEmpty() && std::ranges::find(selected, id, &Run::experimentId) == selected.end())
        id = std::ranges::max(selected, {}, &Run::experimentId).experimentId;
    const auto found = std::ranges::find(experiments, id, &ExperimentRecord::id);
    return found == experiments.end() ? experiments.last() : *found;
}

Result<QList<RunOverview>> withinTaskFilter(Database &database, QList<RunOverview> runs,
                                            const SharedSelection &selection, const FilterChoices &choices)
{
    if (!selection.filtersTasks())
        return runs;
    const QStringList tagged =
        selection.tag.isEmpty() ? QStringList() : DWB_TRY(listTaggedTasks(database, selection.tag));
    const QStringList ofRepo = choices.tasksOfRepo.value(selection.repo);
    const QSet<QString> taggedTasks(tagged.begin(), tagged.end());
    const QSet<QString> tasksOfRepo(ofRepo.begin(), ofRepo.end());
    const auto isLeftOut = [&](const Episode &episode) {
        const QStringList difficulties{{},
                                       difficultyGroup(episode.difficulty, Grouping::AsLabelled),
                                       difficultyGroup(episode.difficulty, Grouping::MergeHardest)};
        return !difficulties.contains(selection.difficulty)
               || (!selection.repo.isEmpty() && !tasksOfRepo.contains(episode.taskId))
               || (!selection.tag.isEmpty() && !taggedTasks.contains(episode.taskId));
    };
    for (RunOverview &run : runs) {
        run.episodes.removeIf(isLeftOut);
        run.summary = summarize(run.episodes);
    }
    return runs;
}

qsizetype countTasksIn(const QList<RunOverview> &runs)
{
    QSet<QString> tasks;
    for (const RunOverview &run : runs) {
        for (const Episode &episode : run.episodes)
            tasks << episode.taskId;
    }
    return tasks.size();
}

// Archived runs are left out everywhere, so they need no mention.
QString describeLeftOut(const QList<RunOverview> &all, const QList<RunOverview> &selected,
                        const QList<RunOverview> &shown)
{
    const auto isCurrent = [](const RunOverview &run) { return !run.run.isArchived; };
    const auto runs = std::ranges::count_if(all, isCurrent);
    const auto shownRuns = std::ranges::count_if(shown, isCurrent);
    const qsizetype tasks = countTasksIn(selected);
    const qsizetype shownTasks = countTasksIn(shown);
    if (shownRuns < runs && shownTasks < tasks)
        return withArgs(Tr::tr("Showing %1 of %2 runs and %3 of %4 tasks"), shownRuns, runs, shownTasks,
                        tasks);
    if (shownRuns < runs)
        return withArgs(Tr::tr("Showing %1 of %2 runs"), shownRuns, runs);
    if (shownTasks < tasks)
        return withArgs(Tr::tr("Showing %1 of %2 tasks"), shownTasks, tasks);
    return {};
}

// Most changes of a running experiment are steps, which leave the comparisons as they are.
bool haveSameVerdicts(const ExperimentOverview &one, const ExperimentOverview &other)
{
    const auto verdictOf = [](const Episode &episode) {
        return std::tuple(episode.id, episode.resolved, episode.isToCome(), episode.isSkipped(),
                          episode.isOfSuccessList);
    };
    const auto isSame = [&](const RunOverview &a, const RunOverview &b) {
        return a.run == b.run && std::ranges::equal(a.episodes, b.episodes, {}, verdictOf, verdictOf);
    };
    return one.definition == other.definition && std::ranges::equal(one.runs, other.runs, isSame);
}

void addWholeExperiment(OverviewSnapshot &snapshot)
{
    const ExperimentOverview &overview = snapshot.overview;
    const QList<Run> runs = overview.plainRuns();
    const bool isImported = overview.record.isImported;
    snapshot.design =
        describeDesign(runs, countTasksIn(overview.runs), isImported ? 1 : overview.definition.repeats);
    const Experiment &definition = overview.definition;
    const bool hasUser = std::ranges::any_of(
        runs, [](const Run &run) { return !run.calibrates() && run.isUnder(Condition::Dialogue); });
    if (hasUser && !definition.person.isEmpty())
        snapshot.design = withArgs(Tr::tr("%1 · answered by %2"), snapshot.design, definition.person);
    else if (hasUser && !definition.userModel.isEmpty())
        snapshot.design =
            withArgs(Tr::tr("%1 · simulated user: %2"), snapshot.design, userModelsOf(definition).join(", "));

    const RunMatrix matrix = matrixOf(runs);
    for (qsizetype index = 0; index < runs.size(); ++index)
        snapshot.labels[runs[index].id] = matrix.labelOf(index);
    snapshot.needs = needsOf(overview);
    snapshot.firstNeed = snapshot.needs.isEmpty() ? suggestionFor(overview) : snapshot.needs.first();
    snapshot.progressTile = progressTileOf(overview);
    snapshot.spendTile = spendTileOf(overview);
    snapshot.needsTile = needsTileOf(snapshot.firstNeed, snapshot.needs);
    snapshot.scales = scalesOfRuns(overview.runs);
    snapshot.hasDialogues = !overview.idsWhere(&Episode::hasWholeDialogue).isEmpty();
    snapshot.isOfConversations = std::ranges::all_of(runs, &Run::isPersonal);
    snapshot.endings = groupEndings(overview.episodes());
    snapshot.caveats = awaitedWorkOf(overview) + caveatsOf(overview);
}

// It is the leader of what the matrix shows, which it would otherwise contradict.
void addLeader(OverviewSnapshot &snapshot, const QList<RunOverview> &shown, const OverviewSnapshot &known)
{
    snapshot.shown = snapshot.overview;
    if (!shown.isEmpty())
        snapshot.shown.runs = shown;
    snapshot.leader = haveSameVerdicts(snapshot.shown, known.shown) ? known.leader : leaderOf(snapshot.shown);
    snapshot.leaderTile = leaderTileOf(snapshot.shown, snapshot.leader);
}

ShownResults resultsOfCondition(const QString &condition, QList<RunOverview> shown)
{
    shown.removeIf(
        [&](const RunOverview &run) { return run.run.condition != condition && !run.run.calibrates(); });
    QList<Run> runs;
    for (const RunOverview &run : std::as_const(shown))
        runs << run.run;
    const RunMatrix matrix = matrixOf(runs);
    return {condition, ratesByFactors(matrix, shown, levelTitle(conditionFactor, condition)),
            stripsOf(matrix, shown)};
}

void addShownRuns(OverviewSnapshot &snapshot, const QList<RunOverview> &shown)
{
    QList<Run> runs;
    for (const RunOverview &run : shown) {
        runs << run.run;
        snapshot.isInterim = snapshot.isInterim || progressOf(run.episodes) == RunProgress::Unfinished;
        snapshot.isStopped = snapshot.isStopped || run.summary.skipped > 0;
    }
    const RunMatrix matrix = matrixOf(runs);
    snapshot.byDifficulty = ratesByDifficulty(matrix, shown);

    // More rows would push the task grid out of sight.
    constexpr qsizetype fewRows = 5;
    const QStringList conditions = levelsAmong(conditionFactor, withoutCalibration(runs, 1));
    if (matrix.rows.size() > fewRows && conditions.size() > 1) {
        for (const QString &condition : conditions)
            snapshot.results << resultsOfCondition(condition, shown);
    }
    const auto isNoShorter = [&](const ShownResults &results) {
        return results.rates.rows.size() >= matrix.rows.size();
    };
    if (std::ranges::any_of(snapshot.results, isNoShorter))
        snapshot.results.clear();
    snapshot.results.append({QString(), ratesByFactors(matrix, shown), stripsOf(matrix, shown)});
}

void showHabitsInstead(OverviewSnapshot &snapshot, const QList<RunOverview> &shown)
{
    // While a judge is at work, the first two tiles tell its progress and its cost.
    if (!snapshot.overview.isUnfinished()) {
        snapshot.progressTile = conversationsTileOf(snapshot.shown);
        snapshot.spendTile = askingTileOf(snapshot.shown);
    }
    snapshot.leaderTile = correctionsTileOf(snapshot.shown);
    snapshot.results = {{.rates = habitsByProject(shown)}};
}

} // namespace

ShownResults OverviewSnapshot::resultsUnder(const QString &condition) const
{
    const auto found = std::ranges::find(results, condition, &ShownResults::condition);
    return found == results.end() ? ShownResults() : *found;
}

Result<OverviewSnapshot> loadOverviewSnapshot(const Workspace &workspace, Database &database,
                                              const SharedSelection &selection, qint64 preferredId,
                                              const OverviewSnapshot &known)
{
    OverviewSnapshot snapshot;
    snapshot.experiments = DWB_TRY(listShownExperiments(database));
    if (snapshot.experiments.isEmpty())
        return snapshot;
    const QList<Run> selectedRuns = DWB_TRY(selectedRunsIn(database, snapshot.experiments, selection));
    const ExperimentRecord record = experimentToShow(snapshot.experiments, selectedRuns, preferredId);
    snapshot.overview = DWB_TRY(loadOverview(workspace, database, record));
    // The ids of a deleted experiment's episodes are used again.
    const bool isSameExperiment = record.key == known.overview.record.key;
    snapshot.feed =
        DWB_TRY(loadFeed(database, snapshot.overview, isSameExperiment ? known.feed : QList<FeedItem>()));
    addWholeExperiment(snapshot);

    if (!selection.repo.isEmpty())
        snapshot.choices = DWB_TRY(loadFilterChoices(database, known.choices));
    QList<RunOverview> selected = snapshot.overview.runs;
    selected.removeIf([&](const RunOverview &run) {
        return std::ranges::find(selectedRuns, run.run.id, &Run::id) == selectedRuns.end();
    });
    const QList<RunOverview> shown =
        DWB_TRY(withinTaskFilter(database, selected, selection, snapshot.choices));
    snapshot.leftOut = describeLeftOut(snapshot.overview.runs, selected, shown);
    addShownRuns(snapshot, shown);
    addLeader(snapshot, shown, known);
    if (snapshot.isOfConversations)
        showHabitsInstead(snapshot, shown);
    return snapshot;
}

} // namespace dwb
