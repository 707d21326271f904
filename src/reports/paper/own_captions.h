#pragma once

#include "core/exhibit.h"
#include "formats/documents/latex_macros.h"

namespace dwb {

// A user's own caption is plain text, in which {KEY} stands for one of the exhibit's numbers, and {method}
// for the generated sentences after the first. Each `draft` here is a report with its generated caption.

inline constexpr QLatin1String methodMark("{method}");

// A caption's sentences, by what they are for.
struct CaptionParts
{
    QString subject;
    QStringList method;
    QStringList caveats;
};

CaptionParts partsOfCaption(const Report &draft);
// The generated caption, as a user would write it.
QString usualCaption(const Report &draft);
// The same caption within a combined figure, where its keys start with its letter.
QString withKeysUnder(const QString &letter, const QString &caption);
// Their keys are those of the macros without the exhibit's name, so that it can be renamed.
QList<Quotable> captionNumbers(const Exhibit &exhibit, const Report &draft);

// The draft with the exhibit's own caption, if it has one, and then the caveats. An unknown key is an error.
Result<Report> withOwnCaption(const Exhibit &exhibit, Report draft);

} // namespace dwb
