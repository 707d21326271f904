#pragma once

#include "core/report.h"
#include "reading/breakdown.h"

namespace dwb {

// For each subgroup, the resolve rate of the episodes that match a query, beside that of the rest.
Report breakdownRateChart(const Breakdown &breakdown);
// For each subgroup, the share of its episodes that match.
Report breakdownShareChart(const Breakdown &breakdown);

} // namespace dwb
