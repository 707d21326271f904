#pragma once

#include "analysis/rates.h"
#include "core/verdict.h"

namespace dwb {

// How the window and the command line put values into words.

QString describe(Ending ending);
QString describe(Outcome outcome);
// A count for each test list, followed by its failures, each put into `failureLine` at %1. Empty if
// the tests gave no usable results.
QStringList describeTests(const Verdict &verdict, const QString &failureLine);
// "resolved", "running" and so on.
QString describeState(const Episode &episode);
// A dash if it is unknown.
QString describe(std::optional<int> count);
// "50% (24–76)", or a dash while nothing is graded.
QString describe(const Rate &rate);
// "$1.20", "≥ $1.20" if some calls are unknown, "unknown" if all are. Up to `callsUnderWay`
// unanswered calls are expected, and do not count as unknown.
QString describe(const Spend &spend, int callsUnderWay = 0);

// "40 s", "18 min", "5 h 10 min", "3 d 4 h".
QString describeDuration(double seconds);

} // namespace dwb
