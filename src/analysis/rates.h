#pragma once

#include "core/episode.h"

namespace dwb {

// A share from 0 to 1 with its 95% interval.
struct Estimate
{
    double value = 0;
    double low = 0;
    double high = 0;

    bool operator==(const Estimate &) const = default;
};

struct Rate
{
    int graded = 0; // Episodes.
    int resolved = 0;
    std::optional<Estimate> estimate; // Absent until something is graded.

    bool operator==(const Rate &) const = default;
};

Estimate wilson(int successes, int trials);

// The task is the unit: its repeats are averaged first. The interval is Wilson's while no task has
// two graded episodes, and then a percentile bootstrap over tasks.
Rate resolveRate(const QList<Episode> &episodes);

} // namespace dwb
