#include "reports/comparing/study.h"

#include "base/language.h"
#include "base/text.h"
#include "reading/run_labels.h"
#include "reports/comparing/matching.h"
#include "store/episodes.h"
#include "store/judges.h"
#include "store/notes.h"
#include "store/verdicts.h"

namespace dwb {
namespace {

Result<Run> runNamed(const QList<Run> &runs, const QString &name)
{
    QStringList names;
    for (const Run &run : runs) {
        if (run.name == name)
            return run;
        names << run.name;
    }
    return names.isEmpty()
               ? badInput(Tr::tr("There is no run \"%1\"."), name)
               : badInput(Tr::tr("There is no run \"%1\". Did you mean \"%2\"?"), name, nearest(name, names));
}

Result<StudiedRun> loadStudiedRun(Database &database, const Run &run, const Study &study)
{
    const Selection &selection = study.selection;
    StudiedRun studiedRun{run, DWB_TRY(listEpisodesOfRun(database, run.id))};
    studiedRun.graders = DWB_TRY(listGraders(database, run.id));
    if (run.judgeId != 0)
        studiedRun.judgeName = DWB_TRY(loadJudge(database, run.judgeId)).name();
    const QStringList taggedIds =
        selection.tag.isEmpty() ? QStringList() : DWB_TRY(listTaggedTasks(database, selection.tag));
    const QSet tagged(taggedIds.begin(), taggedIds.end());
    studiedRun.episodes.removeIf([&](const Episode &episode) {
        const QStringList difficulties{{},
                                       difficultyGroup(episode.difficulty, Grouping::AsLabelled),
                                       difficultyGroup(episode.difficulty, Grouping::MergeHardest)};
        return !difficulties.contains(selection.difficulty)
               || (!selection.repo.isEmpty() && study.repoOfTask.value(episode.taskId) != selection.repo)
               || (!selection.tag.isEmpty() && !tagged.contains(episode.taskId));
    });
    for (Episode &episode : studiedRun.episodes) {
        const bool isMissing =
            episode.state == EpisodeState::Error || episode.state == EpisodeState::Ungraded;
        // A list of successes alone would give a rate of 100%, and a run that was never graded one of 0%.
        if (episode.isOfSuccessList) {
            episode.resolved.reset();
        } else if (selection.countsMissing && isMissing && !episode.resolved
                   && !studiedRun.graders.isEmpty()) {
            episode.resolved = false;
            ++studiedRun.countedMissing;
        }
    }
    return studiedRun;
}

bool haveOneModel(const Run &run, const Run &other)
{
    return run.isImported || other.isImported
               ? !run.modelId().isEmpty() && run.modelId() == other.modelId()
               : behaviourOf(run.provenance["model"]) == behaviourOf(other.provenance["model"]);
}

QString groupOf(const Run &run, const QList<Run> &runs, GroupBy groupBy)
{
    QString group;
    if (groupBy == GroupBy::Scaffold || (groupBy != GroupBy::Run && run.calibrates()))
        group = run.agent;
    else if (groupBy == GroupBy::Condition)
        group = run.condition;
    else if (groupBy == GroupBy::Model)
        group = run.model;
    // Two experiments may give one name to different models.
    const auto isNamesake = [&](const Run &other) {
        return other.model == run.model && !haveOneModel(run, other);
    };
    if (groupBy == GroupBy::Model && !run.model.isEmpty() && std::ranges::any_of(runs, isNamesake))
        group = qualifiedModel(group, run.experimentName);
    // Runs that do not say what they are have nothing in common, and a fork stays out of all rates but its
    // own.
    return group.isEmpty() || run.isFork() ? run.name : group;
}

QList<System> systemsOf(const QList<StudiedRun> &studiedRuns, GroupBy groupBy, bool alwaysWithModel)
{
    QList<Run> runs;
    for (const StudiedRun &studiedRun : studiedRuns)
        runs << studiedRun.run;
    const QStringList labels = runLabels(runs, alwaysWithModel);
    QList<System> systems;
    QList<Run> leaders;
    for (qsizetype index = 0; const StudiedRun &studiedRun : studiedRuns) {
        const QString name = groupOf(studiedRun.run, runs, groupBy);
        auto system = std::ranges::find(systems, name, &System::name);
        if (system == systems.end()) {
            system =
                systems.insert(systems.cend(), {name, name == studiedRun.run.name ? labels[index] : name});
            leaders << studiedRun.run;
        }
        system->runs << studiedRun.run;
        system->episodes << studiedRun.episodes;
        ++index;
    }
    for (qsizetype index = 0; const Style &style : runStyles(leaders))
        systems[index++].style = style;
    return systems;
}

void arrange(QList<System> &systems, const Selection &selection)
{
    for (System &system : systems) {
        system.label = selection.labels.value(system.name, system.label);
        system.style.colour = selection.colours.value(system.name, system.style.colour);
    }
    std::ranges::stable_sort(systems, {}, [&](const System &system) {
        return static_cast<size_t>(selection.order.indexOf(system.name));
    });
}

// A chosen run comes first, then one of the same scaffold, then one of the same experiment, then the latest.
std::optional<Run> usualBaseline(const Run &run, Condition condition, const QList<Run> &all,
                                 const QStringList &chosen)
{
    QList<Run> candidates = all;
    candidates.removeIf([&](const Run &other) {
        return !other.isUnder(condition) || other.calibrates() || other.isFork() || !haveOneModel(run, other)
               || (!run.agent.isEmpty() && !other.agent.isEmpty() && run.agent != other.agent);
    });
    if (candidates.isEmpty())
        return std::nullopt;
    return std::ranges::max(candidates, {}, [&](const Run &other) {
        return std::tuple(chosen.contains(other.name), other.agent == run.agent,
                          other.experimentId == run.experimentId, other.id);
    });
}

Result<System> loadBaseline(Database &database, Study &study, const Run &run, Condition condition,
                            const QList<Run> &all)
{
    const Selection &selection = study.selection;
    const QString named =
        (condition == Condition::FullIssue ? selection.fullIssueOf : selection.firstMessageOf)
            .value(run.name);
    const std::optional<Run> baseline = named.isEmpty() ? usualBaseline(run, condition, all, selection.runs)
                                                        : std::optional(DWB_TRY(runNamed(all, named)));
    if (!baseline)
        return System();
    const StudiedRun studiedRun = DWB_TRY(loadStudiedRun(database, *baseline, study));
    if (std::ranges::find(study.studiedRuns, studiedRun.run, &StudiedRun::run) == study.studiedRuns.end())
        study.studiedRuns << studiedRun;
    return System{baseline->name, baseline->name, {}, {*baseline}, studiedRun.episodes};
}

Result<void> addConditionSets(Database &database, Study &study, const QList<Run> &all)
{
    study.studiedRuns.removeIf([&](const StudiedRun &studiedRun) {
        const Run &run = studiedRun.run;
        const bool hasBaselines = study.selection.fullIssueOf.contains(run.name)
                                  || study.selection.firstMessageOf.contains(run.name);
        return run.calibrates() || !(run.isUnder(Condition::Dialogue) || hasBaselines);
    });
    study.systems = systemsOf(study.studiedRuns, GroupBy::Run, true);
    // It stands for three runs, so the name of one would mislead.
    for (System &system : study.systems) {
        const QString model = system.runs.first().model;
        if (!model.isEmpty()
            && std::ranges::count(study.studiedRuns, model, [](const StudiedRun &studiedRun) {
                   return studiedRun.run.model;
               }) == 1)
            system.label = model;
    }
    arrange(study.systems, study.selection);
    for (const System &system : std::as_const(study.systems)) {
        const System fullIssue =
            DWB_TRY(loadBaseline(database, study, system.runs.first(), Condition::FullIssue, all));
        const System firstMessage =
            DWB_TRY(loadBaseline(database, study, system.runs.first(), Condition::FirstMessageOnly, all));
        study.conditionSets << onLikeTasks({system, fullIssue, firstMessage});
    }
    return {};
}

} // namespace

QStringList System::runNames() const
{
    QStringList names;
    for (const Run &run : runs)
        names << run.name;
    return names;
}

QList<Episode> Study::episodes() const
{
    QList<Episode> all;
    for (const System &system : systems)
        all << system.episodes;
    return all;
}

Result<Study> loadStudy(Database &database, const Selection &selection, const FilterChoices &choices,
                        bool withBaselines)
{
    Study study{selection};
    study.selection.runs.removeDuplicates();
    for (const auto &[repo, tasks] : choices.tasksOfRepo.asKeyValueRange()) {
        for (const QString &task : tasks)
            study.repoOfTask[task] = repo;
    }
    if (selection.showsPublished && !study.isFiltered())
        study.published = publishedSystems();
    DWB_TRY(database.atomically([&]() -> Result<void> {
        for (const QString &name : std::as_const(study.selection.runs)) {
            const Run run = DWB_TRY(runNamed(choices.runs, name));
            study.studiedRuns << DWB_TRY(loadStudiedRun(database, run, study));
        }
        if (withBaselines)
            return addConditionSets(database, study, choices.runs);
        study.systems = systemsOf(study.studiedRuns, selection.groupBy, true);
        arrange(study.systems, selection);
        matchGroups(study);
        return {};
    }));
    return study;
}

QStringList difficultyFilters(const FilterChoices &choices)
{
    QStringList groups;
    for (const QString &difficulty : choices.difficulties)
        groups << difficultyGroup(difficulty, Grouping::AsLabelled)
               << difficultyGroup(difficulty, Grouping::MergeHardest);
    groups.removeDuplicates();
    std::ranges::stable_sort(groups, isEasier);
    return groups;
}

Study studyOf(const QList<StudiedRun> &studiedRuns)
{
    return {.studiedRuns = studiedRuns,
            .systems = systemsOf(studiedRuns, GroupBy::Run, false),
            .locale = shownLocale()};
}

QString qualifiedModel(const QString &model, const QString &experiment)
{
    return withArgs("%1 (%2)", model, experiment);
}

QJsonObject behaviourOf(const QJsonValue &endpoint)
{
    QJsonObject behaviour;
    for (const char *key : {"model", "temperature", "max_output_tokens", "extra_body", "context_tokens"})
        behaviour[key] = endpoint[key];
    return behaviour;
}

} // namespace dwb
