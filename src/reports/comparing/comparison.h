#pragma once

#include "analysis/pairing.h"
#include "reports/comparing/measures.h"

namespace dwb {

// All pairs of the study's systems by one measure.
QList<Difference> compareSystems(const Study &study, const Measure &measure);

// One plain sentence, decided by the corrected p.
QString findingOf(const Study &study, const Measure &measure, const Difference &difference);
QJsonObject toJson(const Study &study, const Difference &difference);
// Of both systems, on the tasks where they differ, or else on all that they share.
QList<qint64> episodesBehind(const Study &study, const Measure &measure, const Difference &difference);
// Which test was used, for a caption.
QString testSentence(const QList<Difference> &differences);

} // namespace dwb
