#pragma once

#include "core/estimate.h"

#include <QList>
#include <optional>

namespace dwb {

// The test that holds however often one looks. It bets on the differences one by one, and the evidence
// against a mean is the most that the bets have multiplied the stake by so far. If that mean is the true one,
// the evidence ever reaches K with a chance of at most 1/K.
//
// The differences lie between −1 and 1, and their order was fixed before any of them was known.

enum class Lean { Neither, Above, Below };

// Whether the mean has been shown to lie above or below `mean`, in a family of so many comparisons.
Lean anytimeLean(const QList<double> &differences, double mean, qsizetype family);

// After how many differences their mean was first shown to differ from zero.
std::optional<qsizetype> tasksToDecision(const QList<double> &differences, qsizetype family);

// Against a mean of zero. Half of the level is kept for the exact test, in case the tasks run out, so this
// p is twice what the bets alone would give.
double anytimeP(const QList<double> &differences);

// Every mean that has not been ruled out.
Interval anytimeInterval(const QList<double> &differences, qsizetype family);

// For differences without a bound, such as costs. Each is divided by the largest so far, which depends on no
// sign. So the test holds as the sign-flip test does: if each sign is as likely as the other.
QList<double> scaledToLargestSoFar(const QList<double> &differences);
// Every shift of such differences that has not been ruled out. Absent until both ends are known.
std::optional<Interval> anytimeIntervalOfUnbounded(const QList<double> &differences, qsizetype family);

} // namespace dwb
