#pragma once

#include "analysis/measures.h"
#include "analysis/rates.h"
#include "core/experiment.h"

#include <QSet>

namespace dwb {

enum class RunProgress {
    Complete,
    Stopped,    // The stopping rule has skipped what was left.
    Unfinished, // Verdicts are still to come.
};

RunProgress progressOf(const QList<Episode> &episodes);

// Decides where a task comes in a seeded order. A task has the same in every run, shard and workspace.
quint64 placeInOrder(qint64 seed, const QString &taskId);

// One of the two systems of a comparison: its values of one measure, and how they came to be.
struct Side
{
    ValuesByTask values;
    QMap<QString, double> means; // Those of `values`.
    RunProgress progress = RunProgress::Complete;
    bool hadStopRule = false;
    qint64 latestRunId = 0;
    QSet<QString> tasks;   // All that it was to run.
    QSet<QString> awaited; // Those whose value is not final.
    QSet<QString> unknown; // Those that are graded, and lack the measure.
    QSet<QString> failed;  // Those that lack it since they have met an error.
    QStringList order;     // In which its tasks run. It is there only if mayHaveBeenWatched().

    bool mayHaveBeenWatched() const { return progress != RunProgress::Complete || hadStopRule; }
};

Side sideOf(ValuesByTask values);
Side sideOf(const QList<Run> &runs, const QList<Episode> &episodes, const Measure &measure);

// The tasks on which the two are compared. If either may have been watched, those are in the order in which
// they run, and end before the first that is awaited. Quick tasks finish first, and are no fair sample.
QStringList comparedTasks(const Side &a, const Side &b);

// a − b on each of the tasks.
QList<double> differencesOn(const QStringList &tasks, const Side &a, const Side &b);

} // namespace dwb
