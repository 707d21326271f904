#pragma once

#include "reports/comparing/comparison.h"
#include "reports/kinds.h"

namespace dwb {

// What the chart and the tables of paired differences share.

// The two sides of a pair. Those of a contrast are its levels, and what they share is said once.
struct PairNames
{
    QString a;
    QString b;
    QString shared;
};

PairNames pairNamesOf(const Study &study, const Difference &difference);

// How one difference is drawn: `system` less `base`, in a row under a heading.
struct PairPlacement
{
    qsizetype system = 0;
    qsizetype base = 0;
    QString heading;
    QString label;
};

PairPlacement placementOf(const Study &study, const Difference &difference);

// Adds a remark to the text if the difference is interim, or is of a run that stopped early.
QString withProgress(const QString &text, const Difference &difference);
// It keeps the names of this difference's macros apart from those of the same pair in another measure or
// level.
QString macroSuffixOf(const Study &study, const Measure &measure, const Difference &difference);
// The rates of these episodes are not the runs' own, so their name must say how they were picked.
QString nameOfEpisodesBehind(const Study &study, const Difference &difference);

void noteMissingPairs(Report &report, const Study &study, bool hasPairs);
Report refusedComparison(const Error &error);

} // namespace dwb
