#pragma once

#include "base/json_value.h"
#include "core/imported.h"

namespace dwb {

// Tools keep their verdicts under many names. Readers offer every field that looks like a result, so that the
// import can say which one it took and the user can choose another.

// True, full marks and words such as "yes" are resolved. False, lower marks and their words are not.
std::optional<Verdict> verdictOfScore(const Json &score);

// The fields whose names and values look like results. Those of inner objects have paths, such as
// "report.passed".
QJsonObject resultsIn(const JsonMap &record);

// Offers a record's fields, of which only one that plainly says "resolved" counts unasked.
void offerFields(ImportedEpisode &episode, const JsonMap &record);
// Offers values that are all known to be scores.
void offerScores(ImportedEpisode &episode, const JsonMap &scores);
// The only one, or else the one with the most telling name. Empty if there is none such.
QString usualAmongScores(const QJsonObject &scores);

// Takes the verdict from the chosen field if the episode has that, or else from the usual one. A field may be
// chosen by the last part of its path. Returns the field that was taken, if any.
QString takeVerdict(ImportedEpisode &episode, const QString &chosen);

} // namespace dwb
