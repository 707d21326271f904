#pragma once

#include "core/scan_answer.h"
#include "core/scan_tally.h"
#include "reading/transcript.h"

namespace dwb {

// How the window and the command line put scans and their answers into words.

QString describe(AnswerStatus status);
// The episodes, and the turns or questions, that lack an answer. It is empty if none does.
QStringList describeGaps(const Scan &scan, const ScanTally &tally);
QString describe(const Scan &scan, const ScanTally &tally);
// "Reply 2", "Step 14" or "Patch".
QString describe(const RecordPlace &place);
// "Turn 2" or "Turn 2, question 1". It is empty for a whole episode.
QString describe(const ScanItem &item);
// "Yes", "Wanted behaviour" or "3". It serves for an episode's level too.
QString titleOfAnswer(const QString &value);
// The same, or why it is missing.
QString titleOfAnswer(const ScanAnswer &answer);
// The place of its quotation, or else what it is about.
QString placeOfAnswer(const ScanAnswer &answer);
// Its quotation, or else the model's reasoning, or why it is missing.
QString evidenceOfAnswer(const ScanAnswer &answer);
// A dash if it is unknown.
QString describeYesOrNo(std::optional<bool> value);
// "Yes or no, per episode", and whether a pattern gives it.
QString describeFormOf(const Scan &scan);

// True or false, a category or a number. What is unknown is null.
QJsonValue jsonOfScanValue(const Scan &scan, const ScanValue &value);

// Marks the messages where the scans have found something. A step's mark is on the message that follows it.
void addScanMarks(QList<TranscriptEntry> &entries, const QList<ScanResult> &results);

} // namespace dwb
