#pragma once

#include "analysis/word_changes.h"
#include "formats/documents/markdown.h"

namespace dwb {

// Where the sentences that questionsIn() counts stand in a message, as it is written.
QList<TextRange> questionPlacesIn(const QString &message);

// For each of the message's paragraphs, the parts of its text that show those sentences.
QList<QList<TextRange>> questionPlacesIn(const QString &message, const RichText &paragraphs);

// Each question that the rule counts. A sentence that asks two things is listed twice.
QStringList questionTextsIn(const QString &message);

} // namespace dwb
