#include "services/launch.h"

#include "formats/experiment_file.h"
#include "runner/planner.h"
#include "services/api_keys.h"
#include "store/episodes.h"
#include "store/imported_runs.h"
#include "store/migrations.h"
#include "store/verdicts.h"

#include <QCoreApplication>

namespace dwb {
namespace {

// Episodes that a killed program left under way.
Result<void> suspendAbandoned(Database &database, qint64 experimentId)
{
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

Result<ExperimentRecord> storeLaunch(Database &database, const QString &key, const Plan &plan,
                                     const LaunchOptions &options)
{
    const std::optional<ExperimentRecord> existing = DWB_TRY(findExperiment(database, plan.experiment.name));
    if (!existing || existing->key != key)
        return storePlan(database, key, plan);
    if (plan.gradesImports) {
        DWB_TRY(storeDefinition(database, existing->id, asStoredForImports(plan.experiment)));
        DWB_TRY(setSuiteOf(database, existing->id, plan.suite.id));
        DWB_TRY(askForGrading(database, existing->id, plan.importsToGrade));
        DWB_TRY(setStopReason(database, existing->id, {}));
        return loadExperiment(database, existing->name);
    }
    const Experiment stored = DWB_TRY(loadDefinition(database, existing->id));
    if (stored != plan.storedDefinition && stored != plan.experiment)
        return badInput(Tr::tr("The experiment \"%1\" has just been changed by another program. Try again."),
                        existing->name);
    if (stored != plan.experiment || existing->suiteId != plan.suite.id
        || plan.runs.first().provenance["sandbox"] != plan.storedSandbox)
        DWB_TRY(updatePlan(database, existing->id, plan));
    DWB_TRY(suspendAbandoned(database, existing->id));
    if (options.regrades)
        DWB_TRY(askForRegrading(database, existing->id));
    DWB_TRY(setStopReason(database, existing->id, {}));
    return loadExperiment(database, existing->name);
}

} // namespace

Result<std::unique_ptr<SandboxProvider>> openSandboxes(const Workspace &workspace, const Plan &plan,
                                                       const QString &experimentKey)
{
    // Our own programs hold the starter suite's answers.
    const QString programs = QCoreApplication::applicationDirPath();
    const SandboxSettings settings{.cache = workspace.cacheFolder(),
                                   .scratch = workspace.scratchFolder(experimentKey),
                                   .secrets = {workspace.path(), workspace.path() + "-wal",
                                               workspace.cacheFolder(), programs + "/dwb",
                                               programs + "/dialogue-workbench"},
                                   .containers = plan.experiment.containers,
                                   .usedBefore = plan.storedSandbox};
    return SandboxProvider::open(plan.experiment.sandbox, settings, plan.tasks);
}

Result<std::unique_ptr<ExperimentDriver>> prepareDriver(const std::shared_ptr<Workspace> &workspace,
                                                        Plan plan, const LaunchOptions &options,
                                                        const Cancellation &cancellation)
{
    QMap<QString, EndpointAccess> endpoints;
    for (const Endpoint &endpoint :
         options.scope == Scope::Grading ? QList<Endpoint>() : endpointsInUse(plan))
        endpoints[endpoint.name] = DWB_TRY(unlock(endpoint, cancellation));
    const auto reader = DWB_TRY(workspace->reader());
    DWB_TRY(checkIntact(*reader, workspace->path()));
    const std::optional<ExperimentRecord> existing = DWB_TRY(findExperiment(*reader, plan.experiment.name));
    const QString key = existing ? existing->key : newKey();
    auto sandboxes = DWB_TRY(openSandboxes(*workspace, plan, key));
    auto lock = DWB_TRY(FileLock::tryAcquire(workspace->lockPath(key)));
    if (!lock)
        return badInput(Tr::tr("The experiment \"%1\" is already running."), plan.experiment.name);

    QStringList used = plan.storedSandbox.split("; ", Qt::SkipEmptyParts) << sandboxes->description();
    used.removeDuplicates();
    for (Run &run : plan.runs) {
        run.provenance["sandbox"] = used.join("; ");
        run.provenance["tests_with_network"] = std::ranges::any_of(
            plan.tasks, [&](const Task &task) { return sandboxes->testNetwork(task) == Network::On; });
        if (std::ranges::any_of(plan.tasks, [&](const Task &task) { return sandboxes->runsInImage(task); }))
            run.provenance["containers"] = toJson(plan.experiment.containers);
    }
    const ExperimentRecord record = DWB_TRY(workspace->writeFor<ExperimentRecord>(
        [&](Database &database) { return storeLaunch(database, key, plan, options); }));
    return std::make_unique<ExperimentDriver>(
        RunContext{workspace, std::move(plan), std::move(endpoints), std::move(sandboxes)}, record,
        std::move(lock), options.scope);
}

} // namespace dwb
