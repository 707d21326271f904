#pragma once

#include "base/result.h"

#include <QStringList>

namespace dwb {

// One term of a query as it was written, such as -user:"no idea" or questions>=2. What it means is decided in
// query_filter.h.
struct Term
{
    enum class Form { Word, Quoted, Regex };

    QString source;
    qsizetype start = 0; // In the query.
    bool isNegated = false;
    QString field;    // In lower case. It is empty for bare text.
    QString relation; // One of : = < <= > >=
    QString value;    // Without its quotes or slashes.
    Form form = Form::Word;
    bool isClosed = true; // Otherwise its quote or its expression runs to the end of the query.
};

// Any text is some terms. Their faults come to light when they are given a meaning.
QList<Term> termsOf(const QString &query);
// The same, each as it was written.
QStringList writtenTermsOf(const QString &query);

// FIELD:VALUE, in quotes if the value would otherwise be read as something else.
QString termFor(const QString &field, const QString &value);
QString quotedForQuery(const QString &text);

} // namespace dwb
