#pragma once

#include "store/experiments.h"

namespace dwb {

// Those of the plan's tasks that some experiment on the same suite has found unfit to measure with.
Result<QStringList> failedCalibration(Database &database, const Plan &plan);

// Empty for no tasks.
QString describeFailedCalibration(const QStringList &taskIds);

} // namespace dwb
