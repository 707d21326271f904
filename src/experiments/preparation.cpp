#include "experiments/preparation.h"

#include "core/task_columns.h"
#include "experiments/planning.h"
#include "experiments/proposals.h"
#include "experiments/set_aside.h"
#include "formats/experiment/experiment_file.h"
#include "reading/wording.h"
#include "runner/control.h"
#include "runner/task_selection.h"
#include "store/episodes.h"
#include "store/suites.h"
#include "store/verdicts.h"

namespace dwb {
namespace {

bool needsPreparing(const Workspace &workspace, const Task &task, const Preparedness &known,
                    const PreparationRequest &request)
{
    if (request.again || known.state == Preparedness::State::Unprepared || known.metError)
        return true;
    if (!holdsUnder(known, request.sandbox))
        return true;
    // Cleaning the cache removes what was built, and leaves the verdicts.
    const bool wasBuilt = known.sandbox.startsWith("bubblewrap")
                          && (task.hasOwnRepository() || known.sandbox.contains(builtEnvironmentsMark));
    return known.state == Preparedness::State::Ready && wasBuilt
           && !readBuildNote(workspace.cacheFolder(), task);
}

// Empty unless resuming one would prepare exactly these tasks, as they are now.
Result<QString> preparationWithLeft(Database &database, const Suite &suite, const Experiment &wanted)
{
    const QSet<QString> wantedIds(wanted.tasks.begin(), wanted.tasks.end());
    for (const QString &name : DWB_TRY(listPreparations(database, suite.name))) {
        const ExperimentRecord record = DWB_TRY(loadExperiment(database, name));
        const QString sandbox = DWB_TRY(loadDefinition(database, record.id)).sandbox;
        if (record.suiteId != suite.id || (wanted.sandbox != "auto" && wanted.sandbox != sandbox))
            continue;
        QSet<QString> left;
        for (const Episode &episode : DWB_TRY(listEpisodes(database, record.id))) {
            if (episode.needsVerdict())
                left << episode.taskId;
        }
        if (left == wantedIds)
            return name;
    }
    return QString();
}

Result<QString> describeFault(Database &database, qint64 episodeId)
{
    const Episode episode = DWB_TRY(loadEpisode(database, episodeId));
    if (episode.state == EpisodeState::Error)
        return episode.problem;
    if (episode.resolved == true)
        return Tr::tr("Its tests pass without a fix.");
    const Verdict verdict = DWB_TRY(loadVerdict(database, episode)).value_or(Verdict());
    const QStringList failing = verdict.failToPass.failure + verdict.passToPass.failure;
    if (verdict.outcome != Outcome::TestsFailed || failing.isEmpty())
        return Tr::tr("With the gold patch: %1.").arg(describe(verdict.outcome));
    return Tr::tr("With the gold patch, %n required test(s) fail: %1", nullptr,
                  static_cast<int>(failing.size()))
        .arg(namesInBrief(failing));
}

} // namespace

Result<std::optional<Plan>> planPreparation(const Workspace &workspace, const PreparationRequest &request)
{
    const auto database = DWB_TRY(workspace.reader());
    const Suite suite = DWB_TRY(findSuite(*database, request.suite));
    const QList<Task> all = DWB_TRY(loadTasks(*database, suite.id));
    const QMap<QString, Preparedness> known = DWB_TRY(loadPreparedness(*database, suite));
    QList<Task> tasks =
        DWB_TRY(selectTasks({.suite = suite.name, .tasks = request.tasks, .filter = request.filter}, all));
    tasks.removeIf(
        [&](const Task &task) { return !needsPreparing(workspace, task, known[task.id], request); });
    if (tasks.isEmpty())
        return std::nullopt;

    // All tasks of an experiment meet the same agents, so those without a gold patch need one of their own.
    const auto lacksGold = [](const Task &task) { return !hasGold(task); };
    // Retries come last, or a task that always fails would keep those waiting for ever.
    const auto isNew = [&](const Task &task) { return !known[task.id].metError; };
    const auto isNewWithGold = [&](const Task &task) { return isNew(task) && hasGold(task); };
    if (std::ranges::any_of(tasks, isNew) && std::ranges::none_of(tasks, isNewWithGold))
        tasks.removeIf(hasGold);
    const bool hasAnyGold = !std::ranges::all_of(tasks, lacksGold);
    const qsizetype postponed = hasAnyGold ? tasks.removeIf(lacksGold) : 0;
    Experiment experiment{.name = preparationPrefix + QString(suite.name).replace('/', '-'),
                          .suite = suite.name,
                          .agents = hasAnyGold ? QStringList{goldAgent, emptyAgent} : QStringList{emptyAgent},
                          .conditions = {Condition::FullIssue},
                          .workers = request.workers,
                          .sandbox = request.sandbox,
                          .containers = {.waitsForPulls = true}};
    // Broken tasks are what it is looking for, so no number of them pauses it.
    experiment.limits.errorsInARow = static_cast<int>(2 * tasks.size() + 1);
    for (const Task &task : std::as_const(tasks))
        experiment.tasks << task.id;

    if (const QString paused = DWB_TRY(preparationWithLeft(*database, suite, experiment));
        !paused.isEmpty()) {
        experiment = DWB_TRY(planResume(workspace, paused)).experiment;
        experiment.workers = request.workers;
    } else {
        experiment = DWB_TRY(underFreeName(*database, experiment));
    }
    experiment = DWB_TRY(checked(experiment));
    Plan plan = DWB_TRY(planExperiment(workspace, experiment));
    if (postponed > 0)
        plan.warnings << Tr::tr("%n task(s) have no gold patch. Prepare once more to build those.", nullptr,
                                static_cast<int>(postponed));
    return plan;
}

Result<std::optional<ExperimentRecord>> runningPreparation(const Workspace &workspace, Database &database,
                                                           const QString &suiteName)
{
    for (const QString &name : DWB_TRY(listPreparations(database, suiteName))) {
        ExperimentRecord record = DWB_TRY(loadExperiment(database, name));
        if (isRunning(workspace, record))
            return record;
    }
    return std::nullopt;
}

Result<QList<PreparedTask>> loadPreparedTasks(const Workspace &workspace, Database &database,
                                              const QList<Task> &tasks, const Suite &suite)
{
    const QMap<QString, Preparedness> known = DWB_TRY(loadPreparedness(database, suite));
    QList<PreparedTask> prepared;
    for (const Task &task : tasks) {
        PreparedTask one{.id = task.id,
                         .preparedness = known[task.id],
                         .note = readBuildNote(workspace.cacheFolder(), task),
                         .hasGold = hasGold(task)};
        if (one.preparedness.state == Preparedness::State::SetAside)
            one.cause = DWB_TRY(describeFault(database, one.preparedness.faultEpisodeId));
        prepared << one;
    }
    return prepared;
}

PreparationTotals totalsOf(const QList<PreparedTask> &tasks)
{
    const auto count = [&](Preparedness::State state) {
        return static_cast<int>(std::ranges::count_if(
            tasks, [state](const PreparedTask &task) { return task.preparedness.state == state; }));
    };
    PreparationTotals totals{count(Preparedness::State::Ready), count(Preparedness::State::SetAside),
                             count(Preparedness::State::Unprepared)};
    for (const PreparedTask &task : tasks)
        totals.bytes += task.note ? task.note->bytes : 0;
    return totals;
}

QString describe(Preparedness::State state)
{
    if (state == Preparedness::State::Unprepared)
        return Tr::tr("not prepared");
    return state == Preparedness::State::Ready ? Tr::tr("ready") : Tr::tr("set aside");
}

QString remarkOn(const PreparedTask &task)
{
    if (task.cause.isEmpty() && !task.hasGold)
        return Tr::tr("It has no gold patch, so nothing shows that it can be resolved.");
    if (!task.cause.isEmpty() || !task.note || task.note->differences.isEmpty())
        return task.cause;
    QStringList parts;
    for (const QJsonValue difference : task.note->differences) {
        const QString name = difference["name"].toString();
        const QString installed = difference["installed"].toString();
        if (installed.isEmpty())
            parts << Tr::tr("no %1").arg(name);
        else
            parts << withArgs(Tr::tr("%1 %2 for %3"), name, installed, difference["locked"].toString());
    }
    return Tr::tr("Not as in its lock: %1").arg(parts.join(", "));
}

} // namespace dwb
