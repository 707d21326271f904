#include "ui/code/code_view.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

namespace dwb {

// How a CodeView's text is selected and copied.

CodeView::Place CodeView::placeAt(const QPointF &point) const
{
    const int line =
        verticalScrollBar()->value() + static_cast<int>(std::floor(point.y() / m_glyph.height()));
    const qsizetype row = rowOfLine(line);
    const Lane lane = laneOf(m_rows[row].kind, sideOf(row));
    const int column = horizontalScrollBar()->value() + qRound((point.x() - lane.textLeft) / m_glyph.width());
    const CodeCell &cell = m_rows[row].cells.at(sideOf(row));
    const WrappedLines wrapped = linesOf(row, sideOf(row));
    const int within = std::max(0, line - m_firstLines[row]);
    return {row, within < wrapped.size() ? std::min(cell.length, cell.offsetAt(wrapped[within], column))
                                         : cell.length};
}

// Titles and remarks are left out of a selection of code.
TextRange CodeView::selectionIn(qsizetype row, int side) const
{
    const auto [from, to] = std::minmax(m_anchor, m_cursor);
    const bool isCode = m_rows[row].kind == CodeRow::Kind::Line || m_rows[row].kind == CodeRow::Kind::Pair;
    const CodeCell &cell = m_rows[row].cells.at(side);
    if (row < from.row || row > to.row || side != sideOf(row) || !cell.exists
        || (!isCode && from.row != to.row))
        return {0, -1};
    const int start = row == from.row ? from.offset : 0;
    return {start, (row == to.row ? to.offset : cell.length) - start};
}

QString CodeView::selectedText() const
{
    QStringList lines;
    for (qsizetype row = std::min(m_anchor, m_cursor).row;
         m_anchor != m_cursor && row <= std::max(m_anchor, m_cursor).row; ++row) {
        if (const TextRange range = selectionIn(row, sideOf(row)); range.length >= 0)
            lines << m_rows[row].cells.at(sideOf(row)).shown.mid(range.start, range.length);
    }
    return lines.join('\n');
}

void CodeView::selectAll()
{
    m_anchor = {};
    m_cursor = m_rows.isEmpty()
                   ? Place()
                   : Place{m_rows.size() - 1, m_rows.last().cells.at(sideOf(m_rows.size() - 1)).length};
    viewport()->update();
}

void CodeView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || m_rows.isEmpty())
        return;
    if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_selectedSide = 2 * event->position().x() > viewport()->width() ? 1 : 0;
        m_anchor = placeAt(event->position());
    }
    mouseMoveEvent(event);
}

void CodeView::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || m_rows.isEmpty())
        return;
    const qreal y = event->position().y();
    if (y < 0 || y > viewport()->height())
        verticalScrollBar()->triggerAction(y < 0 ? QScrollBar::SliderSingleStepSub
                                                 : QScrollBar::SliderSingleStepAdd);
    m_cursor = placeAt(event->position());
    viewport()->update();
}

void CodeView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (m_rows.isEmpty())
        return;
    m_anchor = m_cursor = placeAt(event->position());
    const QString text = m_rows.at(m_anchor.row).cells.at(sideOf(m_anchor.row)).text();
    const auto isInWord = [&](int offset) {
        return offset >= 0 && offset < text.size()
               && (text[offset].isLetterOrNumber() || text[offset] == '_');
    };
    while (isInWord(m_anchor.offset - 1))
        --m_anchor.offset;
    while (isInWord(m_cursor.offset))
        ++m_cursor.offset;
    viewport()->update();
}

void CodeView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy) && m_anchor != m_cursor)
        QApplication::clipboard()->setText(selectedText());
    else if (event->matches(QKeySequence::SelectAll))
        selectAll();
    else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        verticalScrollBar()->triggerAction(event->key() == Qt::Key_Home ? QScrollBar::SliderToMinimum
                                                                        : QScrollBar::SliderToMaximum);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void CodeView::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu;
    menu.addAction(tr("&Copy"), this, [this] { QApplication::clipboard()->setText(selectedText()); })
        ->setEnabled(m_anchor != m_cursor);
    menu.addAction(tr("Select &all"), this, &CodeView::selectAll);
    menu.exec(event->globalPos());
}

} // namespace dwb
