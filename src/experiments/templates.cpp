#include "experiments/templates.h"

#include "tasks/task_import.h"

namespace dwb {
namespace {

// The paper's three scaffolds, with its limit of steps and its simulated user, who revises each reply.
Experiment withPapersMethod(Experiment experiment)
{
    experiment.agents = QStringList{"stock", "interactive", "schema"};
    experiment.limits.steps = 100;
    experiment.selfRevision = true;
    experiment.userSettings.clear();
    experiment.person.clear();
    experiment.repeats = 1;
    experiment.stop = Stop::Never;
    experiment.contrasts.clear();
    return experiment;
}

Experiment asMainTable(Experiment experiment, const QList<Suite> &suites, int /*chosenTasks*/)
{
    experiment = withPapersMethod(experiment);
    experiment.conditions = {Condition::Dialogue};
    const QString benchmark = knownDataSets().first().suite;
    if (std::ranges::find(suites, benchmark, &Suite::name) != suites.end())
        experiment.suite = benchmark;
    experiment.tasks.clear();
    experiment.filter = {};
    experiment.sample.reset();
    return experiment;
}

Experiment asDialogueGap(Experiment experiment, const QList<Suite> & /*suites*/, int /*chosenTasks*/)
{
    experiment = withPapersMethod(experiment);
    experiment.conditions = {Condition::Dialogue, Condition::FirstMessageOnly, Condition::FullIssue};
    return experiment;
}

// Costs are forecast from runs of the same kind, so a pilot keeps the scaffolds and conditions.
Experiment asQuickPilot(Experiment experiment, const QList<Suite> & /*suites*/, int chosenTasks)
{
    constexpr int pilotTasks = 5;
    experiment.sample = chosenTasks > pilotTasks ? std::optional(pilotTasks) : std::nullopt;
    experiment.repeats = 1;
    experiment.stop = Stop::Never;
    return experiment;
}

} // namespace

QList<ExperimentTemplate> experimentTemplates()
{
    return {
        {"mainTable", Tr::tr("The paper’s main table"),
         Tr::tr("Three scaffolds in dialogue, on every task. The paper’s tasks are those of "
                "Dialogue-SWEBench, and our prompts are reconstructions of its own."),
         asMainTable},
        {"dialogueGap", Tr::tr("The dialogue gap"),
         Tr::tr("Three scaffolds in dialogue and under both baselines, to show how much asking recovers."),
         asDialogueGap},
        {"quickPilot", Tr::tr("A quick pilot"),
         Tr::tr("The same runs on five tasks. It shows what they cost, and can be extended afterwards."),
         asQuickPilot}};
}

} // namespace dwb
