#pragma once

#include "reports/comparing/comparison.h"

namespace dwb {

// Comparisons in words.

// One plain sentence, decided by the corrected p.
QString findingOf(const Study &study, const Measure &measure, const Difference &difference);
QString findingOf(const Study &study, const Measure &measure, const GainDifference &gain);

// One for each difference, and then what is known of the gains. Many that cannot be told apart get one
// sentence together.
QStringList findingsOf(const Study &study, const SystemComparison &comparison);

// Which intervals, tests and corrections were used, for a caption.
QStringList methodSentences(const Study &study, const SystemComparison &comparison);
QStringList methodSentences(const Study &study, const QList<SystemComparison> &comparisons);

} // namespace dwb
