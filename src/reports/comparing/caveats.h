#pragma once

#include "reports/comparing/study.h"

namespace dwb {

// Each way in which the runs differ, other than by model, scaffold and condition, and which could move a
// figure.
QStringList caveatsOf(const Study &study, bool showsAxes = false);

} // namespace dwb
