#pragma once

#include "formats/documents/markdown.h"
#include "ui/kit/widgets.h"

#include <QTextCursor>

namespace dwb {

// Writes paragraphs into a document as text and formats. Nothing is parsed, so nothing can be loaded.
class RichTextWriter
{
public:
    // Set on the paragraphs that hold code, for whoever paints their background.
    static constexpr int codeProperty = QTextFormat::UserProperty;

    // The highlighter's answers are dropped once `asker` is gone.
    RichTextWriter(QTextCursor &cursor, QObject *asker) : m_cursor(cursor), m_asker(asker) {}

    void setMargins(qreal left, qreal right);
    void beginParagraph(qreal spaceAbove, qreal indent = 0);
    void write(const QString &text, Tone tone, bool isBold = false);
    void writeLink(const QString &text, const QString &address, Tone tone);
    void writeCode(const QString &code, const QString &language, qreal indent = 0);
    void write(const RichText &paragraphs);

private:
    void insert(const QString &text, const QTextCharFormat &format);
    void write(const Span &span, const Paragraph &paragraph);

    QTextCursor &m_cursor;
    QObject *m_asker;
    QTextBlockFormat m_margins;
};

} // namespace dwb
