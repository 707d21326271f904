#include "core/budget_text.h"

#include "base/language.h"

#include <cmath>

namespace dwb {

int decimalsOfBudget(double usd)
{
    constexpr int most = 6;
    // Less than a cent is written as a spend of that size is.
    int decimals = usd > 0 && usd < 0.01 ? 4 : 2;
    for (; decimals < most; ++decimals) {
        const double shifted = usd * std::pow(10, decimals);
        if (std::abs(shifted - std::round(shifted)) < 1e-6)
            break;
    }
    return decimals;
}

QString describeBudget(double usd)
{
    return '$' + shownLocale().toString(usd, 'f', decimalsOfBudget(usd));
}

} // namespace dwb
