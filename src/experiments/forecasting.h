#pragma once

#include "analysis/forecast.h"
#include "store/experiments.h"

namespace dwb {

// For the plan's episodes that have no verdict. It goes by this workspace's graded episodes with the same
// suite, model, prices, scaffold, condition, simulator and step limit.
Result<Forecast> forecastPlan(Database &database, const Plan &plan);
// What that goes by, for each of the plan's runs.
Result<QList<Workload>> workloadsOf(Database &database, const Plan &plan);

// One or two sentences, which say so if a part cannot be forecast.
QString describe(const Forecast &forecast, int workers);
// It is empty unless what is spent and what is forecast would pass the plan's budget.
Result<QString> budgetWarning(Database &database, const Plan &plan, const Forecast &forecast);

} // namespace dwb
