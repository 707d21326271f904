#include "ui/code/rich_text.h"

#include "ui/code/highlighter.h"

#include <QApplication>
#include <QFontMetricsF>
#include <QTextBlock>

namespace dwb {
namespace {

constexpr qreal codePadding = 6;

QTextCharFormat coloured(Tone tone)
{
    QTextCharFormat format;
    format.setForeground(toneColour(tone));
    return format;
}

void paint(const QTextBlock &block, const QList<SyntaxSpan> &spans)
{
    QList<QTextLayout::FormatRange> ranges;
    for (const SyntaxSpan &span : spans) {
        ranges.append({span.start, span.length, {}});
        ranges.last().format.setForeground(syntaxColour(span.style));
    }
    block.layout()->setFormats(ranges);
}

} // namespace

void RichTextWriter::setMargins(qreal left, qreal right)
{
    m_margins.setLeftMargin(left);
    m_margins.setRightMargin(right);
}

void RichTextWriter::beginParagraph(qreal spaceAbove, qreal indent)
{
    QTextBlockFormat format = m_margins;
    format.setTopMargin(m_cursor.blockFormat().boolProperty(codeProperty) ? spaceAbove + codePadding
                                                                          : spaceAbove);
    format.setLeftMargin(m_margins.leftMargin() + indent);
    m_cursor.insertBlock(format, {});
}

// A text stays one paragraph, whatever line ends it has.
void RichTextWriter::insert(const QString &text, const QTextCharFormat &format)
{
    QString line = text;
    for (QChar &letter : line) {
        if (letter == '\n' || letter == QChar::ParagraphSeparator)
            letter = QChar::LineSeparator;
        else if (letter == '\r' || letter.unicode() == 0xFDD0 || letter.unicode() == 0xFDD1)
            letter = ' ';
    }
    m_cursor.insertText(line, format);
}

void RichTextWriter::write(const QString &text, Tone tone, bool isBold)
{
    QTextCharFormat format = coloured(tone);
    format.setFontWeight(isBold ? QFont::Bold : QFont::Normal);
    insert(text, format);
}

void RichTextWriter::writeLink(const QString &text, const QString &address, Tone tone)
{
    QTextCharFormat format = coloured(tone);
    format.setAnchor(true);
    format.setAnchorHref(address);
    insert(text, format);
}

void RichTextWriter::writeCode(const QString &code, const QString &language, qreal indent)
{
    beginParagraph(2 * codePadding - 2, indent + codePadding);
    QTextBlockFormat block = m_cursor.blockFormat();
    block.setRightMargin(block.rightMargin() + codePadding);
    block.setProperty(codeProperty, true);
    m_cursor.setBlockFormat(block);
    QTextCharFormat format = coloured(Tone::Plain);
    format.setFont(codeFont());
    if (language == "diff") {
        for (bool isFirst = true; const QString &line : code.split('\n')) {
            format.setForeground(toneColour(line.startsWith('+')   ? Tone::Good
                                            : line.startsWith('-') ? Tone::Bad
                                                                   : Tone::Plain));
            insert(std::exchange(isFirst, false) ? line : '\n' + line, format);
        }
        return;
    }
    insert(code.isEmpty() ? QString(' ') : code, format);
    if (language.isEmpty())
        return;
    QTextCursor place(m_cursor.block());
    Highlighter::shared().ask({.language = language, .text = code}, m_asker,
                              [place, text = m_cursor.block().text()](const QList<SyntaxSpan> &spans) {
                                  // It may have been folded away since.
                                  if (const QTextBlock there = place.block();
                                      !spans.isEmpty() && there.text() == text) {
                                      paint(there, spans);
                                      place.document()->markContentsDirty(there.position(), there.length());
                                  }
                              });
}

void RichTextWriter::write(const Span &span, const Paragraph &paragraph)
{
    QTextCharFormat format = coloured(paragraph.isQuoted ? Tone::Quiet : Tone::Plain);
    if (span.isCode) {
        format.setFont(codeFont());
        QColor tint = toneColour(Tone::Quiet);
        tint.setAlphaF(0.16F);
        format.setBackground(tint);
    }
    format.setFontWeight(span.isBold || paragraph.kind == Paragraph::Kind::Heading ? QFont::Bold
                                                                                   : QFont::Normal);
    format.setFontItalic(span.isItalic);
    if (!span.link.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(span.link);
        format.setToolTip(plainToolTip(span.link));
        format.setForeground(toneColour(Tone::Active));
        format.setFontUnderline(true);
    }
    insert(span.text, format);
}

void RichTextWriter::write(const RichText &paragraphs)
{
    const qreal step = 1.5 * QFontMetricsF(QApplication::font()).height();
    for (const Paragraph &paragraph : paragraphs) {
        const qreal indent = step * paragraph.depth;
        const bool isCode = paragraph.kind == Paragraph::Kind::Code;
        if (!isCode || !paragraph.marker.isEmpty())
            beginParagraph(paragraph.marker.isEmpty() ? 6 : 3, indent);
        if (!paragraph.marker.isEmpty()) {
            QTextBlockFormat hanging = m_cursor.blockFormat();
            hanging.setTextIndent(
                -QFontMetricsF(QApplication::font()).horizontalAdvance(paragraph.marker + ' '));
            m_cursor.setBlockFormat(hanging);
            write(paragraph.marker + ' ', Tone::Plain);
        }
        if (isCode) {
            writeCode(paragraph.text(), paragraph.language, indent);
            continue;
        }
        for (const Span &span : paragraph.spans)
            write(span, paragraph);
    }
}

} // namespace dwb
