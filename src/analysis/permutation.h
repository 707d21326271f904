#pragma once

#include <QList>

namespace dwb {

// Permutation tests. Every p is two-sided, and whatever is drawn at random is seeded.

// The differences that one task could have shown with equal chance if the two systems were the same. The one
// that it did show comes first.
using Outcomes = QList<double>;

// For a task on which both systems have had the same tries.
Outcomes signsOf(double difference);

// For one on which they have not. The mean of one try and the mean of ten are not equally spread, so their
// difference is not symmetric. The values are dealt out anew instead. b's weights are negative.
Outcomes redealsOf(QList<double> values, const QList<double> &weights, quint64 seed);

// The chance that the sum over all tasks lies as far out as it does.
double permutationP(const QList<Outcomes> &tasks);
double signFlipP(const QList<double> &differences);

// For the means of two independent samples. It is exact unless there are over 20,000 ways to split them.
double twoSampleP(const QList<double> &a, const QList<double> &b);

// std::shuffle differs from one standard library to the next.
template <typename Items, typename Engine>
void shuffleAlike(Items &items, Engine &random)
{
    for (auto left = static_cast<quint64>(items.size()); left > 1; --left)
        std::iter_swap(items.begin() + static_cast<qsizetype>(left - 1),
                       items.begin() + static_cast<qsizetype>(random() % left));
}

} // namespace dwb
