#include "runner/planner.h"

#include "core/application.h"
#include "core/text.h"
#include "formats/endpoint_tables.h"
#include "formats/experiment_file.h"
#include "formats/json.h"
#include "grading/log_grading.h"
#include "grading/test_spec.h"
#include "llm/wire.h"
#include "runner/task_selection.h"

namespace dwb {
namespace {

Result<void> fillInModels(Plan &plan)
{
    Experiment &experiment = plan.experiment;
    if (std::ranges::all_of(experiment.agents, isCalibration))
        return {};
    if (experiment.models.isEmpty()) {
        QStringList candidates = experiment.endpoints.keys();
        if (candidates.size() > 1)
            candidates.removeIf([&](const QString &name) {
                return name == experiment.userModel || name == experiment.judgeModel;
            });
        if (candidates.size() != 1)
            return badInput(
                Tr::tr("models: name the endpoints that play the agent. Only gold and empty need none."));
        experiment.models = candidates;
    }
    if (experiment.userModel.isEmpty() && experiment.conditions.contains(Condition::Dialogue)) {
        experiment.userModel = experiment.models.first();
        plan.warnings
            << Tr::tr("[user] names no model, so \"%1\" plays the user too.").arg(experiment.userModel);
    }
    return {};
}

QJsonObject promptHashes(const Run &run, const Prompts &prompts)
{
    QJsonObject hashes;
    if (run.calibrates())
        return hashes;
    for (auto file = prompts.files.begin(); file != prompts.files.end(); ++file) {
        const QString &path = file.key();
        bool used = true;
        if (path.startsWith("agents/"))
            used = path == "agents/" + run.agent + ".md";
        else if (path == "user/unavailable.md")
            used = !hasSimulatedUser(run);
        else if (path.startsWith("user/") || path.startsWith("personas/"))
            used = hasSimulatedUser(run);
        if (used)
            hashes[path] = sha256(file.value().toUtf8());
    }
    return hashes;
}

QJsonObject provenanceOf(const Run &run, const Plan &plan)
{
    const Experiment &experiment = plan.experiment;
    QJsonValue simulator;
    if (hasSimulatedUser(run))
        simulator = QJsonObject{{"model", toJson(experiment.endpoints[experiment.userModel])},
                                {"self_revision", experiment.selfRevision}};
    return {
        {"suite", plan.suite.name},
        {"suite_sha256", plan.suite.hash},
        {"prompts_sha256", promptHashes(run, plan.prompts)},
        {"model", run.model.isEmpty() ? QJsonValue() : toJson(experiment.endpoints[run.model])},
        {"simulator", simulator},
        {"seed", experiment.seed},
        {"limits", toJson(experiment.limits)},
        {"grader", graderVersion},
        {"tests_with_network", std::ranges::any_of(plan.tasks, &Task::testsNeedNetwork)},
        {"program_version", programVersion()},
    };
}

void addRuns(Plan &plan)
{
    const Experiment &experiment = plan.experiment;
    const auto add = [&](const QString &model, const QString &agent, Condition condition) {
        const QStringList parts{experiment.name, model.isEmpty() ? "none" : model, agent, nameOf(condition)};
        Run run{.name = parts.join('/'), .model = model, .agent = agent, .condition = nameOf(condition)};
        run.provenance = provenanceOf(run, plan);
        plan.runs << run;
    };
    for (const QString &model : experiment.models) {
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
        if (run.agent == goldAgent && task.goldPatch.isEmpty())
            return badInput(Tr::tr("It has no patch for the gold agent to submit."));
        if (!run.calibrates() && !run.isUnder(Condition::FullIssue) && task.firstMessage.isEmpty())
            return badInput(
                Tr::tr("It has no first_message, which the %1 condition starts from. Add one to its row, "
                       "or use the full-issue condition."),
                run.condition);
    }
    return {};
}

} // namespace

bool hasSimulatedUser(const Run &run)
{
    return !run.calibrates() && run.isUnder(Condition::Dialogue);
}

QStringList agentNames(const Prompts &prompts)
{
    QStringList names = QStringList{"stock", "interactive", "schema"} + prompts.namesIn("agents");
    names.removeDuplicates();
    names.removeIf([](const QString &name) { return isCalibration(name) || name.contains('/'); });
    return names + QStringList{goldAgent, emptyAgent};
}

QList<Endpoint> endpointsInUse(const Plan &plan)
{
    QList<Endpoint> used;
    for (const Endpoint &endpoint : plan.experiment.endpoints) {
        const auto calls = [&](const Run &run) {
            return run.model == endpoint.name
                   || (hasSimulatedUser(run) && plan.experiment.userModel == endpoint.name);
        };
        if (std::ranges::any_of(plan.runs, calls))
            used << endpoint;
    }
    return used;
}

Result<Plan> makePlan(const Experiment &experiment, const Suite &suite, const QList<Task> &suiteTasks,
                      const Prompts &prompts, const QStringList &drawnBefore)
{
    const QStringList known = agentNames(prompts);
    for (const QString &agent : experiment.agents) {
        if (!known.contains(agent))
            return badInput(Tr::tr("agents: there is no \"%1\". Did you mean \"%2\"? The choices are: %3."),
                            agent, nearest(agent, known), known.join(", "));
    }
    Plan plan{.experiment = experiment, .suite = suite, .prompts = prompts};
    plan.tasks = DWB_TRY(selectTasks(experiment, suiteTasks, drawnBefore));
    DWB_TRY(fillInModels(plan));
    addRuns(plan);
    for (const Task &task : std::as_const(plan.tasks))
        DWB_TRY(at(Tr::tr("Task %1").arg(task.id), checkTask(task, plan)));
    for (const Endpoint &endpoint : endpointsInUse(plan)) {
        DWB_TRY(at("endpoints." + endpoint.name, findWire(endpoint.api)));
        if (!endpoint.prices && (experiment.limits.totalUsd || experiment.limits.episodeUsd))
            plan.warnings << Tr::tr("\"%1\" has no prices, so its calls do not count towards any cost limit.")
                                 .arg(endpoint.name);
    }
    if (!experiment.judgeModel.isEmpty())
        plan.warnings << Tr::tr(
            "This version does not score dialogues, so [judge] is stored but not called.");
    return plan;
}

} // namespace dwb
