#include "ui/code/markdown_view.h"

#include "base/text.h"
#include "reading/issue_markdown.h"
#include "ui/code/placeholder.h"
#include "ui/code/rich_text.h"
#include "ui/kit/icons.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextFrame>

namespace dwb {

MarkdownView::MarkdownView(QWidget *parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Were it to come and go, every paragraph would wrap anew.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setTabStopDistance(4 * QFontMetricsF(codeFont()).horizontalAdvance('x'));
    connect(this, &QTextBrowser::anchorClicked, this, [](const QUrl &link) {
        if (isWebLink(link.toString(QUrl::FullyEncoded)))
            QDesktopServices::openUrl(link);
    });
    clearDocument();
}

void MarkdownView::clearDocument()
{
    m_asker = std::make_unique<QObject>();
    setExtraSelections({});
    clear();
    applyMargins();
    QTextBlockFormat tiny;
    tiny.setLineHeight(1, QTextBlockFormat::FixedHeight);
    QTextCursor(document()).setBlockFormat(tiny);
}

void MarkdownView::setPageMargin(int margin)
{
    m_pageMargin = margin;
    applyMargins();
}

void MarkdownView::applyMargins()
{
    const int side = std::max(m_pageMargin, (viewport()->width() - scaled(760)) / 2);
    QTextFrameFormat page = document()->rootFrame()->frameFormat();
    page.setLeftMargin(side);
    page.setRightMargin(std::max(side, space::tiny)); // The text never touches the scroll bar.
    page.setTopMargin(m_pageMargin);
    page.setBottomMargin(space::page);
    if (page != document()->rootFrame()->frameFormat())
        document()->rootFrame()->setFrameFormat(page);
}

void MarkdownView::resizeEvent(QResizeEvent *event)
{
    applyMargins();
    QTextBrowser::resizeEvent(event);
}

void MarkdownView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() != QEvent::PaletteChange || m_isDark == isDarkPalette())
        return;
    m_isDark = isDarkPalette();
    recolour();
}

QMimeData *MarkdownView::createMimeDataFromSelection() const
{
    auto *copy = new QMimeData;
    copy->setText(textCursor().selection().toPlainText().remove(RichTextWriter::placeToWrap));
    return copy;
}

void MarkdownView::recolour()
{
    const int scrolled = verticalScrollBar()->value();
    writeText();
    // The scroll bar gets its range only once the text has been laid out.
    document()->documentLayout()->blockBoundingRect(document()->lastBlock());
    verticalScrollBar()->setMaximum(std::max(scrolled, verticalScrollBar()->maximum()));
    verticalScrollBar()->setValue(scrolled);
}

void MarkdownView::showMarkdown(const QString &text)
{
    if (text == m_text)
        return;
    m_text = text;
    writeText();
}

void MarkdownView::showIssue(const QString &issue)
{
    showMarkdown(markdownOfIssue(issue));
}

void MarkdownView::writeText()
{
    constexpr qsizetype mostCharacters = 60000;
    clearDocument();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    RichTextWriter(cursor, asker()).write(parseMarkdown(cutMiddle(m_text, mostCharacters)), 0);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

QRectF MarkdownView::areaOf(const QTextBlock &first, const QTextBlock &last) const
{
    const QAbstractTextDocumentLayout &layout = *document()->documentLayout();
    const QTextFrameFormat page = document()->rootFrame()->frameFormat();
    return QRectF(QPointF(page.leftMargin() + first.blockFormat().leftMargin(),
                          layout.blockBoundingRect(first).top()),
                  QPointF(viewport()->width() - page.rightMargin() - first.blockFormat().rightMargin(),
                          layout.blockBoundingRect(last).bottom()))
        .translated(0, -verticalScrollBar()->value());
}

void MarkdownView::paintChips(QPainter &painter, const QTextBlock &block) const
{
    const qreal overhang = block.blockFormat().doubleProperty(RichTextWriter::Overhang);
    const QPointF origin = block.layout()->position() - QPointF(0, verticalScrollBar()->value());
    for (const QTextLayout::FormatRange &piece : block.textFormats()) {
        if (!piece.format.hasProperty(RichTextWriter::ChipTone))
            continue;
        const auto tone = static_cast<Tone>(piece.format.intProperty(RichTextWriter::ChipTone));
        painter.setBrush(toneBackground(tone));
        painter.setPen(toneBackground(tone, 0.25F)); // The outline sets it off from a tinted bubble.
        for (int number = 0; number < block.layout()->lineCount(); ++number) {
            const QTextLine line = block.layout()->lineAt(number);
            const int start = std::max(piece.start, line.textStart());
            const int end = std::min(piece.start + piece.length, line.textStart() + line.textLength());
            if (start >= end)
                continue;
            const QRectF pill(QPointF(line.cursorToX(start), line.y() - overhang),
                              QPointF(line.cursorToX(end), line.y() + line.height() + overhang));
            painter.drawRoundedRect(pill.translated(origin), pill.height() / 2, pill.height() / 2);
        }
    }
}

void MarkdownView::paintBackground(QPainter &painter, int firstPosition, int lastPosition)
{
    constexpr qreal padding = RichTextWriter::codePadding;
    for (QTextBlock block = document()->findBlock(firstPosition);
         block.isValid() && block.position() <= lastPosition; block = block.next()) {
        painter.setPen(Qt::NoPen);
        const QTextBlockFormat format = block.blockFormat();
        const QRectF area = areaOf(block, block);
        if (format.boolProperty(RichTextWriter::IsCode)) {
            painter.setBrush(surfaceColour(Surface::Page));
            painter.drawRoundedRect(area.adjusted(-padding, -padding, padding, padding), corner::control,
                                    corner::control);
        } else if (format.boolProperty(RichTextWriter::IsQuoted)) {
            painter.setBrush(surfaceColour(Surface::Outline));
            painter.drawRect(QRectF(area.left() - scaled(20), area.top(), 2, area.height()));
        } else if (format.hasProperty(RichTextWriter::Overhang)) {
            paintChips(painter, block);
        }
        if (format.hasProperty(RichTextWriter::IconName) && block.layout()->lineCount() > 0) {
            const QRectF place(area.left() - RichTextWriter::iconRoom(), area.top(), scaled(13),
                               block.layout()->lineAt(0).height());
            iconOf(format.stringProperty(RichTextWriter::IconName),
                   static_cast<Tone>(format.intProperty(RichTextWriter::IconTone)))
                .paint(&painter, place.toRect());
        }
    }
}

void MarkdownView::paintEvent(QPaintEvent *event)
{
    if (document()->isEmpty()) {
        QPainter painter(viewport());
        paintPlaceholder(painter, viewport()->rect(), placeholderText());
        return;
    }
    {
        // A background reaches a little beyond its paragraphs.
        constexpr int reach = 30;
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        paintBackground(painter, cursorForPosition({0, -reach}).position(),
                        cursorForPosition({width(), viewport()->height() + reach}).position());
    }
    QTextBrowser::paintEvent(event);
}

} // namespace dwb
