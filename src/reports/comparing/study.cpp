#include "reports/comparing/study.h"

#include "analysis/contrasts.h"
#include "base/language.h"
#include "core/model_identity.h"
#include "reading/factor_names.h"
#include "reading/run_labels.h"
#include "reports/comparing/baselines.h"
#include "reports/comparing/further_data.h"
#include "reports/comparing/matching.h"
#include "reports/comparing/studied_runs.h"
#include "store/scans.h"

namespace dwb {
namespace {

QString groupOf(const Run &run, const QString &model, GroupBy groupBy)
{
    QString group;
    if (groupBy == GroupBy::Scaffold || (groupBy != GroupBy::Run && run.calibrates()))
        group = run.agent;
    else if (groupBy == GroupBy::Condition)
        group = run.condition;
    else if (groupBy == GroupBy::Model)
        group = model;
    // Runs that do not say what they are have nothing in common, and a fork stays out of all rates but its
    // own.
    return group.isEmpty() || run.isFork() ? run.name : group;
}

void addLevels(QList<System> &systems)
{
    QList<QList<Run>> pools;
    for (const System &system : std::as_const(systems))
        pools << system.runs;
    for (const QString &factor : runFactors()) {
        for (qsizetype index = 0; const QString &level : levelsOf(factor, pools))
            systems[index++].levels[factor] = level;
    }
}

QList<System> systemsOf(const QList<StudiedRun> &studiedRuns, GroupBy groupBy, bool alwaysWithModel)
{
    const QList<Run> runs = runsOf(studiedRuns);
    const QStringList labels = runLabels(runs, alwaysWithModel);
    const QStringList models = modelNames(runs);
    QList<System> systems;
    QList<Run> leaders;
    for (qsizetype index = 0; const StudiedRun &studiedRun : studiedRuns) {
        const QString name = groupOf(studiedRun.run, models[index], groupBy);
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
    addLevels(systems);
    return systems;
}

void orderAndLabel(QList<System> &systems, const Selection &selection)
{
    for (System &system : systems)
        system.label = selection.labels.value(system.name, system.label);
    std::ranges::stable_sort(systems, {}, [&](const System &system) {
        return static_cast<size_t>(selection.order.indexOf(system.name));
    });
}

Result<void> addChosenRuns(Database &database, Study &study, const QList<Run> &all, qsizetype leastSystems)
{
    QList<Run> chosen;
    for (const QString &name : std::as_const(study.selection.runs))
        chosen << DWB_TRY(runNamed(all, name));
    study.chosenRuns = chosen;
    if (study.selection.setsAsideBroken)
        study.setAside = DWB_TRY(brokenTasksOf(database, chosen));

    const QList<Run> kept = leastSystems > 0 ? withoutCalibration(chosen, leastSystems) : chosen;
    if (study.selection.keepsSharedTasks)
        study.unshared = DWB_TRY(unsharedTasksOf(database, kept));
    for (const Run &run : std::as_const(chosen)) {
        if (run.calibrates() && !kept.contains(run))
            study.leftOutCalibration << run.agent;
        else
            study.studiedRuns << DWB_TRY(loadStudiedRun(database, run, study));
    }
    study.leftOutCalibration.removeDuplicates();
    return {};
}

Result<void> addConditionSets(Database &database, Study &study, const QList<Run> &all,
                              const QList<Condition> &conditions)
{
    study.chosenBaselines = study.studiedRuns;
    study.chosenBaselines.removeIf(
        [](const StudiedRun &studied) { return studied.run.isUnder(Condition::Dialogue); });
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
    orderAndLabel(study.systems, study.selection);
    for (const System &system : std::as_const(study.systems))
        study.conditionSets << DWB_TRY(loadConditionSet(database, study, system, conditions, all));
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

QStringList Study::episodeFactors() const
{
    QStringList factors = taskFactors();
    for (const Scanner &scanner : scanners)
        factors << scanner.scan.name;
    return factors;
}

const Scanner *Study::scannerNamed(const QString &name) const
{
    const auto found =
        std::ranges::find_if(scanners, [&](const Scanner &scanner) { return scanner.scan.name == name; });
    return found == scanners.end() ? nullptr : &*found;
}

QList<Run> Study::leadingRuns() const
{
    QList<Run> runs;
    for (const System &system : systems)
        runs << system.runs.first();
    return runs;
}

Result<Study> loadStudy(Database &database, const Selection &selection, const FilterChoices &choices,
                        const StudyNeeds &needs)
{
    Study study{selection};
    study.selection.runs.removeDuplicates();
    study.displayNames = choices.displayNames;
    study.levelsInWorkspace = levelsInWorkspaceOf(choices);
    for (const auto &[repo, tasks] : choices.tasksOfRepo.asKeyValueRange()) {
        for (const QString &task : tasks)
            study.repoOfTask[task] = repo;
    }

    DWB_TRY(database.atomically([&]() -> Result<void> {
        DWB_TRY(addChosenRuns(database, study, choices.runs, needs.leastSystems));
        study.scanners = DWB_TRY(listCurrentScanners(database));
        study.labels = DWB_TRY(loadRandomLabels(database, runsOf(study.studiedRuns)));
        if (needs.histories)
            study.histories = DWB_TRY(loadRunHistories(database, runsOf(study.studiedRuns)));
        DWB_TRY(addProbeKinds(database, study));
        if (needs.worths)
            DWB_TRY(addWorths(database, study));
        if (needs.habits)
            DWB_TRY(addHabits(database, study, choices.runs));
        if (!needs.baselines.isEmpty())
            return addConditionSets(database, study, choices.runs, needs.baselines);
        study.systems = systemsOf(study.studiedRuns, selection.groupBy, true);
        orderAndLabel(study.systems, selection);
        matchGroups(study);
        return needs.firstMessageOfEach ? addFirstMessageRuns(database, study, choices.runs) : Result<void>();
    }));
    for (qsizetype index = 0; index < study.systems.size(); ++index) {
        System &system = study.systems[index];
        system.isStopped = progressOf(system.episodes) == RunProgress::Stopped
                           || study.conditionSets.value(index).progress() == RunProgress::Stopped;
    }
    if (selection.showsPublished && !study.isFiltered())
        study.published = publishedSystems();
    return study;
}

QHash<QString, QStringList> levelsInWorkspaceOf(const FilterChoices &choices)
{
    QList<Run> runs = withoutCalibration(choices.runs, 0);
    std::ranges::sort(runs, {}, &Run::place);
    QHash<QString, QStringList> levels{{repoFactor, choices.tasksOfRepo.keys()}};
    for (const QString &factor : runFactors())
        levels[factor] = levelsAmong(factor, runs);
    return levels;
}

QList<Run> runsOf(const QList<StudiedRun> &studiedRuns)
{
    QList<Run> runs;
    for (const StudiedRun &studiedRun : studiedRuns)
        runs << studiedRun.run;
    return runs;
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

} // namespace dwb
