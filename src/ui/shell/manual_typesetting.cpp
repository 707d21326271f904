#include "ui/shell/manual_typesetting.h"

#include "ui/kit/tokens.h"

#include <QGuiApplication>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace dwb {
namespace {

constexpr int widestPicture = 660;

QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void setHeading(const QTextBlock &block)
{
    const bool isTitle = block.blockFormat().headingLevel() == 1;
    QTextCharFormat letters;
    letters.setFont(fontOf(isTitle ? TextStyle::Title : TextStyle::Heading));
    letters.setAnchor(true);
    letters.setAnchorNames({anchorOf(block.text())});
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.setCharFormat(letters);
}

void setSpacing(const QTextBlock &block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
    if (isCode) {
        format.setBackground(surfaceColour(Surface::Page));
        format.setNonBreakableLines(false);
        format.setTextIndent(space::small);
    } else if (cursor.currentTable() == nullptr) {
        format.setLineHeight(space::tiny, QTextBlockFormat::LineDistanceHeight);
        format.setTopMargin(format.headingLevel() > 1 ? space::page : space::small);
        format.setBottomMargin(block.textList() == nullptr ? space::small : 0);
    }
    cursor.setBlockFormat(format);
}

// Gives what is to change in a stretch of text, if anything.
QTextCharFormat changeOf(const QTextCharFormat &format)
{
    QTextCharFormat change;
    if (format.fontFixedPitch()
        || format.fontFamilies().toStringList().join(' ').contains("mono", Qt::CaseInsensitive))
        change.setFont(codeFont());
    if (!format.anchorHref().isEmpty())
        change.setForeground(toneColour(Tone::Active));
    return change;
}

// A document would shrink a picture without smoothing it.
void setPicture(QTextCursor &cursor, QTextImageFormat format)
{
    QTextDocument &document = *cursor.document();
    const QUrl address = document.baseUrl().resolved(format.name());
    const double density = qGuiApp->devicePixelRatio();
    QImage picture(':' + address.path());
    if (picture.isNull())
        return;
    picture = picture.scaledToWidth(qRound(std::min(widestPicture, picture.width()) * density),
                                    Qt::SmoothTransformation);
    picture.setDevicePixelRatio(density);
    document.addResource(QTextDocument::ImageResource, address, picture);
    // The page has been laid out around the picture's full size, and would keep that room.
    format.setWidth(picture.deviceIndependentSize().width());
    format.setHeight(picture.deviceIndependentSize().height());
    cursor.setCharFormat(format);
}

void setLetters(const QTextBlock &block)
{
    for (const QTextLayout::FormatRange &stretch : block.textFormats()) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + stretch.start);
        cursor.setPosition(cursor.position() + stretch.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(changeOf(stretch.format));
        if (stretch.format.isImageFormat())
            setPicture(cursor, stretch.format.toImageFormat());
    }
}

// Qt carries the last line break of a code block over into a table that follows it. The first cell then
// starts with an empty line, and is not bold.
void mendFirstCell(const QTextTable &table)
{
    const QTextTableCell cell = table.cellAt(0, 0);
    QTextCursor cursor = cell.firstCursorPosition();
    if (!cursor.block().text().isEmpty() || cell.firstPosition() == cell.lastPosition())
        return;
    const QTextBlockFormat format = cursor.blockFormat();
    cursor.deleteChar();
    cursor.setBlockFormat(format);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    cursor.mergeCharFormat(bold);
}

void setTable(QTextTable &table)
{
    mendFirstCell(table);
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setBorderBrush(surfaceColour(Surface::Line));
    format.setCellPadding(6);
    format.setTopMargin(space::small);
    format.setBottomMargin(space::small);
    table.setFormat(format);
}

} // namespace

void typesetManualPage(QTextDocument &document, const QString &markdown)
{
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    document.setDocumentMargin(space::page);
    document.setIndentWidth(space::page);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        setSpacing(block);
        if (block.blockFormat().headingLevel() > 0)
            setHeading(block);
        else
            setLetters(block);
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            setTable(*table);
    }
}

} // namespace dwb
