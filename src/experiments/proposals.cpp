#include "experiments/proposals.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/text.h"
#include "endpoints/saved_endpoints.h"
#include "formats/experiment/prompt_folder.h"
#include "formats/input/starter_suite.h"
#include "store/experiments.h"

#include <ranges>

namespace dwb {
namespace {

QString numberedName(const QList<ExperimentRecord> &records, const QString &stem, qsizetype number)
{
    while (std::ranges::find(records, withArgs("%1-%2", stem, number), &ExperimentRecord::name)
           != records.end())
        ++number;
    return withArgs("%1-%2", stem, number);
}

void castInBothRoles(Experiment &experiment, const Endpoint &endpoint)
{
    experiment.endpoints = {{endpoint.name, endpoint}};
    experiment.models = QStringList{endpoint.name};
    experiment.userModel = endpoint.name;
}

} // namespace

Result<Experiment> proposeExperiment(Database &database, const QString &suite, const QStringList &tasks)
{
    QList<ExperimentRecord> earlier = DWB_TRY(listExperiments(database));
    earlier.removeIf([](const ExperimentRecord &record) { return record.isImported || record.holdsProbes; });
    Experiment experiment{.suite = starterSuiteName, .agents = {"interactive"}};
    for (const ExperimentRecord &record : earlier | std::views::reverse) {
        const Experiment latest = DWB_TRY(loadDefinition(database, record.id));
        if (latest.fork)
            continue;
        experiment.suite = latest.suite;
        experiment.endpoints = latest.endpoints;
        experiment.models = latest.models;
        experiment.userModel = latest.userModel;
        experiment.selfRevision = latest.selfRevision;
        experiment.workers = latest.workers;
        experiment.agentPrograms = latest.agentPrograms;
        experiment.cluster = latest.cluster;
        break;
    }
    if (const Endpoints saved = loadSavedEndpoints().value_or(Endpoints());
        experiment.models.isEmpty() && !saved.isEmpty())
        castInBothRoles(experiment, saved.first());
    if (!suite.isEmpty())
        experiment.suite = suite;
    experiment.tasks = tasks;
    experiment.name = numberedName(earlier, "experiment", earlier.size() + 1);
    return experiment;
}

Experiment starterCalibration()
{
    return {.name = "calibration", .suite = starterSuiteName, .agents = {goldAgent, emptyAgent}};
}

Experiment starterDialogues(const Endpoint &endpoint)
{
    Experiment experiment{.name = "local",
                          .suite = starterSuiteName,
                          .agents = {"interactive"},
                          .workers = 1,
                          .limits = {.steps = 30, .outputCharacters = 8000}};
    castInBothRoles(experiment, endpoint);
    return experiment;
}

Result<Experiment> underFreeName(Database &database, Experiment experiment)
{
    if (DWB_TRY(findExperiment(database, experiment.name)))
        experiment.name = numberedName(DWB_TRY(listExperiments(database)), experiment.name, 2);
    return experiment;
}

Result<Experiment> proposeCopy(const Workspace &workspace, Database &database, Experiment experiment)
{
    const std::optional<ExperimentRecord> original = DWB_TRY(findExperiment(database, experiment.name));
    if (!original)
        return experiment;
    const Prompts stored = DWB_TRY(loadPrompts(database, original->id));
    const Prompts current = readUncheckedPrompts(workspace.promptFolder()).value_or(builtInPrompts());
    for (QString &agent : experiment.agents) {
        const QString prompt = "agents/" + agent + ".md";
        // A workspace may be someone else's, so a name must not lead out of the cache.
        if (current.files.contains(prompt) || !stored.files.contains(prompt) || agent.contains('/'))
            continue;
        const QByteArray text = stored.files[prompt].toUtf8();
        agent = withArgs("%1/scaffolds/%2/%3.md", workspace.cacheFolder(), sha256(text).left(12), agent);
        DWB_TRY(makePrivateFolder(workspace.cacheFolder()));
        DWB_TRY(writeFile(agent, text));
    }
    return underFreeName(database, experiment);
}

} // namespace dwb
