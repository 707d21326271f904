#pragma once

#include "analysis/correction.h"
#include "reports/comparing/study.h"

namespace dwb {

// Scans and the judge's scores, as people would have given them.

bool canBeCorrected(const Measure &measure);

// How many of the episodes have both a value and a label that can correct it, and in how many the two agree.
struct LabelCheck
{
    int labelled = 0;
    int agreeing = 0;
};

LabelCheck labelCheckOf(const Study &study, const QList<Episode> &episodes, const Measure &measure);

// Over the episodes that the plain mean covers, and those that a scan has read without giving an answer. Each
// run is corrected by its own labels, so it is absent if one of them has too few, or is scanned only in part.
std::optional<CorrectedMean> correctedMeanOf(const Study &study, const System &system,
                                             const Measure &measure);

// The episodes that were left unscanned may differ from the others, and no label speaks for them.
bool isScannedInPart(const System &system, const Measure &measure);

QString correctionSentence(const Study &study, const Measure &measure);

} // namespace dwb
