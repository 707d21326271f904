#include "experiments/launch.h"

#include "agents/program/fingerprint.h"
#include "base/language.h"
#include "endpoints/api_keys.h"
#include "experiments/own_agents.h"
#include "experiments/score_planning.h"
#include "formats/experiment/experiment_file.h"
#include "runner/experiment_driver.h"
#include "runner/planner.h"
#include "runner/sandboxes.h"
#include "scans/following.h"
#include "store/episodes.h"
#include "store/imported_runs.h"
#include "store/migrations.h"
#include "store/verdicts.h"
#include "tasks/fact_editing.h"

namespace dwb {
namespace {

// Episodes that a killed program left under way.
Result<void> suspendAbandoned(Database &database, qint64 experimentId)
{
    const InEnglish english;
    const QList<Episode> episodes = DWB_TRY(listEpisodes(database, experimentId));
    for (const Episode &episode : episodes) {
        if (episode.state == EpisodeState::Grading)
            DWB_TRY(setGradingState(database, episode.id, EpisodeState::Cancelled, {}));
        else if (episode.state == EpisodeState::Running)
            DWB_TRY(
                appendEvent(database, episode.attemptId.value_or(0),
                            event::Suspended{.detail = Tr::tr("The program stopped during this attempt.")}));
    }
    return {};
}

Result<ExperimentRecord> storePlanned(Database &database, const QString &key, const Plan &plan,
                                      DrivenOn place)
{
    const std::optional<ExperimentRecord> existing = DWB_TRY(findExperiment(database, plan.experiment.name));
    const auto overtaken = [&] {
        return badInput(Tr::tr("The experiment \"%1\" has just been changed by another program. Try again."),
                        plan.experiment.name);
    };
    if (!existing && plan.storedDefinition)
        return overtaken();
    if (!existing || existing->key != key)
        return storePlan(database, key, plan);
    if (!plan.work.grades) {
        DWB_TRY(
            storeDefinition(database, existing->id,
                            existing->isImported ? asStoredForImports(plan.experiment) : plan.experiment));
        DWB_TRY(setStopReason(database, existing->id, {}));
        return loadExperiment(database, existing->name);
    }
    if (existing->isImported) {
        DWB_TRY(storeDefinition(database, existing->id, asStoredForImports(plan.experiment)));
        DWB_TRY(setSuiteOf(database, existing->id, plan.suite.id));
        DWB_TRY(askForGrading(database, existing->id, plan.work.importsToGrade));
        DWB_TRY(setStopReason(database, existing->id, {}));
        return loadExperiment(database, existing->name);
    }
    const Experiment stored = DWB_TRY(loadDefinition(database, existing->id));
    if (stored != plan.storedDefinition && stored != plan.experiment)
        return overtaken();
    if (stored != plan.experiment || existing->suiteId != plan.suite.id || !plan.tasksOfProbe.isEmpty()
        || plan.runs.first().provenance["sandbox"] != plan.storedSandbox) {
        const QList<Run> storedRuns = DWB_TRY(listRuns(database, existing->id));
        DWB_TRY(updatePlan(database, existing->id, withStoredFingerprints(storedRuns, plan)));
    }
    // A shard may know more of its attempts than it has published.
    if (place == DrivenOn::ThisMachine)
        DWB_TRY(suspendAbandoned(database, existing->id));
    if (plan.work.regradesAll)
        DWB_TRY(askForRegrading(database, existing->id));
    DWB_TRY(setStopReason(database, existing->id, {}));
    return loadExperiment(database, existing->name);
}

// Roles that share an endpoint share its rate limits.
Result<void> unlockEndpoints(RunContext &context, const Cancellation &cancellation)
{
    for (const Endpoint &endpoint : endpointsInUse(context.plan)) {
        const EndpointAccess access = DWB_TRY(unlock(endpoint, cancellation));
        if (context.plan.experiment.endpoints.value(endpoint.name) == endpoint)
            context.endpoints[endpoint.name] = access;
        for (const auto &[run, judging] : context.plan.judgings.asKeyValueRange()) {
            if (!judging.rubrics.isEmpty() && judging.judge.endpoint == endpoint)
                context.judges[run] = access;
        }
    }
    return {};
}

void noteSandboxes(Plan &plan, const SandboxProvider &sandboxes)
{
    const QString used = mergeSandboxNames(plan.storedSandbox, sandboxes.description());
    for (Run &run : plan.runs) {
        run.provenance["sandbox"] = used;
        run.provenance["tests_with_network"] = std::ranges::any_of(
            plan.tasks, [&](const Task &task) { return sandboxes.testNetwork(task) == Network::On; });
        if (std::ranges::any_of(plan.tasks, [&](const Task &task) { return sandboxes.runsInImage(task); }))
            run.provenance["containers"] = toJson(plan.experiment.containers);
    }
}

} // namespace

Result<ExperimentRecord> recordFor(Database &database, const Plan &plan)
{
    return DWB_TRY(findExperiment(database, plan.experiment.name))
        .value_or(ExperimentRecord{.key = newKey()});
}

Result<Launched> storeLaunch(Workspace &workspace, const QString &key, const Plan &plan, DrivenOn place)
{
    Launched launched;
    launched.lock = DWB_TRY(FileLock::tryAcquire(workspace.lockPath(key)));
    if (!launched.lock)
        return badInput(Tr::tr("The experiment \"%1\" is already running."), plan.experiment.name);
    DWB_TRY(workspace.write([&](Database &database) -> Result<void> {
        launched.record = DWB_TRY(storePlanned(database, key, plan, place));
        return storeJudgings(database, plan);
    }));
    return launched;
}

Result<std::unique_ptr<Driver>> prepareLocalDriver(const std::shared_ptr<Workspace> &workspace, Plan plan,
                                                   const Cancellation &cancellation)
{
    RunContext context{.workspace = workspace, .plan = std::move(plan)};
    const Work &work = context.plan.work;
    const auto reader = DWB_TRY(workspace->reader());
    const ExperimentRecord existing = DWB_TRY(recordFor(*reader, context.plan));
    if (existing.isSubmitted)
        return badInput(Tr::tr("The experiment \"%1\" has jobs on a cluster. Resume or cancel it first."),
                        existing.name);
    if (work.callsModels())
        DWB_TRY(unlockEndpoints(context, cancellation));
    DWB_TRY(checkIntact(*reader, workspace->path()));
    DWB_TRY(attachFactLists(*reader, context.plan));
    if (work.plays) {
        const QList<Run> storedRuns = DWB_TRY(listRuns(*reader, existing.id));
        // Nobody reads probes, so scanning them would only cost money.
        if (std::ranges::none_of(context.plan.runs, &Run::isProbe))
            DWB_TRY(attachFollowingScans(context, *reader, cancellation));
        DWB_TRY(checkAgentFolders(*workspace, context.plan));
        DWB_TRY(checkAgentsUnchanged(storedRuns, context.plan.experiment, cancellation));
        DWB_TRY(fingerprintNewAgents(storedRuns, context.plan, cancellation));
    }
    if (work.grades) {
        context.sandboxes = DWB_TRY(openSandboxes(*workspace, context.plan, existing.key));
        noteSandboxes(context.plan, *context.sandboxes);
    }
    Launched launched = DWB_TRY(storeLaunch(*workspace, existing.key, context.plan, DrivenOn::ThisMachine));
    return std::make_unique<ExperimentDriver>(std::move(context), launched.record, std::move(launched.lock));
}

} // namespace dwb
