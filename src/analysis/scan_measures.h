#pragma once

#include "analysis/measures.h"

namespace dwb {

// A scan of yes or no is a share, and one of numbers a mean. One of categories is a share for each, with the
// key NAME.CATEGORY.
QList<Measure> measuresOfScans(const QList<Scan> &scans);

// In SQL, what a row of episodes has under such a key. For the name of a scan of categories, it is the level.
QString sqlOfScanValue(const QString &key);
// The same for any column of the view `scan_values`.
QString sqlOfScanColumn(const QString &name, const QString &expression);

// The episode's level of the scan as a factor, which may be "unknown".
QString levelOfScan(const Episode &episode, const QString &name);

// The scan's own answers come first, in its order or by their size.
void sortAnswers(const Scan &scan, QStringList &levels);

} // namespace dwb
