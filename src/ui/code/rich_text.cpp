#include "ui/code/rich_text.h"

#include "ui/code/highlighter.h"

#include <QApplication>
#include <QFontMetricsF>
#include <QTextBlock>

namespace dwb {
namespace {

QTextCharFormat coloured(Tone tone, TextStyle style = TextStyle::Body)
{
    QTextCharFormat format;
    if (style != TextStyle::Body)
        format.setFont(fontOf(style));
    format.setForeground(toneColour(tone));
    return format;
}

QTextCharFormat linked(QTextCharFormat format, const QString &address)
{
    if (!address.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(address);
    }
    return format;
}

// A line of code may have no space to wrap at. A long stretch may then wrap after its brackets and operators.
QString withPlacesToWrap(const QString &code)
{
    constexpr qsizetype longStretch = 10;
    const QString wrapsAfter = "([{,=.";
    QString text;
    qsizetype stretch = 0;
    for (qsizetype index = 0; index < code.size(); ++index) {
        text += code[index];
        stretch = code[index].isSpace() ? 0 : stretch + 1;
        const bool isBeforeName = index + 1 < code.size() && code[index + 1].isLetter();
        if (stretch >= longStretch && isBeforeName && wrapsAfter.contains(code[index]))
            text += RichTextWriter::placeToWrap;
    }
    return text;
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
    const int lineDistance = scaled(3);
    QTextBlockFormat format = m_margins;
    const QTextBlockFormat before = m_cursor.blockFormat();
    // The distance between a paragraph's lines also follows its last one, and is wider among chips.
    const qreal surplus = std::max<qreal>(0, before.lineHeight() - lineDistance);
    format.setTopMargin(std::max<qreal>(0, spaceAbove + before.doubleProperty(Overhang) - surplus));
    format.setLeftMargin(m_margins.leftMargin() + indent);
    format.setLineHeight(lineDistance, QTextBlockFormat::LineDistanceHeight);
    m_cursor.insertBlock(format, {});
    m_cursor.block().setUserState(m_tag);
}

void RichTextWriter::beginParagraph(qreal spaceAbove, const QString &iconName, Tone iconTone)
{
    beginParagraph(spaceAbove, iconRoom());
    setParagraphProperty(IconName, iconName);
    setParagraphProperty(IconTone, static_cast<int>(iconTone));
}

void RichTextWriter::setParagraphProperty(int property, const QVariant &value)
{
    QTextBlockFormat format = m_cursor.blockFormat();
    format.setProperty(property, value);
    m_cursor.setBlockFormat(format);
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

void RichTextWriter::write(const QString &text, Tone tone, TextStyle style)
{
    insert(text, coloured(tone, style));
}

void RichTextWriter::writeLink(const QString &text, const QString &address, Tone tone, TextStyle style)
{
    insert(text, linked(coloured(tone, style), address));
}

void RichTextWriter::writeLabel(const QString &text, Tone tone, const QString &address)
{
    QTextCharFormat format = coloured(tone, TextStyle::Small);
    format.setFontWeight(QFont::DemiBold);
    insert(text, linked(format, address));
}

// A chip is text, so that it can be found and copied. Spaces that do not break are its padding.
void RichTextWriter::writeChip(const QString &text, Tone tone, const QString &toolTip, const QString &address)
{
    constexpr double overhang = 3;
    if (!m_cursor.atBlockStart())
        write("  ", Tone::Plain, TextStyle::Small);
    setParagraphProperty(Overhang, overhang);
    setParagraphProperty(QTextFormat::LineHeight, 2 * overhang + space::tiny);
    QTextCharFormat format = coloured(tone, TextStyle::Small);
    format.setFontWeight(QFont::Medium);
    format.setProperty(ChipTone, static_cast<int>(tone));
    format.setToolTip(plainToolTip(toolTip));
    insert(QString("  " + text.simplified() + "  ").replace(' ', QChar::Nbsp), linked(format, address));
}

void RichTextWriter::writeCode(const QString &source, const QString &language, qreal indent)
{
    const QString code = withPlacesToWrap(source);
    beginParagraph(space::tiny + codePadding, indent + codePadding);
    setParagraphProperty(QTextFormat::BlockRightMargin, m_margins.rightMargin() + codePadding);
    setParagraphProperty(IsCode, true);
    setParagraphProperty(Overhang, static_cast<double>(codePadding));
    setParagraphProperty(QTextFormat::LineHeight, 1.0);
    QTextCharFormat format = coloured(Tone::Plain, TextStyle::Code);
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
    const bool isHeading = paragraph.kind == Paragraph::Kind::Heading;
    const TextStyle ofProse = isHeading ? TextStyle::Heading : TextStyle::Body;
    QTextCharFormat format =
        coloured(paragraph.isQuoted ? Tone::Quiet : Tone::Plain, span.isCode ? TextStyle::Code : ofProse);
    format.setFontWeight(span.isBold || isHeading ? QFont::DemiBold : QFont::Normal);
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

// It hangs in the margin, so that the lines of an item start below one another.
void RichTextWriter::writeMarker(const QString &marker)
{
    const QString text = marker + "  ";
    setParagraphProperty(QTextFormat::TextIndent,
                         -QFontMetricsF(QApplication::font()).horizontalAdvance(text));
    write(text, Tone::Quiet);
}

void RichTextWriter::markQuestions(int paragraphStart, const QList<TextRange> &questions)
{
    QTextCharFormat format = coloured(Tone::Question);
    format.setBackground(toneBackground(Tone::Question));
    QTextCursor cursor(m_cursor.document());
    for (const TextRange &question : questions) {
        cursor.setPosition(paragraphStart + question.start);
        cursor.setPosition(paragraphStart + question.start + question.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
}

void RichTextWriter::write(const RichText &paragraphs, qreal spaceAbove,
                           const QList<QList<TextRange>> &questions)
{
    for (qsizetype index = 0; index < paragraphs.size(); ++index) {
        const Paragraph &paragraph = paragraphs[index];
        const qreal indent = scaled(22) * paragraph.depth;
        const bool isCode = paragraph.kind == Paragraph::Kind::Code;
        const bool isItem = !paragraph.marker.isEmpty();
        const int ofText = paragraph.kind == Paragraph::Kind::Heading ? space::large : space::small;
        const qreal usualSpace = isItem ? space::tiny : ofText;
        if (!isCode || isItem)
            beginParagraph(index == 0 ? spaceAbove : usualSpace, indent);
        if (isItem)
            writeMarker(paragraph.marker);
        if (isCode)
            writeCode(paragraph.text(), paragraph.language, indent);
        if (paragraph.isQuoted)
            setParagraphProperty(IsQuoted, true);
        if (!isCode) {
            for (const Span &span : paragraph.spans)
                write(span, paragraph);
        }
        if (!questions.value(index).isEmpty())
            markQuestions(m_cursor.position() - static_cast<int>(paragraph.text().size()), questions[index]);
    }
}

} // namespace dwb
