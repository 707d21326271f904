#include "experiments/planning.h"

#include "core/user_axes.h"
#include "core/writing_profile.h"
#include "experiments/imported_grading.h"
#include "experiments/kept_prompts.h"
#include "experiments/own_agents.h"
#include "experiments/score_planning.h"
#include "experiments/set_aside.h"
#include "formats/experiment/prompt_folder.h"
#include "reading/queries.h"
#include "runner/early_stop.h"
#include "runner/forking.h"
#include "runner/planner.h"
#include "runner/task_selection.h"
#include "runner/user_variants.h"
#include "store/episodes.h"
#include "store/events.h"
#include "store/suites.h"
#include "tasks/fact_editing.h"

namespace dwb {
namespace {

// The endpoint as it has answered, with those settings of `wanted` that do not change what is measured.
Endpoint mended(Endpoint kept, const Endpoint &wanted)
{
    kept.baseUrl = wanted.baseUrl;
    kept.apiKeyEnv = wanted.apiKeyEnv;
    kept.headers = wanted.headers;
    kept.stream = wanted.stream;
    kept.timeoutSeconds = wanted.timeoutSeconds;
    kept.retries = wanted.retries;
    kept.maxConcurrent = wanted.maxConcurrent;
    kept.requestsPerMinute = wanted.requestsPerMinute;
    kept.tokensPerMinute = wanted.tokensPerMinute;
    return kept;
}

// The first setting that would make the episodes to come unlike those that have run.
QString changedSetting(const Plan &stored, const Plan &wanted, const QStringList &answeringEndpoints)
{
    const Experiment &before = stored.experiment;
    const Experiment &after = wanted.experiment;
    Limits limits = before.limits;
    limits.totalUsd = after.limits.totalUsd;
    limits.errorsInARow = after.limits.errorsInARow;
    ContainerSettings containers = before.containers;
    containers.removeImages = after.containers.removeImages;
    containers.waitsForPulls = after.containers.waitsForPulls;
    const bool revisesAlike =
        before.selfRevision == after.selfRevision || before.userSettings.contains(selfRevisionAxis);
    const bool hasSameModel =
        before.userModel == after.userModel || before.userSettings.contains(userModelAxis);
    const bool hasUser = std::ranges::any_of(stored.runs, hasSimulatedUser);
    // A sandbox in which nothing has run may be replaced.
    const bool isSandboxOpen = before.sandbox == "auto" || stored.storedSandbox.isEmpty();
    QList<std::pair<QString, bool>> sameness{{"suite", before.suite == after.suite},
                                             {"seed", before.seed == after.seed},
                                             {"sandbox", before.sandbox == after.sandbox || isSandboxOpen},
                                             {"limits", limits == after.limits},
                                             {"containers", containers == after.containers},
                                             {"fork", before.fork == after.fork},
                                             {"user.person", before.person == after.person},
                                             {"user.reference", before.referenceRun == after.referenceRun},
                                             {"user", !hasUser || (hasSameModel && revisesAlike)}};
    for (const QString &name : answeringEndpoints)
        sameness.append({"endpoints." + name,
                         mended(before.endpoints[name], after.endpoints[name]) == after.endpoints[name]});
    const auto changed = std::ranges::find(sameness, false, &std::pair<QString, bool>::second);
    return changed == sameness.end() ? QString() : changed->first;
}

const Task *findTask(const QList<Task> &tasks, const QString &id)
{
    const auto found = std::ranges::find(tasks, id, &Task::id);
    return found == tasks.end() ? nullptr : &*found;
}

// How `wanted` departs from `stored`, other than by being larger.
QString departure(const Plan &stored, const Plan &wanted, const QStringList &answeringEndpoints)
{
    if (const QString setting = changedSetting(stored, wanted, answeringEndpoints); !setting.isEmpty())
        return Tr::tr("with other settings (%1)").arg(setting);
    if (wanted.experiment.repeats < stored.experiment.repeats)
        return Tr::tr("with other settings (%1)").arg("repeats");
    for (const Task &task : stored.tasks) {
        const Task *same = findTask(wanted.tasks, task.id);
        if (same == nullptr)
            return Tr::tr("with other settings (it has the task %1)").arg(task.id);
        if (*same != task)
            return Tr::tr("on an earlier revision of the suite");
    }
    for (const Run &run : stored.runs) {
        const auto same = std::ranges::find(wanted.runs, run.name, &Run::name);
        if (same == wanted.runs.end())
            return Tr::tr("with other settings (it has the run %1)").arg(run.name);
        if (stored.experiment.agentPrograms.value(run.agent).version
            != wanted.experiment.agentPrograms.value(run.agent).version)
            return Tr::tr("with another version of the agent \"%1\"").arg(run.agent);
        for (const auto &[key, setting] :
             {std::pair("user_settings", "user"), {"acp", "acp"}, {"command", "command"}}) {
            if (same->provenance[key] != run.provenance[key])
                return Tr::tr("with other settings (%1)").arg(setting);
        }
        if (same->provenance["prompts_sha256"] != run.provenance["prompts_sha256"])
            return Tr::tr("with other prompts");
    }
    return {};
}

Experiment withListedTasks(Experiment experiment, const QList<Task> &tasks)
{
    experiment.sample.reset();
    experiment.filter = {};
    experiment.tasks.clear();
    for (const Task &task : tasks)
        experiment.tasks << task.id;
    return experiment;
}

// A sample that grew from an earlier one may differ from a fresh draw, and then only a list describes it.
void listTasksIfNeeded(Plan &plan, const QList<Task> &suiteTasks)
{
    if (selectTasks(plan.experiment, suiteTasks).value_or(QList<Task>()) != plan.tasks)
        plan.experiment = withListedTasks(plan.experiment, plan.tasks);
}

Plan continuing(const Plan &stored, Plan plan)
{
    plan.storedDefinition = stored.storedDefinition;
    plan.storedEpisodes = stored.storedEpisodes;
    plan.storedSandbox = stored.storedSandbox;
    return plan;
}

// What the agent or the simulated user has seen of a task.
auto asSeen(const Task &task)
{
    return std::tie(task.issue, task.firstMessage, task.persona, task.repo, task.baseCommit, task.repoFiles);
}

// Refuses a fork whose parent cannot be rewound to its turn.
Result<void> checkFork(Database &database, const Plan &plan)
{
    if (!plan.experiment.fork)
        return {};
    for (const Run &run : plan.runs)
        DWB_TRY(inheritanceOf(database, plan, run, plan.tasks.value(0).id));
    return {};
}

// The experiment then names each by its scaffold, so what is stored does not depend on the files.
Result<void> takeInPromptFiles(Experiment &experiment, Prompts &prompts)
{
    for (QString &agent : experiment.agents) {
        if (!isPromptFile(agent))
            continue;
        const QString name = DWB_TRY(addPromptFile(prompts, agent));
        if (experiment.agents.contains(name))
            return badInput(Tr::tr("Two scaffolds would be called \"%1\". Rename %2."), name, agent);
        agent = name;
    }
    return {};
}

// The figures of the reference run stand in for the built-in ones. An experiment keeps those that it started
// with, even if more conversations are imported.
Result<void> takeInReference(const Workspace &workspace, Database &database, const Experiment &experiment,
                             Prompts &prompts)
{
    if (experiment.referenceRun.isEmpty())
        return {};
    if (const std::optional<ExperimentRecord> existing = DWB_TRY(findExperiment(database, experiment.name))) {
        prompts.files[writingProfilePath] =
            DWB_TRY(loadPrompts(database, existing->id)).files.value(writingProfilePath);
        return {};
    }
    QList<Dialogue> dialogues;
    for (const RunOverview &run : DWB_TRY(findRuns(workspace, database, {experiment.referenceRun}))) {
        for (const Episode &episode : run.episodes)
            dialogues << dialogueOf(DWB_TRY(loadMessages(database, episode.attemptId.value_or(0))), {});
    }
    const WritingProfile profile = DWB_TRY(writingProfileOf(experiment.referenceRun, dialogues));
    prompts.files[writingProfilePath] = writingProfileText(profile);
    return {};
}

Result<void> checkStopping(Database &database, Plan &plan)
{
    if (plan.experiment.stop == Stop::Never)
        return {};
    if (DWB_TRY(stoppingRuleOf(database, plan.experiment, plan.runs)).comparesNothing())
        plan.warnings << Tr::tr("With one run there is no comparison to decide, so it will not stop early.");
    return {};
}

Prompts promptsForExisting(const Plan &stored, const Prompts &current, Growth growth)
{
    if (stored.experiment.fork)
        return stored.prompts;
    Prompts kept = keptPrompts(stored.prompts, current);
    // An agent that started before it had a notice of its own goes on with the one that it has been given.
    const QString acpNotice = "acp/unavailable.md";
    const auto speaksAcp = [](const Run &run) { return run.agentKind() == AgentKind::Acp; };
    if (!stored.prompts.files.contains(acpNotice) && std::ranges::any_of(stored.runs, speaksAcp))
        kept.files.remove(acpNotice);
    // With the user's edits, the plan departs from the stored one if it uses them, and is refused.
    return growth == Growth::Allowed ? kept : withUsersEdits(kept, current);
}

} // namespace

Result<Plan> planExperiment(const Workspace &workspace, Experiment experiment, Growth growth)
{
    const auto database = DWB_TRY(workspace.reader());
    const Suite suite = DWB_TRY(findSuite(*database, experiment.suite));
    const QList<Task> tasks = DWB_TRY(loadTasks(*database, suite.id));
    Prompts current = DWB_TRY(readPrompts(workspace.promptFolder()));
    DWB_TRY(at("agents", takeInPromptFiles(experiment, current)));
    const Prompts rubrics = inRubricEdition(current, experiment.judge.rubrics);
    const std::optional<ExperimentRecord> existing = DWB_TRY(findExperiment(*database, experiment.name));
    if (existing && existing->holdsProbes)
        return badInput(Tr::tr("There is already an experiment \"%1\"."), experiment.name);
    if (!experiment.fork)
        DWB_TRY(checkUserSettingsTakeEffect(experiment));
    DWB_TRY(at("user.reference", takeInReference(workspace, *database, experiment, current)));
    QStringList drawnBefore;
    if (existing)
        drawnBefore = DWB_TRY(listTaskIds(*database, existing->id));
    const SetAsideChoice choice = DWB_TRY(withoutSetAside(*database, experiment, suite, tasks, drawnBefore));
    experiment = choice.experiment;
    if (!existing) {
        Plan plan = DWB_TRY(makePlan(experiment, suite, tasks, current));
        plan.warnings << choice.warnings;
        DWB_TRY(attachFactLists(*database, plan));
        DWB_TRY(checkFork(*database, plan));
        DWB_TRY(checkStopping(*database, plan));
        return withOwnJudge(plan, rubrics);
    }

    const Plan stored = DWB_TRY(planResume(workspace, experiment.name));
    const Prompts prompts = promptsForExisting(stored, current, growth);
    Plan plan = DWB_TRY(makePlan(experiment, suite, tasks, prompts, drawnBefore));
    plan.warnings << choice.warnings;
    const QStringList answering = DWB_TRY(answeringEndpoints(*database, existing->id));
    if (const QString how = departure(stored, plan, answering); !how.isEmpty())
        return badInput(
            Tr::tr("There is already an experiment \"%1\", %2. Choose another name, or resume that one."),
            experiment.name, how);
    const QList<Run> storedRuns = DWB_TRY(listRuns(*database, existing->id));
    // A cluster's folders are not on this computer.
    if (!experiment.cluster)
        DWB_TRY(checkAgentsUnchanged(storedRuns, experiment, Cancellation()));
    plan.warnings << uncheckedAgentWarnings(storedRuns, experiment);
    if (plan.episodeCount() > stored.episodeCount() && growth == Growth::Refused)
        return badInput(
            Tr::tr("There is already an experiment \"%1\", with other settings: this would add %n episode(s) "
                   "to it. To do that, add --extend.",
                   nullptr, static_cast<int>(plan.episodeCount() - stored.episodeCount())),
            experiment.name);
    if (plan.episodeCount() > stored.episodeCount())
        DWB_TRY(checkFork(*database, plan));
    listTasksIfNeeded(plan, tasks);
    if (experiment.stop == Stop::WhenDecided && !existing->orderSeed)
        return badInput(Tr::tr("stop: \"%1\" runs its tasks in the suite's order, so it cannot stop early. "
                               "Choose another name."),
                        experiment.name);
    DWB_TRY(checkStopping(*database, plan));
    const Prompts forJudge =
        experiment.judge.rubrics ? rubrics : DWB_TRY(promptsForItsJudge(*database, existing->id, current));
    plan = DWB_TRY(withOwnJudge(continuing(stored, plan), forJudge));
    if (!experiment.fork)
        plan.warnings << keptPromptWarnings(plan, current);
    plan.warnings << DWB_TRY(judgeChanges(*database, plan));
    return plan;
}

Result<Plan> planResume(const Workspace &workspace, const QString &name)
{
    const auto database = DWB_TRY(workspace.reader());
    const ExperimentRecord record = DWB_TRY(loadExperiment(*database, name));
    if (record.isImported)
        return planRemainingGrading(*database, record);
    const Experiment experiment = DWB_TRY(loadDefinition(*database, record.id));
    const Suite suite = DWB_TRY(loadSuiteOf(*database, record.id));
    const QList<Task> tasks = DWB_TRY(loadTasks(*database, suite.id));
    const Prompts prompts = DWB_TRY(loadPrompts(*database, record.id));
    const QStringList drawnBefore = DWB_TRY(listTaskIds(*database, record.id));
    Plan plan = DWB_TRY(makePlan(experiment, suite, tasks, prompts, drawnBefore));
    if (record.holdsProbes)
        plan.runs = DWB_TRY(listRuns(*database, record.id));
    plan.storedDefinition = experiment;
    plan.storedEpisodes = plan.episodeCount();
    plan.storedSandbox =
        DWB_TRY(listRuns(*database, record.id)).value(0).provenance.value("sandbox").toString();
    return plan;
}

Result<Plan> planContinuation(const Workspace &workspace, const QString &name)
{
    const auto database = DWB_TRY(workspace.reader());
    const ExperimentRecord record = DWB_TRY(loadExperiment(*database, name));
    const QList<Episode> episodes = DWB_TRY(listEpisodes(*database, record.id));
    if (!record.isSubmitted && std::ranges::none_of(episodes, &Episode::needsVerdict)
        && std::ranges::any_of(episodes, &Episode::awaitsScoring))
        return planRemainingScoring(workspace, name);
    Plan plan = DWB_TRY(planResume(workspace, name));
    plan.judgings = DWB_TRY(storedJudgings(*database, record));
    return plan;
}

Result<Plan> planRetry(const Workspace &workspace, const QString &name)
{
    Plan plan = DWB_TRY(planContinuation(workspace, name));
    plan.work.errors = Work::Errors::Only;
    return plan;
}

Result<Plan> planAwaitedGrading(const Workspace &workspace, const QString &name)
{
    Plan plan = DWB_TRY(planResume(workspace, name));
    plan.work.plays = false;
    plan.work.scores = false;
    return plan;
}

Result<Plan> planRegrading(const Workspace &workspace, const QString &name, SuiteVersion version)
{
    Plan stored = DWB_TRY(planAwaitedGrading(workspace, name));
    const auto database = DWB_TRY(workspace.reader());
    if (DWB_TRY(loadExperiment(*database, name)).isImported)
        return stored;
    stored.work = Work::regrading();
    if (version == SuiteVersion::AsStarted)
        return stored;
    if (stored.runs.first().isProbe())
        return badInput(
            Tr::tr("Generated episodes can be regraded only with the tests that they started with."));
    const Suite suite = DWB_TRY(findSuite(*database, stored.suite.name));
    const QList<Task> tasks = DWB_TRY(loadTasks(*database, suite.id));
    for (const Task &task : stored.tasks) {
        const Task *now = findTask(tasks, task.id);
        if (now == nullptr || asSeen(*now) != asSeen(task))
            return badInput(
                Tr::tr("In the suite as it is now, %1 is not the task that the agents were given."), task.id);
    }
    Plan plan =
        DWB_TRY(makePlan(withListedTasks(stored.experiment, stored.tasks), suite, tasks, stored.prompts));
    plan.experiment = stored.experiment;
    plan.work = stored.work;
    listTasksIfNeeded(plan, tasks);
    return continuing(stored, plan);
}

} // namespace dwb
