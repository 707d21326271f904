#pragma once

#include "core/event.h"
#include "core/verdict.h"

#include <QMap>

namespace dwb {

// Where two sources speak of the same thing, the earlier kind is believed. A task's log folder and the
// predictions come first because they hold the patch that was graded.
enum class SourceKind { TaskLog, Predictions, Report, Plain, Trajectory, Listing, Failures };

template <>
struct Names<SourceKind>
{
    static constexpr std::array all{"task-log",   "predictions", "report",  "plain",
                                    "trajectory", "listing",     "failures"};
};

// A file, or a folder of like files, as far as it speaks of one run. Empty means unknown.
struct Source
{
    SourceKind kind = SourceKind::Plain;
    QString format; // Such as "mini-swe-agent".
    QString label;  // What to call its run.
    QString place;  // Its path. A workspace keeps only hashes of this and the next.
    QString folder; // Where the run's other files are likely to be.
    QString alias;  // A name that the run's other files may bear, wherever they are.
    QString model;
    QString agent;
    QString condition;
    std::optional<bool> openWeights;
    bool omitsFailures = false; // Every task of the suite that it does not list is unresolved.
    int suiteSize = 0;
    bool isOneFile = false;

    bool operator==(const Source &) const = default;
};

// What one source says of one episode.
struct ImportedEpisode
{
    QString taskId;
    std::optional<int> repeat;
    QString trial; // Tells repeats apart where they have no numbers.
    QString difficulty;
    QList<Event> events;
    std::optional<QString> patch;
    std::optional<Verdict> verdict;
    std::optional<Ending> ending;
    QString problem;
    bool isError = false; // The problem is not the agent's doing.
    std::optional<int> steps;
    std::optional<int> turns;
    std::optional<int> userReplies;
    std::optional<double> costUsd;
    std::optional<double> userCostUsd;
    std::optional<double> seconds;
    QMap<QString, double> scales;
};

// The grader of every verdict that came from a file.
inline constexpr QLatin1String importedGrader("imported");

inline Verdict importedVerdict(Outcome outcome)
{
    return {.outcome = outcome, .grader = importedGrader};
}

inline Verdict importedVerdict(bool resolved)
{
    return importedVerdict(resolved ? Outcome::Resolved : Outcome::Unresolved);
}

} // namespace dwb
