#include "analysis/detectable.h"

#include "analysis/distributions.h"

#include <algorithm>
#include <cmath>

namespace dwb {

std::optional<double> detectableDifference(qsizetype tasks, double sumOfSquares, double range, double level)
{
    constexpr double chanceToFind = 0.8;
    const auto count = static_cast<double>(tasks);
    const double needed = normalQuantile(1 - level / 2) + normalQuantile(chanceToFind);
    const double usual = needed * std::sqrt(sumOfSquares) / count;
    // Even if one side never does better, the exact test needs this many tasks to differ, and chance must
    // supply them.
    const double fewest = std::ceil(1 - std::log2(level));
    const double least = std::max(usual, (fewest + normalQuantile(chanceToFind) * std::sqrt(fewest)) / count);
    return least <= range ? std::optional(least) : std::nullopt;
}

} // namespace dwb
