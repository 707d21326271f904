#include "formats/experiment/experiment_file.h"

#include "base/files.h"
#include "base/json.h"
#include "core/user_axes.h"
#include "formats/experiment/agent_tables.h"
#include "formats/experiment/endpoint_tables.h"
#include "formats/experiment/executor_table.h"
#include "formats/experiment/intervention_tables.h"
#include "formats/experiment/prompt_folder.h"
#include "formats/experiment/stopping_keys.h"
#include "formats/experiment/toml_section.h"
#include <QDir>

namespace dwb {
namespace {

Limits readLimits(TomlSection section)
{
    Limits limits;
    section.read("steps", limits.steps, 1, million);
    section.read("command_seconds", limits.commandSeconds, 1, week);
    section.read("test_seconds", limits.testSeconds, 1, week);
    section.read("output_characters", limits.outputCharacters, 200, 10 * million);
    section.read("episode_seconds", limits.episodeSeconds, 1, week);
    section.read("episode_usd", limits.episodeUsd, 0.0);
    section.read("total_usd", limits.totalUsd, 0.0);
    section.read("errors_in_a_row", limits.errorsInARow, 1, million);
    section.rejectUnknownKeys();
    return limits;
}

ContainerSettings readContainers(TomlSection section)
{
    ContainerSettings settings;
    section.read("memory_mb", settings.memoryMb, 64, 10 * million);
    section.read("processes", settings.processes, 16, million);
    section.read("remove_images", settings.removeImages);
    section.read("wait_for_pulls", settings.waitsForPulls);
    section.read("test_network", settings.testNetwork);
    section.rejectUnknownKeys();
    return settings;
}

TaskFilter readFilter(TomlSection section)
{
    TaskFilter filter;
    section.read("repos", filter.repos);
    section.read("difficulties", filter.difficulties);
    section.read("ids", filter.ids);
    section.rejectUnknownKeys();
    for (const char *key : {"repos", "difficulties", "ids"}) {
        if (section.has(key))
            section.require(key);
    }
    return filter;
}

JudgeSettings readJudge(TomlSection section, const Endpoints &endpoints)
{
    JudgeSettings settings;
    section.read("model", settings.model);
    section.read("turns", settings.readsTurns);
    section.read("audit", settings.audits);
    section.read("facts", settings.tracesFacts);
    section.read("rubrics", settings.rubrics, 1, latestRubricEdition);
    section.rejectUnknownKeys();
    if (!section.keys().isEmpty()) {
        section.require("model");
        section.checkChoice("model", settings.model, endpoints.keys());
    }
    return settings;
}

void readModelRoles(TomlSection &root, Experiment &experiment)
{
    experiment.endpoints = readEndpoints(root);
    TomlSection user = root.section("user");
    user.read("reference", experiment.referenceRun);
    user.read("person", experiment.person);
    readUserSettings(user, experiment);
    user.rejectUnknownKeys();
    const TomlSection judge = root.section("judge");
    root.read("models", experiment.models);
    root.rejectUnknownKeys();

    const QStringList names = experiment.endpoints.keys();
    for (const QString &model : std::as_const(experiment.models))
        root.checkChoice("models", model, names);
    for (const QString &model : userModelsOf(experiment))
        user.checkChoice("model", model, names);
    experiment.judge = readJudge(judge, experiment.endpoints);
}

Experiment readRoot(TomlSection root, const QString &fileFolder)
{
    Experiment experiment;
    QStringList conditions{nameOf(Condition::Dialogue)};
    root.read("name", experiment.name);
    root.read("suite", experiment.suite);
    root.read("tasks", experiment.tasks);
    root.read("sample", experiment.sample, 1, million);
    root.read("seed", experiment.seed);
    root.read("agents", experiment.agents);
    root.read("conditions", conditions);
    root.read("repeats", experiment.repeats, 1, 1000);
    root.read("workers", experiment.workers, 1, 1024);
    root.read("sandbox", experiment.sandbox);
    experiment.filter = readFilter(root.section("filter"));
    experiment.containers = readContainers(root.section("containers"));
    experiment.limits = readLimits(root.section("limits"));
    experiment.agentPrograms = readAgentPrograms(root, fileFolder);
    experiment.fork = readFork(root.section("fork"));
    experiment.cluster = readExecutor(root);
    readStopping(root, experiment);
    readModelRoles(root, experiment);

    for (const char *key : {"name", "suite", "agents"})
        root.require(key);
    for (const char *key : {"tasks", "conditions"}) {
        if (root.has(key))
            root.require(key);
    }
    root.checkNamePart("name", experiment.name);
    root.checkChoice("sandbox", experiment.sandbox, sandboxKinds());
    experiment.conditions.clear();
    for (const QString &condition : std::as_const(conditions)) {
        root.checkChoice("conditions", condition, allNames<Condition>());
        experiment.conditions << fromName<Condition>(condition).value_or(Condition::Dialogue);
    }
    return experiment;
}

QJsonValue listOrNull(const QStringList &items)
{
    return items.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(items);
}

} // namespace

Result<Experiment> parseExperiment(const QString &toml)
{
    return readToml(toml, [](const TomlSection &root) { return readRoot(root, {}); });
}

Result<Experiment> parseExperimentIn(const QString &folder, const QString &toml)
{
    const auto read = [&](const TomlSection &root) { return readRoot(root, folder); };
    Experiment experiment = DWB_TRY(readToml(toml, read));
    for (QString &agent : experiment.agents) {
        if (isPromptFile(agent))
            agent = QDir::cleanPath(QDir(folder).absoluteFilePath(agent));
    }
    return experiment;
}

Result<Experiment> readExperimentFile(const QString &path)
{
    const QByteArray text = DWB_TRY(readTextFile(path));
    return at(path, parseExperimentIn(QFileInfo(path).absolutePath(), QString::fromUtf8(text)));
}

Result<void> writeExperimentFile(const QString &path, Experiment experiment)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    for (QString &agent : experiment.agents) {
        if (isPromptFile(agent))
            agent = "./" + folder.relativeFilePath(agent);
    }
    return writeFile(path, experimentToToml(experiment).toUtf8());
}

Result<JudgeFile> readJudgeFile(const QString &path)
{
    const QByteArray text = DWB_TRY(readTextFile(path));
    return at(path, readToml(QString::fromUtf8(text), [](TomlSection root) {
                  JudgeFile file{.endpoints = readEndpoints(root)};
                  file.judge = readJudge(root.section("judge"), file.endpoints);
                  file.hasBudget = root.section("limits").has("total_usd");
                  return file;
              }));
}

QJsonObject toJson(const Limits &limits)
{
    return {
        {"steps", limits.steps},
        {"command_seconds", limits.commandSeconds},
        {"test_seconds", limits.testSeconds},
        {"output_characters", limits.outputCharacters},
        {"episode_seconds", orNull(limits.episodeSeconds)},
        {"episode_usd", orNull(limits.episodeUsd)},
        {"total_usd", orNull(limits.totalUsd)},
        {"errors_in_a_row", limits.errorsInARow},
    };
}

QJsonObject toJson(const ContainerSettings &settings)
{
    QJsonObject table{{"memory_mb", settings.memoryMb},
                      {"processes", settings.processes},
                      {"remove_images", settings.removeImages},
                      {"test_network", settings.testNetwork}};
    if (settings.waitsForPulls)
        table["wait_for_pulls"] = true;
    return table;
}

// toml++ would sort the keys and spread tables out, and this file is for people to edit.
QString experimentToToml(const Experiment &experiment)
{
    QJsonArray conditions;
    for (const Condition condition : experiment.conditions)
        conditions << nameOf(condition);
    QString text = tomlLine("name", experiment.name);
    text += tomlLine("suite", experiment.suite);
    text += tomlLine("tasks", listOrNull(experiment.tasks));
    text += tomlLine("sample", orNull(experiment.sample));
    text += tomlLine("seed", experiment.seed);
    text += tomlLine("models", listOrNull(experiment.models));
    text += tomlLine("agents", QJsonArray::fromStringList(experiment.agents));
    text += tomlLine("conditions", conditions);
    text += tomlLine("repeats", experiment.repeats);
    text += tomlLine("workers", experiment.workers);
    text += tomlLine("sandbox", experiment.sandbox);
    text += stoppingLines(experiment);
    if (experiment.cluster)
        text += executorToToml(*experiment.cluster);
    if (const TaskFilter &filter = experiment.filter; filter != TaskFilter())
        text += tomlTable("filter", {{"repos", listOrNull(filter.repos)},
                                     {"difficulties", listOrNull(filter.difficulties)},
                                     {"ids", listOrNull(filter.ids)}});
    text += tomlTable("limits", toJson(experiment.limits));
    text += tomlTable("containers", toJson(experiment.containers));
    QJsonObject user = toJson(experiment.userSettings);
    if (!user.contains("model"))
        user["model"] = orNull(experiment.userModel);
    user["reference"] = orNull(experiment.referenceRun);
    user["person"] = orNull(experiment.person);
    if (!user.contains("self_revision"))
        user["self_revision"] = experiment.selfRevision;
    text += tomlTable("user", user);
    if (experiment.fork)
        text += tomlTable("fork", toJson(*experiment.fork));
    if (!experiment.judge.model.isEmpty())
        text += tomlTable("judge", {{"model", experiment.judge.model},
                                    {"turns", experiment.judge.readsTurns},
                                    {"audit", experiment.judge.audits},
                                    {"facts", experiment.judge.tracesFacts},
                                    {"rubrics", orNull(experiment.judge.rubrics)}});
    if (experiment.gate)
        text += gateToToml(*experiment.gate);
    return text + endpointsToToml(experiment.endpoints) + agentProgramsToToml(experiment.agentPrograms);
}

QStringList sandboxKinds()
{
    return {"auto", "bubblewrap", "docker", "podman", "apptainer", "singularity"};
}

Result<Experiment> checked(const Experiment &experiment)
{
    return withoutLineNumber(parseExperiment(experimentToToml(experiment)));
}

} // namespace dwb
