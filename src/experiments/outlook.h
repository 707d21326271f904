#pragma once

#include "analysis/forecast.h"
#include "store/experiments.h"

namespace dwb {

// What can be said of a plan before it runs.
struct Outlook
{
    Forecast forecast;
    bool isFree = false;         // It calls no model that charges.
    bool leavesJudgeOut = false; // It has a judge that charges, and some earlier episodes had none.
    // The share of all its episodes that will be done when the budget pauses it, if that is forecast.
    std::optional<double> pausesAt;
};

Result<Outlook> outlookOf(Database &database, const Plan &plan);

// The least difference in resolve rate between two runs that one comparison on this many tasks has an 80%
// chance to find, without repeats. Absent if the tasks are too few for any.
std::optional<double> detectableInAdvance(qsizetype tasks, Stop stop);

} // namespace dwb
