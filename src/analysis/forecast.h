#pragma once

#include "core/episode.h"

namespace dwb {

// What a run has left to do, and the graded episodes of the same kind to go by.
struct Workload
{
    qsizetype remaining = 0;
    QList<Episode> precedents;
    bool isFree = false;
    qsizetype skipped = 0;
};

// A part is unknown unless every run with work left has a precedent for it.
struct Forecast
{
    qsizetype episodes = 0;
    qsizetype precedents = 0;
    std::optional<double> usd;
    std::optional<double> workerSeconds;
    qsizetype dialogues = 0; // That a judge is yet to score, if its time is counted.

    // An episode's own time ends with its verdict, and its worker then waits for the judge.
    void addJudging(qsizetype dialoguesToScore, std::optional<double> secondsEach);
    std::optional<double> seconds(int workers) const;
};

Forecast forecast(const QList<Workload> &runs);
// What their skipped episodes would have taken.
Forecast savingOf(QList<Workload> runs);
// Going by the run's own graded episodes.
Workload workloadOf(const QList<Episode> &episodes);

} // namespace dwb
