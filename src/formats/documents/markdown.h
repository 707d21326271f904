#pragma once

#include <QList>
#include <QString>

namespace dwb {

// Text with the little formatting that a chat needs. It cannot hold HTML or an image, so whatever shows or
// exports it has nothing to guard against but its characters.

struct Span
{
    QString text;
    bool isBold = false;
    bool isItalic = false;
    bool isCode = false;
    QString link; // Only ever http or https.
};

struct Paragraph
{
    enum class Kind { Text, Heading, Code };

    Kind kind = Kind::Text;
    int depth = 0;  // In lists and quotations.
    QString marker; // Such as "•" or "3.", on the first paragraph of a list's item.
    bool isQuoted = false;
    QString language;
    QList<Span> spans;

    QString text() const;
};

using RichText = QList<Paragraph>;

// Line breaks, indentation, backslashes and the numbers of lists are kept as written. Underscores are never
// emphasis, nor is a star between two operands. A table is code.
RichText parseMarkdown(const QString &text);
Paragraph plainParagraph(const QString &text, Paragraph::Kind kind = Paragraph::Kind::Text);

bool isWebLink(const QString &address);

} // namespace dwb
