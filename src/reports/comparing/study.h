#pragma once

#include "analysis/difficulty.h"
#include "core/exhibit.h"
#include "core/style.h"
#include "reading/browsing.h"
#include "reports/comparing/published.h"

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
};

// A run, or runs that are pooled.
struct System
{
    QString name;
    QString label;
    Style style;
    QList<Run> runs;
    QList<Episode> episodes;

    ValuesByTask outcomes() const { return valuesOf(episodes, &Episode::resolved); }
    QStringList runNames() const;
};

// A dialogue run beside the same model's runs under the other conditions. One that is lacking has no runs.
struct ConditionSet
{
    System dialogue;
    System fullIssue;
    System firstMessage;
    qsizetype sharedTasks = 0; // If they have been cut to those.
};

// All that a figure or table is made from.
struct Study
{
    Selection selection;
    QList<StudiedRun> studiedRuns; // The chosen runs, and then any baselines that were not chosen.
    QList<System> systems;
    QList<ConditionSet> conditionSets;
    QList<PublishedSystem> published; // If they are wanted, and no filter is set.
    QHash<QString, QString> repoOfTask;
    bool poolsUnevenly = false; // The groups have different mixes of runs.
    qsizetype unmatched = 0;    // Graded episodes that a group has lost, since another lacks their like.
    QLocale locale = QLocale::c();

    QList<Episode> episodes() const;
    Grouping grouping() const
    {
        return selection.splitsHardest ? Grouping::AsLabelled : Grouping::MergeHardest;
    }
    bool isFiltered() const { return !(selection.difficulty + selection.repo + selection.tag).isEmpty(); }
};

// With baselines, the systems are the condition sets' dialogue runs.
Result<Study> loadStudy(Database &database, const Selection &selection, const FilterChoices &choices,
                        bool withBaselines = false);

// What Selection::difficulty can be, the easiest first.
QStringList difficultyFilters(const FilterChoices &choices);

// Of runs that are at hand, whole and ungrouped.
Study studyOf(const QList<StudiedRun> &studiedRuns);

// The group of a model whose name another experiment has given to a different one.
QString qualifiedModel(const QString &model, const QString &experiment);

// What decides how a model answers, of an endpoint in a run's provenance.
QJsonObject behaviourOf(const QJsonValue &endpoint);

} // namespace dwb
