#pragma once

#include "reports/comparing/study.h"

namespace dwb {

// What a caption must say of the scans that a figure or table rests on.

// Who has answered the measure's scan, whether people have checked it, and which episodes lack an answer. It
// is empty for a measure that no scan gives.
QStringList scanMeasureSentences(const Study &study, const Measure &measure, bool isCorrected = false);
// The same for those of the factors that are scans.
QStringList scanFactorSentences(const Study &study, const QStringList &factors);

// "model", or "answer to “Asked first”", since a scan's title need not be a noun.
QString factorInSentence(const QString &factor, const QString &title);

} // namespace dwb
