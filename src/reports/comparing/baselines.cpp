#include "reports/comparing/baselines.h"

#include "core/model_identity.h"
#include "reports/comparing/studied_runs.h"

namespace dwb {
namespace {

struct Baseline
{
    Condition condition = Condition::FullIssue;
    StudiedRun studied;
    bool isChosen = false; // Or named as this run's baseline.
    QSet<QString> tasks;   // Those on which it can be compared with the dialogue run.

    System system() const
    {
        return {studied.run.name, studied.run.name, {}, {studied.run}, studied.episodes};
    }
};

// Of equals it is the earliest, so that a later import changes no figure.
Result<std::optional<Baseline>> bestBaseline(Database &database, const Study &study, const System &dialogue,
                                             Condition condition, const QList<Run> &all)
{
    const Run &run = dialogue.runs.first();
    const Selection &selection = study.selection;
    const QString named =
        (condition == Condition::FullIssue ? selection.fullIssueOf : selection.firstMessageOf)
            .value(run.name);
    QList<Run> candidates = all;
    candidates.removeIf([&](const Run &other) { return !canBeBaseline(other, run, condition); });
    if (!named.isEmpty())
        candidates = {DWB_TRY(runNamed(all, named))};

    const Measure rate = measureNamed("resolved");
    const Side own = dialogue.side(rate);
    QList<Baseline> baselines;
    for (const Run &other : std::as_const(candidates)) {
        Baseline baseline{condition, DWB_TRY(loadStudiedRun(database, other, study)),
                          !named.isEmpty() || selection.runs.contains(other.name)};
        const QStringList tasks = comparedTasks(own, baseline.system().side(rate));
        baseline.tasks = {tasks.begin(), tasks.end()};
        if (!tasks.isEmpty())
            baselines << baseline;
    }
    if (baselines.isEmpty())
        return std::nullopt;
    return std::ranges::max(baselines, {}, [&](const Baseline &baseline) {
        constexpr double nearlyAll = 0.95;
        const Run &other = baseline.studied.run;
        return std::tuple(baseline.isChosen, ratio(baseline.tasks.size(), own.means.size()) >= nearlyAll,
                          other.agent == run.agent, other.experimentId == run.experimentId, -other.id);
    });
}

// One that was not chosen must not take tasks from a row that stands without it. Runs that were launched
// together are one design, and may.
bool mayJoin(const Baseline &baseline, const Run &run, const QSet<QString> &tasks, bool isFirst)
{
    const bool isOfSameDesign = !run.isImported && baseline.studied.run.experimentId == run.experimentId;
    if (baseline.isChosen || isOfSameDesign || isFirst)
        return baseline.tasks.intersects(tasks);
    return baseline.tasks.contains(tasks);
}

// The episodes without a verdict stay, since they tell that a run is unfinished.
void cutTo(const QSet<QString> &tasks, System &system)
{
    system.episodes.removeIf([&](const Episode &episode) {
        return !tasks.contains(episode.taskId) && !episode.isToCome() && !episode.isSkipped();
    });
}

void addToStudy(Study &study, const StudiedRun &studied)
{
    if (std::ranges::find(study.studiedRuns, studied.run, &StudiedRun::run) == study.studiedRuns.end())
        study.studiedRuns << studied;
}

} // namespace

bool canBeBaseline(const Run &other, const Run &run, Condition condition)
{
    const bool hasOtherScaffold = !run.agent.isEmpty() && !other.agent.isEmpty() && run.agent != other.agent;
    return other.isUnder(condition) && !other.calibrates() && !other.isFork() && haveOneModel(run, other)
           && !hasOtherScaffold;
}

Result<ConditionSet> loadConditionSet(Database &database, Study &study, const System &dialogue,
                                      const QList<Condition> &conditions, const QList<Run> &all)
{
    QList<Baseline> baselines;
    for (const Condition condition : conditions) {
        if (const std::optional<Baseline> baseline =
                DWB_TRY(bestBaseline(database, study, dialogue, condition, all)))
            baselines << *baseline;
    }
    std::ranges::stable_sort(baselines, std::greater(), [](const Baseline &baseline) {
        return std::pair(baseline.isChosen, baseline.tasks.size());
    });

    ConditionSet set{dialogue};
    const QStringList graded = dialogue.outcomes().values().keys();
    QSet<QString> tasks(graded.begin(), graded.end());
    bool hasBaseline = false;
    for (const Baseline &baseline : std::as_const(baselines)) {
        if (!mayJoin(baseline, dialogue.runs.first(), tasks, !hasBaseline))
            continue;
        hasBaseline = true;
        tasks &= baseline.tasks;
        (baseline.condition == Condition::FullIssue ? set.fullIssue : set.firstMessage) = baseline.system();
        addToStudy(study, baseline.studied);
    }

    set.tasks = tasks.values();
    set.tasks.sort();
    if (hasBaseline) {
        for (System *system : {&set.dialogue, &set.fullIssue, &set.firstMessage})
            cutTo(tasks, *system);
    }
    return set;
}

Result<void> addFirstMessageRuns(Database &database, Study &study, const QList<Run> &all)
{
    for (const System &system : std::as_const(study.systems)) {
        System pooled;
        for (const Run &run : system.runs) {
            System alone{.runs = {run}, .episodes = system.episodes};
            alone.episodes.removeIf([&](const Episode &episode) { return episode.runId != run.id; });
            const std::optional<Baseline> baseline =
                DWB_TRY(bestBaseline(database, study, alone, Condition::FirstMessageOnly, all));
            if (baseline && run.isUnder(Condition::Dialogue)) {
                pooled.runs << baseline->studied.run;
                pooled.episodes << baseline->studied.episodes;
            }
        }
        // A group of which only some runs have one would be set against another mix.
        if (pooled.runs.size() == system.runs.size())
            study.firstMessageOf[system.name] = pooled;
    }
    return {};
}

} // namespace dwb
