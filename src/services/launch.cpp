#include "services/launch.h"

#include "core/text.h"
#include "formats/prompt_folder.h"
#include "runner/planner.h"
#include "services/key_pairings.h"
#include "store/suites.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// `stored`, with those settings of `wanted` that do not change what is measured.
Experiment withOperationalSettings(Experiment stored, const Experiment &wanted,
                                   const QStringList &answeringEndpoints)
{
    stored.workers = wanted.workers;
    stored.limits.totalUsd = wanted.limits.totalUsd;
    stored.judgeModel = wanted.judgeModel;
    QMap<QString, Endpoint> endpoints = wanted.endpoints;
    for (const QString &name : answeringEndpoints) {
        const Endpoint mended = wanted.endpoints[name];
        Endpoint &kept = endpoints[name] = stored.endpoints[name];
        kept.baseUrl = mended.baseUrl;
        kept.apiKeyEnv = mended.apiKeyEnv;
        kept.stream = mended.stream;
        kept.timeoutSeconds = mended.timeoutSeconds;
        kept.retries = mended.retries;
    }
    stored.endpoints = endpoints;
    return stored;
}

Result<void> checkContinues(Database &database, const ExperimentRecord &record, const Plan &plan)
{
    const auto refuse = [&](const QString &difference) {
        return badInput(
            Tr::tr("There is already an experiment \"%1\", %2. Choose another name, or resume that one."),
            record.name, difference);
    };
    const Experiment stored = DWB_TRY(loadDefinition(database, record.id));
    if (withOperationalSettings(stored, plan.experiment, DWB_TRY(answeringEndpoints(database, record.id)))
        != plan.experiment)
        return refuse(Tr::tr("with other settings"));
    if (record.suiteId != plan.suite.id)
        return refuse(Tr::tr("on an earlier revision of the suite"));
    const auto promptsOf = [](const Run &run) { return run.provenance["prompts_sha256"]; };
    if (!std::ranges::equal(DWB_TRY(listRuns(database, record.id)), plan.runs, {}, promptsOf, promptsOf))
        return refuse(Tr::tr("with other prompts"));
    return {};
}

Result<QMap<QString, EndpointAccess>> unlockEndpoints(const QList<Endpoint> &endpoints)
{
    if (const QList<KeyPairing> pairings = unconfirmedPairings(endpoints); !pairings.isEmpty())
        return badInput(Tr::tr("Sending the key in %1 to %2 has not been confirmed."), pairings[0].variable,
                        pairings[0].origin.toString());
    QMap<QString, EndpointAccess> access;
    for (const Endpoint &endpoint : endpoints) {
        const QString key = qEnvironmentVariable(qPrintable(endpoint.apiKeyEnv)).trimmed();
        if (!endpoint.apiKeyEnv.isEmpty() && key.isEmpty())
            return badInput(
                Tr::tr("Endpoint \"%1\" takes its key from the environment variable %2, which is not set."),
                endpoint.name, endpoint.apiKeyEnv);
        if (key.contains(QRegularExpression("[^ -~]")))
            return badInput(Tr::tr("The key in %1 holds a line break or another character that no key has."),
                            endpoint.apiKeyEnv);
        access[endpoint.name] = {endpoint, key};
    }
    return access;
}

Result<std::unique_ptr<SandboxProvider>> openSandboxes(const Workspace &workspace, const Plan &plan,
                                                       const QString &key)
{
    // Our own programs hold the starter suite's answers.
    const QString programs = QCoreApplication::applicationDirPath();
    const SandboxFolders folders{.cache = workspace.cacheFolder(),
                                 .scratch = scratchFolder(workspace, key),
                                 .secrets = {workspace.path(), workspace.path() + "-wal",
                                             workspace.cacheFolder(), programs + "/dwb",
                                             programs + "/dialogue-workbench"}};
    auto sandboxes = DWB_TRY(openSandboxProvider(plan.experiment.sandbox, folders));
    for (const Task &task : plan.tasks)
        DWB_TRY(at(Tr::tr("Task %1").arg(task.id), sandboxes->checkSupported(task)));
    return sandboxes;
}

} // namespace

Result<Plan> planExperiment(const Workspace &workspace, const Experiment &experiment)
{
    const auto database = DWB_TRY(workspace.reader());
    const Suite suite = DWB_TRY(findSuite(*database, experiment.suite));
    const QList<Task> tasks = DWB_TRY(loadTasks(*database, suite.id));
    Plan plan = DWB_TRY(makePlan(experiment, suite, tasks, DWB_TRY(readPrompts(workspace.promptFolder()))));
    if (const std::optional<ExperimentRecord> existing = DWB_TRY(findExperiment(*database, experiment.name)))
        DWB_TRY(checkContinues(*database, *existing, plan));
    return plan;
}

Result<Plan> planResume(const Workspace &workspace, const QString &name)
{
    const auto database = DWB_TRY(workspace.reader());
    const std::optional<ExperimentRecord> record = DWB_TRY(findExperiment(*database, name));
    if (!record)
        return badInput(Tr::tr("There is no experiment \"%1\"."), name);
    const Experiment experiment = DWB_TRY(loadDefinition(*database, record->id));
    const Suite suite = DWB_TRY(loadSuiteOf(*database, record->id));
    const QList<Task> tasks = DWB_TRY(loadTasks(*database, suite.id));
    return makePlan(experiment, suite, tasks, DWB_TRY(loadPrompts(*database, record->id)));
}

Result<std::unique_ptr<ExperimentDriver>> prepareDriver(const std::shared_ptr<Workspace> &workspace,
                                                        Plan plan)
{
    auto endpoints = DWB_TRY(unlockEndpoints(endpointsInUse(plan)));
    const std::optional<ExperimentRecord> existing =
        DWB_TRY(findExperiment(*DWB_TRY(workspace->reader()), plan.experiment.name));
    const QString key = existing ? existing->key : newKey();
    auto sandboxes = DWB_TRY(openSandboxes(*workspace, plan, key));
    auto lock = DWB_TRY(FileLock::tryAcquire(workspace->lockPath(key)));
    if (!lock)
        return badInput(Tr::tr("The experiment \"%1\" is already running."), plan.experiment.name);

    for (Run &run : plan.runs)
        run.provenance["sandbox"] = sandboxes->description();
    const ExperimentRecord record =
        DWB_TRY(workspace->writeFor<ExperimentRecord>([&](Database &database) -> Result<ExperimentRecord> {
            if (!existing)
                return storePlan(database, key, plan);
            if (DWB_TRY(loadDefinition(database, existing->id)) != plan.experiment)
                DWB_TRY(updateSettings(database, existing->id, plan));
            return *existing;
        }));
    return std::make_unique<ExperimentDriver>(
        RunContext{workspace, std::move(plan), std::move(endpoints), std::move(sandboxes)}, record,
        std::move(lock));
}

} // namespace dwb
