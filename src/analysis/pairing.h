#pragma once

#include "analysis/contrasts.h"
#include "analysis/sides.h"

namespace dwb {

enum class PairTest {
    McNemar,
    SignFlip,
    Redeal, // A sign-flip test in which tasks with unequal tries have their values dealt out anew.
    Fisher, // These two are for forks of one task, whose episodes are not paired.
    ForkPermutation,
    Anytime,          // A run is unfinished, or was stopped.
    AnytimeThenExact, // The runs could have been stopped, and went to their end.
    Unpaired,         // The two are different tasks of one system, as a scan has sorted them.
};

template <>
struct Names<PairTest>
{
    static constexpr std::array all{"mcnemar",          "sign-flip", "permutation",        "fisher",
                                    "fork-permutation", "anytime",   "anytime-then-exact", "unpaired"};
};

// How one measure differs between two systems, a and b, on the tasks where both have it.
struct Difference
{
    qsizetype a = 0;
    qsizetype b = 0;
    QString level; // Of the factor that a contrast is split or labelled by.
    PairTest test = PairTest::McNemar;
    RunProgress progress = RunProgress::Complete; // Of the one that is less far.

    QStringList tasks;
    QList<double> ofTasks; // The difference on each.
    QStringList onlyA;     // Tasks on which a has the higher value, sorted by id.
    QStringList onlyB;
    bool leavesTasksOut = false;                // One of the two has a value for a task that is not compared.
    int unknownTasks = 0;                       // Both have graded them, but one lacks the measure.
    std::optional<std::pair<int, int>> replays; // The episodes of each, if they are not paired.

    // a − b. Without a task to compare on, there is none of these.
    std::optional<Estimate> estimate;
    std::optional<std::pair<double, double>> means; // Of a and b, on these tasks.
    std::optional<double> p;
    std::optional<double> holmP;
    // The least true difference that has an 80% chance to be found at the strictest of Holm's levels. Absent
    // if none has.
    std::optional<double> detectable;

    bool isSignificant() const { return holmP && *holmP < significanceLevel; }
    bool isInterim() const { return progress == RunProgress::Unfinished; }
    // The interval is widened where tasks are few, so it can reach zero although the exact test decides.
    bool isOfOpenSize() const
    {
        return isSignificant() && estimate && estimate->hasInterval() && estimate->low <= 0
               && estimate->high >= 0;
    }
    // The same pair as b − a.
    Difference reversed() const;
};

// The pairs of these sides, corrected as one family.
QList<Difference> comparePairs(const QList<Side> &sides, const QList<Pair> &pairs, const Measure &measure);
Difference comparePair(const Side &a, const Side &b, const Measure &measure);

// For groups that are different tasks, with Newcombe's interval. It is absent if either is empty.
std::optional<Estimate> unpairedDifference(const ValuesByTask &a, const ValuesByTask &b, bool isShare);
// The pairs of such groups, corrected as one family.
QList<Difference> compareUnpaired(const QList<ValuesByTask> &groups, const QList<Pair> &pairs, bool isShare);

// The mean of differences that lie within ±range, and its standard error, by Agresti and Min. They add half a
// task to each of the four outcomes, so that the error does not vanish where few tasks differ.
struct PaddedMean
{
    double centre = 0;
    double error = 0;
};
PaddedMean paddedMeanOf(const QList<double> &differences, double range);

double mcNemarP(int onlyA, int onlyB);
double fisherP(int successesA, int trialsA, int successesB, int trialsB);
QList<double> holm(const QList<double> &pValues);

} // namespace dwb
