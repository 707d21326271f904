#pragma once

#include "core/dialogue.h"
#include "core/reply_features.h"

namespace dwb {

// How much a user writes like those of a reference, after OdysSim.

// The mean of each of replyFeatures() over the replies of one conversation. A count enters as log(1 + count),
// since one pasted log would otherwise outweigh all that people have typed.
using Habits = QList<double>;
// Absent if the user never replied. The first message does not count, since no simulator writes it.
std::optional<Habits> habitsIn(const Dialogue &dialogue);

// All of its matches go from 0 to 1.
struct Realism
{
    QList<double> means; // Over the conversations, with counts as counts again.
    QList<double> referenceMeans;
    QList<double> matches; // For each feature, twice the smaller mean over the sum of the two.
    EnumArray<FeatureGroup, double> groups;
    double score = 0; // The mean of the groups.
};

// Neither may be empty.
Realism realismOf(const QList<Habits> &conversations, const QList<Habits> &reference);
// What the reference scores against itself, as a mean over seeded draws of this many conversations against
// the rest. It draws at most half, and needs at least two.
Realism realismCeilingOf(const QList<Habits> &reference, qsizetype conversations);

} // namespace dwb
