#include "runner/planner.h"

#include "base/application.h"
#include "base/json.h"
#include "base/text.h"
#include "core/task_columns.h"
#include "core/user_axes.h"
#include "formats/experiment/agent_tables.h"
#include "formats/experiment/endpoint_tables.h"
#include "formats/experiment/experiment_file.h"
#include "formats/experiment/intervention_tables.h"
#include "grading/log_grading.h"
#include "grading/test_spec.h"
#include "llm/wire.h"
#include "runner/own_agent_checks.h"
#include "runner/task_selection.h"
#include "runner/user_variants.h"

namespace dwb {
namespace {

Result<void> fillInModels(Plan &plan)
{
    Experiment &experiment = plan.experiment;
    if (std::ranges::all_of(experiment.agents, isCalibration))
        return {};
    QStringList candidates = experiment.endpoints.keys();
    if (candidates.size() > 1) {
        const QStringList taken = experiment.furtherModels()
                                  << userModelsOf(experiment) << experiment.judge.model;
        candidates.removeIf([&](const QString &name) { return taken.contains(name); });
    }
    if (experiment.models.isEmpty() && experiment.needsModel()) {
        if (candidates.size() != 1)
            return badInput(
                Tr::tr("models: name the endpoints that play the agent. Only gold and empty need none."));
        experiment.models = candidates;
    }
    const bool lacksUser = experiment.userModel.isEmpty() && experiment.person.isEmpty()
                           && experiment.conditions.contains(Condition::Dialogue);
    if (!lacksUser)
        return {};
    if (experiment.models.isEmpty() && candidates.size() != 1)
        return badInput(Tr::tr("Nobody would answer the agent. Choose a model or a person as the user."));
    experiment.userModel = experiment.models.value(0, candidates.value(0));
    plan.warnings << Tr::tr("[user] names no model, so \"%1\" plays the user too.").arg(experiment.userModel);
    return {};
}

QStringList promptsOfAgent(const Run &run)
{
    if (run.agentKind() == AgentKind::Acp)
        return {"acp/first-prompt.md"};
    if (run.agentKind() == AgentKind::Command)
        return {"command/first-prompt.md", "command/ask-tool.md"};
    return {"agents/" + run.agent + ".md", "tools.json", "workplace.md"};
}

QStringList promptsUsedBy(const Run &run, const Prompts &prompts)
{
    if (run.calibrates())
        return {};
    QStringList paths = promptsOfAgent(run);
    if (hasSimulatedUser(run)) {
        paths << "user/system.md" << "user/greeting.md" << "user/names.txt" << "user/critique.md"
              << "user/revise.md";
        // The seed picks a task's persona from among them all.
        for (const QString &persona : prompts.namesIn("personas"))
            paths << "personas/" + persona + ".md";
    } else {
        paths << "user/unavailable.md";
    }
    for (const UserAxis &axis : std::as_const(userAxes())) {
        const QString value = run.userSetting(axis.key);
        if (value.isEmpty())
            continue;
        paths << axis.prompts;
        if (axis.type == UserAxis::Type::Prompt)
            paths << axis.promptFolder + '/' + value + ".md";
    }
    std::ranges::replace(paths, QString("user/unavailable.md"), unavailablePromptOf(run, prompts));
    return paths;
}

QJsonObject provenanceOf(const Run &run, const Plan &plan)
{
    const Experiment &experiment = plan.experiment;
    QJsonValue simulator;
    if (hasSimulatedUser(run))
        simulator = QJsonObject{{"model", toJson(experiment.endpoints[userSetupOf(run, experiment).model])},
                                {"self_revision", userSetupOf(run, experiment).selfRevision}};
    QJsonObject provenance{
        {"suite", plan.suite.name},
        {"suite_sha256", plan.suite.hash},
        {"prompts_sha256", promptHashesOf(run, plan.prompts)},
        {"model", run.model.isEmpty() ? QJsonValue() : toJson(experiment.endpoints[run.model])},
        {"simulator", simulator},
        {"seed", experiment.seed},
        {"limits", toJson(experiment.limits)},
        {"grader", graderVersion},
        {"tests_with_network", std::ranges::any_of(plan.tasks, &Task::testsNeedNetwork)},
        {"program_version", programVersion()},
    };
    if (userSetupOf(run).writesLikePeople && !experiment.referenceRun.isEmpty())
        provenance["user_reference"] = experiment.referenceRun;
    for (const QString &key : run.provenance.keys())
        provenance[key] = run.provenance[key];
    return provenance;
}

void noteProgram(Run &run, const Experiment &experiment)
{
    const AgentProgram program = experiment.agentPrograms[run.agent];
    run.provenance[nameOf(program.kind)] = toJson(program);
    QJsonObject further;
    for (const QString &name : program.furtherModels)
        further[name] = toJson(experiment.endpoints[name]);
    if (!further.isEmpty())
        run.provenance["further_models"] = further;
}

void addRuns(Plan &plan)
{
    const Experiment &experiment = plan.experiment;
    const auto add = [&](const QString &model, const QString &agent, Condition condition) {
        const bool hasUser = condition == Condition::Dialogue && !isCalibration(agent);
        const UserSettings settings = hasUser ? experiment.userSettings : UserSettings();
        for (const UserVariant &variant : userVariantsOf(settings)) {
            Run run{.model = model,
                    .agent = agent,
                    .condition = nameOf(condition),
                    .axisValues = variant.axisValues};
            const QStringList parts{experiment.name, model.isEmpty() ? "none" : model, agent, run.condition};
            run.name = (parts + axisPartsOf(run)).join('/');
            if (!variant.settings.isEmpty())
                run.provenance["user_settings"] = variant.settings;
            if (hasUser && !experiment.person.isEmpty())
                run.provenance["person"] = experiment.person;
            if (experiment.agentPrograms.contains(agent))
                noteProgram(run, experiment);
            if (experiment.fork)
                run.provenance["fork"] = toJson(*experiment.fork);
            run.provenance = provenanceOf(run, plan);
            plan.runs << run;
        }
    };
    // Commands that call no model still get their runs.
    const QStringList models = experiment.models.isEmpty() ? QStringList{QString()} : experiment.models;
    for (const QString &model : models) {
        for (const QString &agent : experiment.agents) {
            if (isCalibration(agent))
                continue;
            for (const Condition condition : experiment.conditions)
                add(model, agent, condition);
        }
    }
    // Neither model nor condition makes a difference to these.
    for (const QString &agent : experiment.agents) {
        if (isCalibration(agent))
            add({}, agent, experiment.conditions.first());
    }
}

Result<void> checkTask(const Task &task, const Plan &plan)
{
    DWB_TRY(testCommandOf(task));
    DWB_TRY(logParserOf(task));
    for (const Run &run : plan.runs) {
        if (run.agent == goldAgent && !hasGold(task))
            return badInput(Tr::tr("It has no patch for the gold agent to submit."));
        if (!run.calibrates() && !run.isUnder(Condition::FullIssue) && task.firstMessage.isEmpty())
            return badInput(Tr::tr("It has no first_message, which the %1 condition starts from. Draft one, "
                                   "add one to its row, "
                                   "or use the full-issue condition."),
                            run.condition);
    }
    return {};
}

} // namespace

bool hasSimulatedUser(const Run &run)
{
    return !run.calibrates() && run.isUnder(Condition::Dialogue) && run.person().isEmpty();
}

QString unavailablePromptOf(const Run &run, const Prompts &prompts)
{
    // The scaffolds' notice names their `finish` tool, which an own agent lacks. But an experiment of an
    // earlier release has stored no other, and keeps it.
    const std::optional<AgentKind> kind = run.agentKind();
    const QString own = kind ? QString(nameOf(*kind)) + "/unavailable.md" : QString();
    return prompts.files.contains(own) ? own : "user/unavailable.md";
}

QStringList agentModelsOf(const Run &run, const Experiment &experiment)
{
    QStringList names = QStringList{run.model} + experiment.agentPrograms.value(run.agent).furtherModels;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QJsonObject promptHashesOf(const Run &run, const Prompts &prompts)
{
    QJsonObject hashes;
    for (const QString &path : promptsUsedBy(run, prompts)) {
        if (prompts.files.contains(path))
            hashes[path] = sha256(prompts.files[path].toUtf8());
    }
    return hashes;
}

QStringList agentNames(const Prompts &prompts, const QStringList &brought)
{
    QStringList names = QStringList{"stock", "interactive", "schema"} + prompts.namesIn("agents") + brought;
    names.removeDuplicates();
    names.removeIf([](const QString &name) { return isCalibration(name) || name.contains('/'); });
    return names + QStringList{goldAgent, emptyAgent};
}

QList<Endpoint> endpointsInUse(const Plan &plan)
{
    QList<Endpoint> used;
    for (const Endpoint &endpoint : plan.experiment.endpoints) {
        const auto calls = [&](const Run &run) {
            return agentModelsOf(run, plan.experiment).contains(endpoint.name)
                   || (hasSimulatedUser(run) && userSetupOf(run, plan.experiment).model == endpoint.name);
        };
        if (std::ranges::any_of(plan.runs, calls))
            used << endpoint;
    }
    for (const Judging &judging : plan.judgings) {
        if (!judging.rubrics.isEmpty() && !used.contains(judging.judge.endpoint))
            used << judging.judge.endpoint;
    }
    return used;
}

Result<void> checkEndpoints(Plan &plan)
{
    const Limits &limits = plan.experiment.limits;
    for (const Endpoint &endpoint : endpointsInUse(plan)) {
        DWB_TRY(at("endpoints." + endpoint.name, findWire(endpoint.api)));
        if (!endpoint.prices && (limits.totalUsd || limits.episodeUsd))
            plan.warnings << Tr::tr("\"%1\" has no prices, so its calls do not count towards any cost limit.")
                                 .arg(endpoint.name);
    }
    plan.warnings.removeDuplicates();
    return {};
}

Result<Plan> makePlan(const Experiment &experiment, const Suite &suite, const QList<Task> &suiteTasks,
                      const Prompts &prompts, const QStringList &drawnBefore)
{
    DWB_TRY(checkOwnAgents(experiment, agentNames(prompts)));
    DWB_TRY(checkUserSettings(experiment, prompts));
    const QStringList known = agentNames(prompts, experiment.agentPrograms.keys());
    for (const QString &agent : experiment.agents) {
        if (!known.contains(agent))
            return badInput(Tr::tr("agents: there is no \"%1\". Did you mean \"%2\"? The choices are: %3."),
                            agent, nearest(agent, known), known.join(", "));
    }
    Plan plan{.experiment = experiment, .suite = suite, .prompts = prompts.ofEpisodes()};
    plan.tasks = DWB_TRY(selectTasks(experiment, suiteTasks, drawnBefore));
    DWB_TRY(fillInModels(plan));
    addRuns(plan);
    if (experiment.cluster && (experiment.fork || !experiment.person.isEmpty()))
        return badInput(Tr::tr("Forks, and experiments in which a person answers, cannot run on a cluster."));
    if (experiment.fork && plan.tasks.size() > 1)
        return badInput(Tr::tr("A fork has only the task of its parent."));
    for (const Task &task : std::as_const(plan.tasks))
        DWB_TRY(at(Tr::tr("Task %1").arg(task.id), checkTask(task, plan)));
    plan.warnings << ownAgentWarnings(plan);
    DWB_TRY(checkEndpoints(plan));
    return plan;
}

} // namespace dwb
