#include "ui/episode/dialogue_view.h"

#include "ui/code/code_view.h"
#include "ui/kit/icons.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace dwb {

// A DialogueView's bubbles, and the menu that each has.

QRectF DialogueView::bubbleOf(qsizetype block) const
{
    constexpr qreal across = EntryWriter::bubblePadding - 0.5;
    constexpr qreal down = across - 2; // A line of text brings some room of its own.
    const QTextBlock first = document()->findBlock(m_blocks.at(block).position + 1);
    const QTextBlock last = document()->findBlock(endOf(block));
    const qreal overhang = last.blockFormat().doubleProperty(RichTextWriter::Overhang);
    return QRectF(areaOf(first, last).toRect()).adjusted(-across, -down, across, down + overhang);
}

// Empty if the entry has none.
QRect DialogueView::menuButtonOf(qsizetype entry) const
{
    if (!isWritten(entry) || !m_view.offersMenuOn(m_entries.at(entry)))
        return {};
    const QPoint corner = bubbleOf(blockOf(entry)).toRect().topRight();
    return {corner + QPoint(-scaled(28) - space::tiny, space::tiny), QSize(scaled(28), scaled(24))};
}

void DialogueView::paintBubble(QPainter &painter, qsizetype block) const
{
    const qsizetype index = m_blocks.at(block).first;
    const TranscriptEntry &entry = m_entries.at(index);
    QColor fill = surfaceColour(Surface::Card);
    if (entry.kind == TranscriptEntry::Kind::User)
        fill = toneBackground(Tone::Active);
    else if (!entry.isMessage())
        fill = toneBackground(entry.failed ? Tone::Bad : Tone::Warning);
    painter.setBrush(fill);
    painter.setPen(entry.kind == TranscriptEntry::Kind::Agent ? surfaceColour(Surface::Line) : fill);
    if (index == m_pointedAt.first)
        painter.setPen(toneColour(Tone::Active));
    painter.drawRoundedRect(bubbleOf(block), corner::card, corner::card);
    if (index == m_hoveredEntry)
        iconOf("three-dots", Tone::Quiet)
            .paint(&painter, menuButtonOf(index).adjusted(0, space::tiny, 0, -space::tiny));
}

void DialogueView::paintBackground(QPainter &painter, int firstPosition, int lastPosition)
{
    const auto written = m_blocks.cbegin() + m_written;
    const qsizetype first =
        std::ranges::lower_bound(m_blocks.cbegin(), written, firstPosition, {}, &Block::position)
        - m_blocks.cbegin();
    for (qsizetype block = std::max<qsizetype>(0, first - 1);
         block < m_written && m_blocks.at(block).position <= lastPosition; ++block) {
        if (hasBubble(m_entries.at(m_blocks.at(block).first)))
            paintBubble(painter, block);
    }
    // A bar stands beside the steps that are pointed at.
    for (QTextBlock paragraph = document()->findBlock(std::max(1, firstPosition));
         paragraph.isValid() && paragraph.position() <= lastPosition; paragraph = paragraph.next()) {
        const qsizetype entry = paragraph.userState();
        if (entry < m_pointedAt.first || entry > m_pointedAt.second
            || m_entries.value(entry).kind != TranscriptEntry::Kind::Step)
            continue;
        const QRectF area = areaOf(paragraph, paragraph);
        const qreal left = area.left() - paragraph.blockFormat().leftMargin();
        painter.fillRect(QRectF(left, area.top() - space::tiny, 2, area.height() + space::small),
                         toneColour(Tone::Active));
    }
    MarkdownView::paintBackground(painter, firstPosition, lastPosition);
}

void DialogueView::mouseMoveEvent(QMouseEvent *event)
{
    MarkdownView::mouseMoveEvent(event);
    if (const qsizetype entry = entryAt(event->pos()); entry != m_hoveredEntry) {
        m_hoveredEntry = entry;
        viewport()->update();
    }
}

void DialogueView::leaveEvent(QEvent * /*event*/)
{
    m_hoveredEntry = -1;
    viewport()->update();
}

// The menu's button and the icons are painted, and so no part of a link.
void DialogueView::mouseReleaseEvent(QMouseEvent *event)
{
    const QPoint point = event->pos();
    const bool isOnLink = !anchorAt(point).isEmpty();
    MarkdownView::mouseReleaseEvent(event);
    if (isOnLink || event->button() != Qt::LeftButton || textCursor().hasSelection())
        return;
    const QTextBlock paragraph = cursorForPosition(point).block();
    const QRectF text = areaOf(paragraph, paragraph);
    const QRectF icon(text.left() - RichTextWriter::iconRoom(), text.top(), RichTextWriter::iconRoom(),
                      text.height());
    if (const qsizetype entry = entryAt(point); menuButtonOf(entry).contains(point))
        openMenuOf(entry);
    else if (paragraph.blockFormat().hasProperty(RichTextWriter::IconName) && icon.contains(point))
        follow(paragraph.textFormats().value(0).format.anchorHref());
}

void DialogueView::addEntryActions(QMenu &menu, const TranscriptEntry &entry)
{
    const bool isAgents = entry.kind == TranscriptEntry::Kind::Agent;
    if (m_view.offersNotes && entry.kind == TranscriptEntry::Kind::Comment)
        menu.addAction(iconOf("sticky"), tr("Edit the &note…"), this,
                       [this, entry] { emit noteWanted(entry); });
    if (m_view.offersNotes && isAgents)
        menu.addAction(iconOf("sticky"), tr("Add a &note…"), this, [this, entry] { emit noteWanted(entry); });
    if (isAgents && entry.turn > 0 && entry.turn <= m_view.forkableTurns) {
        menu.addAction(iconOf("signpost-split"), tr("&Fork from here…"), this,
                       [this, turn = entry.turn] { emit forkWanted(turn); });
        menu.addAction(iconOf("question-lg"), tr("Measure its &answer’s worth…"), this,
                       [this, turn = entry.turn] { emit worthWanted(turn); });
    }
    if (!entry.isMessage())
        return;
    menu.addAction(iconOf("clipboard"), tr("Copy the &message"), this,
                   [entry] { QApplication::clipboard()->setText(entry.text); });
    menu.addAction(iconOf("code"), tr("Show it as &written"), this,
                   [this, entry] { showText(this, entry.heading, {}, entry.text); });
    if (!m_view.offersNotes)
        return;
    for (qsizetype index = 0; index < entry.requests.size(); ++index) {
        const QString name =
            entry.requests.size() == 1 ? tr("Show the &request") : tr("Show request %1").arg(index + 1);
        menu.addAction(iconOf("braces"), name, this,
                       [this, sent = entry.requests[index]] { emit requestWanted(sent); });
    }
    if (const QString effort = effortOf(entry); !effort.isEmpty()) {
        menu.addSeparator();
        menu.addAction(iconOf("clock"), effort)->setEnabled(false);
    }
}

void DialogueView::openMenuOf(qsizetype entry)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addEntryActions(*menu, m_entries.at(entry));
    menu->popup(
        viewport()->mapToGlobal(menuButtonOf(entry).bottomRight() - QPoint(menu->sizeHint().width(), 0)));
}

void DialogueView::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = createStandardContextMenu(event->pos() + QPoint(0, verticalScrollBar()->value()));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    addEntryActions(*menu, m_entries.value(entryAt(event->pos())));
    menu->popup(event->globalPos());
}

} // namespace dwb
