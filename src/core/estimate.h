#pragma once

#include <utility>

namespace dwb {

using Interval = std::pair<double, double>;

// A value with its 95% interval. Shares go from 0 to 1.
struct Estimate
{
    double value = 0;
    double low = 0;
    double high = 0;

    // An interval of no width means that the tasks agree or are too few, and not certainty. It is never
    // shown.
    bool hasInterval() const { return high - low > 1e-12; }

    bool operator==(const Estimate &) const = default;
};

} // namespace dwb
