#include "experiments/forks.h"

#include "core/user_axes.h"
#include "experiments/score_planning.h"
#include "formats/experiment/experiment_file.h"
#include "formats/experiment/prompt_folder.h"
#include "runner/forking.h"
#include "runner/planner.h"
#include "store/episodes.h"
#include "store/suites.h"

namespace dwb {
namespace {

Result<void> swapScaffold(Experiment &experiment, Prompts &prompts, QString scaffold,
                          const QString &promptFolder)
{
    Prompts current = DWB_TRY(readPrompts(promptFolder));
    if (isPromptFile(scaffold))
        scaffold = DWB_TRY(addPromptFile(current, scaffold));
    const QStringList known = current.namesIn("agents");
    if (!known.contains(scaffold))
        return badInput(Tr::tr("There is no scaffold \"%1\". Give a Markdown file, or one of: %2."), scaffold,
                        known.join(", "));
    const QString path = "agents/" + scaffold + ".md";
    prompts.files[path] = current.files[path];
    experiment.agents = {scaffold};
    return {};
}

void swapModel(Experiment &experiment, Endpoint model)
{
    while (experiment.endpoints.value(model.name, model) != model)
        model.name += "-2";
    experiment.endpoints[model.name] = model;
    experiment.models = {model.name};
}

} // namespace

Experiment narrowedTo(Experiment experiment, const Run &run, const QStringList &taskIds)
{
    experiment.stop = Stop::Never;
    experiment.contrasts.clear();
    experiment.gate.reset();
    experiment.tasks = taskIds;
    experiment.sample.reset();
    experiment.filter = {};
    experiment.models = {run.model};
    experiment.agents = {run.agent};
    experiment.conditions = {fromName<Condition>(run.condition).value_or(Condition::Dialogue)};
    experiment.selfRevision = userSetupOf(run, experiment).selfRevision;
    experiment.userModel = userSetupOf(run, experiment).model;
    if (!userSetupOf(run).writesLikePeople)
        experiment.referenceRun.clear();
    experiment.userSettings.clear();
    for (const QString &axis : userAxisKeys()) {
        if (axis != selfRevisionAxis && axis != userModelAxis && !run.userSetting(axis).isEmpty())
            experiment.userSettings[axis] = {{run.userSetting(axis)}};
    }
    return experiment;
}

Result<Plan> planFork(const Workspace &workspace, const ForkRequest &request)
{
    const auto database = DWB_TRY(workspace.reader());
    const Episode parent = DWB_TRY(loadEpisode(*database, request.episodeId));
    const Run run = DWB_TRY(loadRun(*database, parent.runId));
    DWB_TRY(checkForkable(run));
    if (!parent.attemptId)
        return badInput(Tr::tr("The episode has not started."));
    if (request.reply == ForkReply::Written && request.text.trimmed().isEmpty())
        return badInput(Tr::tr("The reply is empty. Write one, or withhold it."));
    const ExperimentRecord record = DWB_TRY(loadExperiment(*database, run.experimentId));
    Experiment experiment = narrowedTo(DWB_TRY(loadDefinition(*database, record.id)), run, {parent.taskId});
    experiment.repeats = request.times;
    experiment.fork = Fork{DWB_TRY(keyOfAttempt(*database, *parent.attemptId)), request.turn, request.reply,
                           request.reply == ForkReply::Written ? request.text.trimmed() : QString()};
    if (request.staysAway) {
        const int last = request.turn - (request.reply == ForkReply::Withheld ? 1 : 0);
        const int cap = std::min(last, userSetupOf(run).maxTurns.value_or(last));
        experiment.userSettings[maxTurnsAxis] = {{QString::number(cap)}};
    }
    if (request.model)
        swapModel(experiment, *request.model);
    Prompts prompts = DWB_TRY(loadPrompts(*database, record.id));
    if (!request.scaffold.isEmpty())
        DWB_TRY(swapScaffold(experiment, prompts, request.scaffold, workspace.promptFolder()));

    experiment.name = request.name;
    for (int number = 1;
         request.name.isEmpty() && (number == 1 || DWB_TRY(findExperiment(*database, experiment.name)));
         ++number)
        experiment.name = withArgs("%1-fork-%2", record.name, number);
    if (DWB_TRY(findExperiment(*database, experiment.name)))
        return badInput(Tr::tr("There is already an experiment \"%1\"."), experiment.name);

    const Suite suite = DWB_TRY(loadSuiteOf(*database, record.id));
    const Task task = DWB_TRY(loadTask(*database, suite.id, parent.taskId));
    const auto valid = DWB_TRY(checked(experiment));

    Plan plan = DWB_TRY(makePlan(valid, suite, {task}, prompts));
    DWB_TRY(inheritanceOf(*database, plan, plan.runs.first(), task.id));
    if (const QMap<QString, Judging> judgings = DWB_TRY(storedJudgings(*database, record));
        judgings.contains(run.name))
        plan.judgings[plan.runs.first().name] = judgings[run.name];
    return plan;
}

QString describe(const Fork &fork)
{
    const EnumArray<ForkReply, QString> replies{{Tr::tr("same reply"), Tr::tr("reply given anew"),
                                                 Tr::tr("reply rewritten"), Tr::tr("reply withheld")}};
    return withArgs(Tr::tr("Fork at turn %1, %2"), fork.turn, replies[fork.reply]);
}

QString describe(const Relative &relative)
{
    const QString verdict = !relative.resolved   ? Tr::tr("no verdict")
                            : *relative.resolved ? Tr::tr("resolved")
                                                 : Tr::tr("unresolved");
    return withArgs(Tr::tr("%1: %2, repeat %3, %4"),
                    relative.isParent ? Tr::tr("Parent") : describe(relative.fork), relative.runName,
                    relative.repeat, verdict);
}

} // namespace dwb
