#pragma once

#include "reports/comparing/measures.h"

namespace dwb {

// Sentences for captions. One that has nothing to say is empty.

QString intervalSentence(const Study &study);
// Who has counted the questions, and whether that can be trusted.
QString counterSentence(const Study &study, Counter counter);
// Who has scored how many dialogues, and how that judge has been checked.
QString scoreSentence(const Study &study, const QList<int> &counts, bool withIntervals = true);
QString judgeSentence(const Study &study);
// For the systems whose mean of the measure is partly unknown.
QString boundSentence(const Study &study, const Measure &measure, const QString &title = {});
// "naturalness and coherence"
QString scalesPhrase(const Study &study);
QString publishedSentence(bool areAlone = false);

// The levels that a chart does not name, since all its systems have them.
QString sharedLevelsSentence(const Study &study);
// How many episodes each run has graded.
QString gradedSentence(const Study &study);
// The episodes without a verdict, and what has become of them.
QStringList missingSentences(const Study &study);
// The filter, the grouping, and all else that has left episodes out.
QStringList selectionSentences(const Study &study);

} // namespace dwb
