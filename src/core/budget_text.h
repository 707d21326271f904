#pragma once

#include <QString>

namespace dwb {

// A budget is a number that somebody chose, so it keeps the digits that it has after the cents.
int decimalsOfBudget(double usd);
// "$50.00", "$0.015"
QString describeBudget(double usd);

} // namespace dwb
