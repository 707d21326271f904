#pragma once

#include "analysis/agreement.h"
#include "analysis/difficulty.h"
#include "analysis/realism.h"
#include "analysis/sides.h"
#include "core/chart.h"
#include "core/exhibit.h"
#include "core/judge.h"
#include "core/probe.h"
#include "core/scanner.h"
#include "core/style.h"
#include "labels/random_labels.h"
#include "reading/browsing.h"
#include "reports/comparing/published.h"
#include "store/run_history.h"

#include <QLocale>

namespace dwb {

// A run with those of its episodes that pass the filter.
struct StudiedRun
{
    Run run;
    QList<Episode> episodes;
    QString judgeName;
    QStringList graders;
    int countedMissing = 0; // They have no verdict, and are taken as unresolved.
    Judge judge;
    QMap<QString, Agreement> judgeAgainstPeople; // By scale.
    std::optional<double> knownFactShare; // What its share of the facts came to, as a mean over the ledgers.
};

// A run, or runs that are pooled.
struct System
{
    QString name;
    QString label;
    Style style;
    QList<Run> runs;
    QList<Episode> episodes;
    QMap<QString, QString> levels; // By factor of runs. Empty where its runs do not say, or differ.
    QString part;                  // If it is cut to some of its episodes, their levels.
    QString partTitle;
    QString plainLabel;        // If it is not empty, the warnings that scripts read call it so.
    bool isStopped = false;    // Or one of its baselines is, which then decides on its tasks.
    bool isSingledOut = false; // The figure gives it a label, a colour or a place of its own.
    bool hasOwnName = false;   // It says more than its level would.

    QString labelWithPart() const { return partTitle.isEmpty() ? label : label + ", " + partTitle; }
    ValuesByTask outcomes() const { return valuesOf(episodes, &Episode::resolved); }
    bool hasDialogues() const { return std::ranges::any_of(episodes, &Episode::hasWholeDialogue); }
    QStringList runNames() const;
    Side side(const Measure &measure) const { return sideOf(runs, episodes, measure); }
};

// A dialogue run beside the same model's runs under the other conditions. One that is lacking has no runs.
struct ConditionSet
{
    System dialogue;
    System fullIssue;
    System firstMessage;
    QStringList tasks; // All three have verdicts on these, and on no others.

    // That of the one that is least far.
    RunProgress progress() const
    {
        return progressOf(dialogue.episodes + fullIssue.episodes + firstMessage.episodes);
    }
};

// All that a figure or table is made from.
struct Study
{
    Selection selection;
    QList<StudiedRun> studiedRuns; // The chosen runs, and then any baselines that were not chosen.
    QList<Run> chosenRuns;         // With the baselines that no system needs.
    QList<System> systems;
    DisplayNames displayNames;
    QHash<QString, QStringList> levelsInWorkspace;
    QList<ConditionSet> conditionSets;
    QMap<QString, System> firstMessageOf; // By system, where that is wanted and there is one.
    QList<PublishedSystem> published;     // If they are wanted, and no filter is set.
    QHash<QString, QString> repoOfTask;
    RunHistories histories;         // If they are wanted.
    bool poolsUnevenly = false;     // The groups have different mixes of runs.
    qsizetype unmatched = 0;        // Graded episodes that a group has lost, since another lacks their like.
    QStringList leftOutCalibration; // The chosen runs of gold and empty, where only systems have a place.
    QStringList setAside;           // Tasks that have failed calibration.
    QSet<QString> unshared;         // Tasks that are left out since a chosen run lacks them.
    QLocale locale = QLocale::c();
    bool isForWindow = false; // There, tables say more than print has room for.
    QList<Scanner> scanners;  // The workspace's.
    RandomLabels labels;
    QList<StudiedRun> chosenBaselines; // Where the systems are only the dialogue runs.
    QList<ProbeKind> probeKinds;       // That any of the runs has had.
    // These are loaded only if they are wanted. The first two are by episode, and the third by run.
    QMap<qint64, Habits> habits;
    QHash<qint64, QList<TurnWorth>> turnWorths;
    QHash<qint64, QList<FactWorth>> factWorths;
    QList<Habits> referenceHabits;

    QList<Episode> episodes() const;
    // The factors of tasks, and the scans.
    QStringList episodeFactors() const;
    // Null if there is none.
    const Scanner *scannerNamed(const QString &name) const;
    // The first run of each system.
    QList<Run> leadingRuns() const;
    Grouping grouping() const
    {
        return selection.splitsHardest ? Grouping::AsLabelled : Grouping::MergeHardest;
    }
    bool isFiltered() const
    {
        return !(selection.difficulty + selection.repo + selection.tag).isEmpty() || !setAside.isEmpty()
               || !unshared.isEmpty();
    }
};

// What a kind of report needs besides the chosen runs.
struct StudyNeeds
{
    QList<Condition> baselines; // With any, the systems are the condition sets' dialogue runs.
    bool firstMessageOfEach = false;
    qsizetype leastSystems =
        0; // If there are so many without gold and empty, those are left out. Zero keeps them.
    bool histories = false;
    bool habits = false;
    bool worths = false;
};

Result<Study> loadStudy(Database &database, const Selection &selection, const FilterChoices &choices,
                        const StudyNeeds &needs = {});

// By factor. The oldest come first, so that a later run changes no colour.
QHash<QString, QStringList> levelsInWorkspaceOf(const FilterChoices &choices);

QList<Run> runsOf(const QList<StudiedRun> &studiedRuns);

// What Selection::difficulty can be, the easiest first.
QStringList difficultyFilters(const FilterChoices &choices);

// Of runs that are at hand, whole and ungrouped.
Study studyOf(const QList<StudiedRun> &studiedRuns);

} // namespace dwb
