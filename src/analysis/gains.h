#pragma once

#include "analysis/pairing.h"

namespace dwb {

// Whether one difference exceeds another, such as two models' gains from dialogue.
struct GainDifference
{
    Difference first;
    Difference second;
    bool isPaired = false; // The two are compared on the tasks that they share. Otherwise they share none.
    int tasks = 0;
    Estimate estimate; // first − second
    // Absent if a run is unfinished or was stopped. The interval then decides, since it allows for looking.
    std::optional<double> p;
    std::optional<double> holmP;

    bool isSignificant() const;
};

inline constexpr qsizetype fewestTasksOfGain = 5;

// Corrected as one family. Those that have too few tasks are left out.
QList<GainDifference> compareGains(const QList<std::pair<Difference, Difference>> &gains,
                                   const Measure &measure);

} // namespace dwb
