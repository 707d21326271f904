#pragma once

#include "analysis/gains.h"
#include "reports/comparing/measures.h"

namespace dwb {

// The study's systems, compared by one measure.
struct SystemComparison
{
    Measure measure;
    QList<Difference> differences;
    QList<GainDifference> gains; // Only for a contrast, or for pairs that are split by a factor of the tasks.

    bool hasEstimates() const;
};

// Where the contrast is one of a scan, each system becomes two: its episodes with either answer.
void splitForContrast(Study &study);
// Those of the selection's contrast, or else all.
Result<QList<Pair>> plannedPairsOf(const Study &study);

// Testing every two differences against each other takes longer than testing the pairs.
enum class Gains { Tested, LeftOut };

// Each pair is split, or labelled, as the selection's `by` says. All are corrected as one family.
SystemComparison compareSystems(const Study &study, const QList<Pair> &pairs, const Measure &measure,
                                Gains gains = Gains::Tested);

// The selection's measure, or else the rate and the scales.
Result<QList<SystemComparison>> chosenComparisons(const Study &study);

bool splitsTasks(const Study &study);

QJsonObject toJson(const Study &study, const Difference &difference);
QJsonObject toJson(const Study &study, const GainDifference &gain);

// Of both systems, on the tasks where they differ, or else on all that they share.
QList<qint64> episodesBehind(const Study &study, const Difference &difference);

} // namespace dwb
