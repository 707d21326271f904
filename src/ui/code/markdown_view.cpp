#include "ui/code/markdown_view.h"

#include "base/text.h"
#include "ui/code/rich_text.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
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
    QTextFrameFormat page = document()->rootFrame()->frameFormat();
    page.setMargin(8);
    page.setTopMargin(0);
    page.setBottomMargin(20);
    document()->rootFrame()->setFrameFormat(page);
    QTextBlockFormat tiny;
    tiny.setLineHeight(1, QTextBlockFormat::FixedHeight);
    QTextCursor(document()).setBlockFormat(tiny);
}

void MarkdownView::showMarkdown(const QString &text)
{
    constexpr qsizetype mostCharacters = 60000;
    if (text == m_text)
        return;
    m_text = text;
    clearDocument();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    RichTextWriter(cursor, asker()).write(parseMarkdown(cutMiddle(text, mostCharacters)));
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

QRectF MarkdownView::areaOf(const QTextBlock &first, const QTextBlock &last) const
{
    const QAbstractTextDocumentLayout &layout = *document()->documentLayout();
    const qreal margin = document()->rootFrame()->frameFormat().leftMargin();
    return QRectF(QPointF(margin + first.blockFormat().leftMargin(), layout.blockBoundingRect(first).top()),
                  QPointF(viewport()->width() - margin - first.blockFormat().rightMargin(),
                          layout.blockBoundingRect(last).bottom()))
        .translated(0, -verticalScrollBar()->value());
}

void MarkdownView::paintBackground(QPainter &painter, int firstPosition, int lastPosition)
{
    painter.setPen(toneBackground(Tone::Quiet, 0.3F));
    painter.setBrush(toneBackground(Tone::Quiet, 0.03F));
    for (QTextBlock block = document()->findBlock(firstPosition);
         block.isValid() && block.position() <= lastPosition; block = block.next()) {
        if (block.blockFormat().boolProperty(RichTextWriter::codeProperty))
            painter.drawRoundedRect(areaOf(block, block).adjusted(-5.5, -4.5, 5.5, 4.5), 4, 4);
    }
}

void MarkdownView::paintEvent(QPaintEvent *event)
{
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
