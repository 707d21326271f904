#pragma once

#include "core/episode.h"
#include "core/stop_reason.h"

#include <QSet>

#include <functional>

namespace dwb {

// What a launch is to do: which stages, for which of an experiment's episodes.
struct Work
{
    enum class Errors { Included, Only, Skipped };

    bool plays = true;  // Agents and users are called.
    bool grades = true; // Patches are tested.
    bool scores = true; // The judge is called.

    Errors errors = Errors::Included;         // Of the episodes that have met an infrastructure error.
    std::optional<QSet<qint64>> onlyEpisodes; // A shard does only its own.

    bool regradesAll = false;    // Every graded episode gets a new verdict.
    QSet<qint64> importsToGrade; // These imported episodes get one.

    // The keys of the runs whose remaining episodes are to be skipped. A shard sees only some tasks, so it is
    // told this in place of applying the stopping rule. It is asked many times a second.
    std::function<QStringList()> unneededRuns;

    static Work grading() { return {.plays = false, .scores = false}; }
    static Work regrading() { return {.plays = false, .scores = false, .regradesAll = true}; }
    static Work scoring() { return {.plays = false, .grades = false}; }

    bool callsModels() const { return plays || scores; }
    Work with(Errors wanted) const;
    // Whether the episode is one of those meant. It may need no work all the same.
    bool covers(const Episode &episode) const;
    // The command of dwb that goes on with this work, without the experiment's name.
    QStringList resumeCommand() const;
};

} // namespace dwb
