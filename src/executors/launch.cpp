#include "executors/launch.h"

#include "base/language.h"
#include "endpoints/api_keys.h"
#include "executors/cluster_driver.h"
#include "executors/slurm/slurm.h"
#include "experiments/own_agents.h"
#include "experiments/score_planning.h"
#include "formats/experiment/experiment_file.h"
#include "runner/planner.h"
#include "runner/sandboxes.h"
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

bool usesCluster(const Plan &plan, const LaunchOptions &options, const ExperimentRecord &record)
{
    return (plan.experiment.cluster || record.isSubmitted) && !plan.onlyScores
           && options.scope != Scope::Grading;
}

Result<ExperimentRecord> storeLaunch(Database &database, const QString &key, const Plan &plan,
                                     const LaunchOptions &options)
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
    if (plan.onlyScores) {
        DWB_TRY(
            storeDefinition(database, existing->id,
                            existing->isImported ? asStoredForImports(plan.experiment) : plan.experiment));
        DWB_TRY(setStopReason(database, existing->id, {}));
        return loadExperiment(database, existing->name);
    }
    if (plan.gradesImports) {
        DWB_TRY(storeDefinition(database, existing->id, asStoredForImports(plan.experiment)));
        DWB_TRY(setSuiteOf(database, existing->id, plan.suite.id));
        DWB_TRY(askForGrading(database, existing->id, plan.importsToGrade));
        DWB_TRY(setStopReason(database, existing->id, {}));
        return loadExperiment(database, existing->name);
    }
    const Experiment stored = DWB_TRY(loadDefinition(database, existing->id));
    if (stored != plan.storedDefinition && stored != plan.experiment)
        return overtaken();
    if (stored != plan.experiment || existing->suiteId != plan.suite.id
        || plan.runs.first().provenance["sandbox"] != plan.storedSandbox)
        DWB_TRY(updatePlan(database, existing->id, plan));
    // A shard may know more of its attempts than it has published.
    if (!usesCluster(plan, options, *existing))
        DWB_TRY(suspendAbandoned(database, existing->id));
    if (options.regrades)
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

void addBuiltInExecutors()
{
    executors() << slurmExecutor();
}

Result<std::unique_ptr<Driver>> prepareDriver(const std::shared_ptr<Workspace> &workspace, Plan plan,
                                              const LaunchOptions &options, const Cancellation &cancellation)
{
    RunContext context{.workspace = workspace, .plan = std::move(plan), .onlyEpisodes = options.onlyEpisodes};
    const QString name = context.plan.experiment.name;
    const auto reader = DWB_TRY(workspace->reader());
    const ExperimentRecord existing =
        DWB_TRY(findExperiment(*reader, name)).value_or(ExperimentRecord{.key = newKey()});
    const QString &key = existing.key;
    const bool isRemote = usesCluster(context.plan, options, existing);
    if (!isRemote && existing.isSubmitted)
        return badInput(Tr::tr("The experiment \"%1\" has jobs on a cluster. Resume or cancel it first."),
                        name);
    if (!isRemote && options.detaches)
        return badInput(Tr::tr("Only work on a cluster can go on by itself."));
    if (!isRemote && options.scope != Scope::Grading)
        DWB_TRY(unlockEndpoints(context, cancellation));
    DWB_TRY(checkIntact(*reader, workspace->path()));
    DWB_TRY(attachFactLists(*reader, context.plan));
    if (isRemote) {
        DWB_TRY(prepareForCluster(*reader, context.plan, existing, cancellation));
    } else if (!context.plan.onlyScores) {
        if (options.scope != Scope::Grading)
            DWB_TRY(checkAgentFolders(*workspace, context.plan));
        context.sandboxes = DWB_TRY(openSandboxes(*workspace, context.plan, key));
        noteSandboxes(context.plan, *context.sandboxes);
    }
    auto lock = DWB_TRY(FileLock::tryAcquire(workspace->lockPath(key)));
    if (!lock)
        return badInput(Tr::tr("The experiment \"%1\" is already running."), name);

    ExperimentRecord record;
    DWB_TRY(workspace->write([&](Database &database) -> Result<void> {
        record = DWB_TRY(storeLaunch(database, key, context.plan, options));
        return storeJudgings(database, context.plan);
    }));
    if (isRemote)
        return clusterDriver(workspace, context.plan, record, std::move(lock), options);
    const Scope scope =
        context.plan.onlyScores && options.scope != Scope::Errors ? Scope::Scoring : options.scope;
    return std::make_unique<ExperimentDriver>(std::move(context), record, std::move(lock), scope);
}

} // namespace dwb
