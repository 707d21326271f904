#pragma once

#include "core/episode.h"

namespace dwb {

enum class VerdictFilter { Any, Resolved, Unresolved, None, OnlyHere, OnlyBeside };
enum class QuestionFilter { Any, None, Some, Dump, Dropped };
enum class ScoreFilter { Any, None, SimulatorFault };

// Passes the episodes whose value of a measure, rounded, is this one.
struct MeasureFilter
{
    QString key;
    int value = 0;

    bool operator==(const MeasureFilter &) const = default;
};

// Which episodes of a workspace are wanted. What is zero or unset lets all pass.
struct EpisodeFilter
{
    qint64 runId = 0;
    // The run that OnlyHere and OnlyBeside compare with, on the same task and repeat. An episode without a
    // verdict is neither resolved nor unresolved.
    qint64 besideRunId = 0;
    VerdictFilter verdict = VerdictFilter::Any;
    std::optional<Ending> ending;
    std::optional<QString> difficulty;
    QString repo;
    QuestionFilter questions = QuestionFilter::Any;
    ScoreFilter scores = ScoreFilter::Any;
    std::optional<MeasureFilter> measure;
    QString tag;
    QList<qint64> episodeIds; // Those behind a mark of a chart,
    QString mark;             // and what it says.

    bool operator==(const EpisodeFilter &) const = default;
};

struct EpisodeOrder
{
    // A measure's key, or task, run, ending, difficulty or tags. Without one, the latest experiment is first.
    QString key;
    bool descends = false;

    bool operator==(const EpisodeOrder &) const = default;
};

} // namespace dwb
