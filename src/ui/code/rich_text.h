#pragma once

#include "analysis/word_changes.h"
#include "formats/documents/markdown.h"
#include "ui/kit/widgets.h"

#include <QTextCursor>

namespace dwb {

// Writes paragraphs into a document as text and formats. Nothing is parsed, so nothing can be loaded.
class RichTextWriter
{
public:
    // What whoever shows the document must paint behind or beside its text.
    enum Property {
        IsCode = QTextFormat::UserProperty, // These are of a paragraph.
        IsQuoted,
        Overhang, // How far its background reaches below its last line.
        IconName,
        IconTone,
        ChipTone // This is of a piece of text.
    };

    // A zero-width space. Whatever finds or copies text must pass over it.
    static constexpr QChar placeToWrap{0x200b};
    static constexpr int codePadding = space::small;
    static int iconRoom() { return scaled(20); }

    // The highlighter's answers are dropped once `asker` is gone.
    RichTextWriter(QTextCursor &cursor, QObject *asker) : m_cursor(cursor), m_asker(asker) {}

    void setMargins(qreal left, qreal right);
    // Each paragraph from now on has this as its user state.
    void setTag(int tag) { m_tag = tag; }
    void beginParagraph(qreal spaceAbove, qreal indent = 0);
    void beginParagraph(qreal spaceAbove, const QString &iconName, Tone iconTone);
    void write(const QString &text, Tone tone, TextStyle style = TextStyle::Body);
    void writeLink(const QString &text, const QString &address, Tone tone,
                   TextStyle style = TextStyle::Small);
    // Small and strong, as above a message. With an address it is a link.
    void writeLabel(const QString &text, Tone tone, const QString &address = {});
    void writeChip(const QString &text, Tone tone, const QString &toolTip = {}, const QString &address = {});
    void writeCode(const QString &source, const QString &language, qreal indent = 0);
    // `questions` has, for each paragraph, the parts of its text to be marked.
    void write(const RichText &paragraphs, qreal spaceAbove, const QList<QList<TextRange>> &questions = {});

private:
    void setParagraphProperty(int property, const QVariant &value);
    void insert(const QString &text, const QTextCharFormat &format);
    void write(const Span &span, const Paragraph &paragraph);
    void writeMarker(const QString &marker);
    void markQuestions(int paragraphStart, const QList<TextRange> &questions);

    QTextCursor &m_cursor;
    QObject *m_asker;
    QTextBlockFormat m_margins;
    int m_tag = -1;
};

} // namespace dwb
