#pragma once

#include "analysis/measures.h"
#include "analysis/rates.h"

namespace dwb {

// A measure over the episodes that a system's rate covers, so that the two can stand in one row.
struct Mean
{
    // A sum that is unknown is here as zero, which is the least that it can be. An unknown score is left out.
    ValuesByTask values;
    int episodes = 0;
    int unknown = 0;
    int partlyKnown = 0;
    bool isLowerBound = false;
    // Of a score or a scan's share that some episodes lack: the mean if those all got the lowest, and if they
    // got the highest.
    std::optional<Interval> bounds;
};

// The graded ones. Where nothing is graded there is no rate, and then it is all.
QList<Episode> coveredByRate(QList<Episode> episodes);

// It has no values if no episode knows the measure.
Mean meanOf(const Measure &measure, const QList<Episode> &episodes);

} // namespace dwb
