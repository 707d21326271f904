#pragma once

#include "analysis/pairing.h"

namespace dwb {

// Who resolves most, in terms that stay true however often one looks.

// A run's rate with an interval that suits its progress: the usual one once it is complete, and before that
// one that holds at every look. Absent until something is graded.
std::optional<Estimate> rateAtAnyTime(const Run &run, const QList<Episode> &episodes, const Rate &rate);

// One run against each of the others. Every pair of runs counts in the correction, as in the stopping rule,
// since the leader was picked by looking at them all.
struct Lead
{
    qsizetype leader = 0;
    int level = 0;                         // Others with the same rate.
    int others = 0;                        // All but the leader.
    int shownBehind = 0;                   // Those that it is shown to be ahead of.
    bool isInterim = false;                // A pair that is not decided has verdicts to come.
    bool isClose = false;                  // A finished pair is not told apart, even before the correction.
    std::optional<Difference> only;        // Leader − other, if there are just two.
    std::optional<qsizetype> decidedAfter; // Tasks, if every pair was decided by looking early.
};

// The rates are those of the sides. Absent unless two of them are known.
std::optional<Lead> leadAmong(const QList<Side> &sides, const QList<std::optional<double>> &rates);

// How the pairs of a contrast stand, by the stopping rule's test.
struct ContrastStanding
{
    int pairs = 0;
    int aAhead = 0;
    int bAhead = 0;
    bool isInterim = false;
    std::optional<Difference> only; // If it has just one pair.
};

// `family` is all pairs that the experiment has planned to compare, and holds `pairs`.
ContrastStanding standingOf(const QList<Side> &sides, const QList<Pair> &pairs, const QList<Pair> &family);

} // namespace dwb
