#pragma once

#include "core/report.h"
#include "reports/comparing/study.h"
#include "store/run_history.h"

namespace dwb {

// Rows × columns of factors, with the best in bold and marks for significance.
Report factorsTable(const Study &study);

// How the runs were made. What they share is said once, and what differs is said by level.
Report reproducibilityTable(const Study &study, const RunHistories &histories);

// With only the columns of numbers that the selection's shape names, in that order. A table that has made
// its own offer stays as it is.
Report withChosenColumns(Report report, const Study &study);

} // namespace dwb
