#include "experiments/imported_grading.h"

#include "formats/experiment/experiment_file.h"
#include "grading/test_spec.h"
#include "store/episodes.h"
#include "store/imported_runs.h"
#include "store/suites.h"

namespace dwb {
namespace {

QStringList taskIdsOf(const QList<Episode> &episodes)
{
    QStringList ids;
    for (const Episode &episode : episodes)
        ids << episode.taskId;
    ids.removeDuplicates();
    return ids;
}

Result<Plan> planFor(Database &database, const ExperimentRecord &record, const Suite &suite,
                     const QStringList &taskIds)
{
    Plan plan{.experiment = DWB_TRY(loadDefinition(database, record.id)), .suite = suite};
    plan.experiment.name = record.name;
    for (const QString &id : taskIds) {
        plan.tasks << DWB_TRY(loadTask(database, suite.id, id));
        DWB_TRY(at(Tr::tr("Task %1").arg(id), testCommandOf(plan.tasks.last())));
        DWB_TRY(at(Tr::tr("Task %1").arg(id), logParserOf(plan.tasks.last())));
    }
    return plan;
}

Result<QList<Episode>> waitingEpisodes(Database &database, qint64 experimentId)
{
    QList<Episode> episodes = DWB_TRY(listEpisodes(database, experimentId));
    episodes.removeIf([](const Episode &episode) { return !episode.awaitsRegrading; });
    return episodes;
}

} // namespace

Result<Plan> planGrading(const Workspace &workspace, const GradingRequest &request)
{
    const auto database = DWB_TRY(workspace.reader());
    const Run first = DWB_TRY(loadRun(*database, request.runIds.value(0)));
    if (!first.isImported)
        return badInput(
            Tr::tr("\"%1\" was run here, and is graded as it runs. Regrade its experiment instead."),
            first.name);
    const ExperimentRecord record = DWB_TRY(loadExperiment(*database, first.experimentId));
    QList<Episode> episodes = DWB_TRY(listEpisodes(*database, record.id));
    episodes.removeIf([&](const Episode &episode) {
        return !request.runIds.contains(episode.runId)
               || (episode.resolved && !request.again && !episode.awaitsRegrading);
    });
    const auto lacking =
        static_cast<int>(episodes.removeIf([](const Episode &episode) { return !episode.hasSubmission(); }));
    if (episodes.isEmpty() && lacking > 0)
        return badInput(
            Tr::tr("There is no patch to grade. Import the run's predictions or trajectories first."));
    if (episodes.isEmpty())
        return badInput(Tr::tr("Every patch has a verdict. Ask to grade those again, if you want to."));

    const std::optional<Suite> suite =
        request.suite.isEmpty() ? DWB_TRY(suiteFor(*database, first.suiteName, taskIdsOf(episodes)))
                                : DWB_TRY(findSuite(*database, request.suite));
    const QSet<QString> known = suite ? DWB_TRY(listTaskIdsOfSuite(*database, suite->id)) : QSet<QString>();
    const auto isForeign = [&](const Episode &episode) { return !known.contains(episode.taskId); };
    const auto foreign = static_cast<int>(episodes.removeIf(isForeign));
    if (!suite || episodes.isEmpty())
        return badInput(
            Tr::tr("Grading needs the tests of these tasks. Import their suite first, or name it."));

    // Those that were left waiting are graded too, unless this suite lacks them.
    QList<Episode> waiting = DWB_TRY(waitingEpisodes(*database, record.id));
    waiting.removeIf(isForeign);
    episodes << waiting;
    Plan plan = DWB_TRY(planFor(*database, record, *suite, taskIdsOf(episodes)));
    plan.work = Work::grading();
    plan.experiment.sandbox = request.sandbox.value_or(plan.experiment.sandbox);
    plan.experiment.workers = request.workers.value_or(plan.experiment.workers);
    DWB_TRY(checked(asStoredForImports(plan.experiment)));
    for (const Episode &episode : std::as_const(episodes))
        plan.work.importsToGrade << episode.id;
    if (lacking > 0)
        plan.warnings << Tr::tr("%n episode(s) submitted no patch that is known here, and cannot be graded.",
                                nullptr, lacking);
    if (foreign > 0)
        plan.warnings << Tr::tr("The suite \"%1\" lacks the tasks of %n episode(s), which cannot be graded.",
                                nullptr, foreign)
                             .arg(suite->name);
    return plan;
}

Result<Plan> planRemainingGrading(Database &database, const ExperimentRecord &record)
{
    const QList<Episode> waiting = DWB_TRY(waitingEpisodes(database, record.id));
    if (waiting.isEmpty())
        return badInput(
            Tr::tr("\"%1\" holds imported runs, and none of their patches is waiting to be graded."),
            record.name);
    const auto suite = DWB_TRY(loadSuite(database, record.suiteId));
    Plan plan = DWB_TRY(planFor(database, record, suite, taskIdsOf(waiting)));
    for (const Episode &episode : waiting)
        plan.work.importsToGrade << episode.id;
    return plan;
}

} // namespace dwb
