#include "ui/code/code_view.h"

#include "ui/code/placeholder.h"

#include <QPaintEvent>
#include <QScrollBar>

namespace dwb {
namespace {

using Kind = CodeRow::Kind;

} // namespace

CodeView::CodeView(QWidget *parent) : QAbstractScrollArea(parent)
{
    QFont font = codeFont();
    font.setKerning(false);
    setFont(font);
    const QFontMetricsF metrics(font);
    m_glyph = {metrics.horizontalAdvance(QString(100, 'x')) / 100, std::ceil(metrics.height()) + scaled(2)};
    viewport()->setCursor(Qt::IBeamCursor);
}

void CodeView::setText(const QString &text, const QString &language)
{
    setLines(text.isEmpty() ? QStringList() : text.split('\n'));
    QList<std::pair<qsizetype, int>> cells;
    for (qsizetype row = 0; !language.isEmpty() && row < m_rows.size(); ++row)
        cells.emplaceBack(row, 0);
    if (!cells.isEmpty())
        highlight(cells, {}, language);
}

void CodeView::setLines(const QStringList &lines)
{
    QList<CodeRow> rows;
    rows.reserve(lines.size());
    for (const QString &line : lines) {
        CodeCell &cell = rows.emplaceBack().cells[0] = CodeCell(line.endsWith('\r') ? line.chopped(1) : line);
        cell.gutter = QString::number(rows.size());
    }
    if (lines.size() > 1 && lines.last().isEmpty())
        rows.removeLast();
    setRows(std::move(rows), static_cast<int>(QString::number(lines.size()).size()));
}

void CodeView::setRows(QList<CodeRow> rows, int gutterColumns)
{
    m_asker = std::make_unique<QObject>();
    m_rows = std::move(rows);
    m_gutterColumns = gutterColumns;
    m_anchor = m_cursor = {};
    m_markedRow = m_foundRow = -1;
    layOut();
    verticalScrollBar()->setValue(0);
    horizontalScrollBar()->setValue(0);
}

void CodeView::setWrapsLines(bool wraps)
{
    m_wrapsLines = wraps;
    layOut();
}

void CodeView::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void CodeView::highlight(const QList<std::pair<qsizetype, int>> &cells, const QString &file,
                         const QString &language)
{
    QStringList lines;
    for (const auto &[row, side] : cells)
        lines << m_rows[row].cells.at(side).text();
    Highlighter::shared().ask(
        {file, language, lines.join('\n')}, m_asker.get(), [this, cells](const QList<SyntaxSpan> &spans) {
            auto span = spans.begin();
            for (int lineStart = 0; const auto &[row, side] : cells) {
                CodeCell &cell = m_rows[row].cells.at(side);
                cell.spans.clear();
                for (; span != spans.end() && span->start <= lineStart + cell.length; ++span)
                    cell.spans.append({span->start - lineStart, span->length, span->style});
                lineStart += cell.length + 1;
            }
            viewport()->update();
        });
}

CodeView::Lane CodeView::laneOf(Kind kind, int side) const
{
    const qreal width = viewport()->width() / (kind == Kind::Pair ? 2.0 : 1.0);
    const qreal indent = space::small + m_glyph.width() * (m_gutterColumns + 1);
    return {side * width, width, side * width + indent,
            std::max(8, static_cast<int>((width - indent) / m_glyph.width()))};
}

WrappedLines CodeView::linesOf(qsizetype row, int side) const
{
    const CodeRow &shown = m_rows.at(row);
    const CodeCell &cell = shown.cells.at(side);
    return cell.linesWithin(m_wrapsLines ? laneOf(shown.kind, side).columns : cell.columns);
}

void CodeView::layOut()
{
    const qsizetype top = topRow();
    const int ofLine = laneOf(Kind::Line, 0).columns;
    const int ofPair = laneOf(Kind::Pair, 0).columns;
    m_firstLines = {0};
    m_firstLines.reserve(m_rows.size() + 1);
    m_hiddenColumns = 0;
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        const CodeRow &row = m_rows.at(index);
        const int grid = row.kind == Kind::Pair ? ofPair : ofLine;
        int height = row.kind == Kind::Title ? 2 : 1;
        for (int side = 0; side < 2; ++side) {
            if (row.cells.at(side).columns <= grid || row.isHidden || row.kind == Kind::Title
                || row.kind == Kind::Remark)
                continue;
            const WrappedLines wrapped = linesOf(index, side);
            height = std::max(height, static_cast<int>(wrapped.size()));
            m_hiddenColumns = std::max(m_hiddenColumns,
                                       std::ranges::max(wrapped, {}, &WrappedLine::columns).columns - grid);
        }
        m_firstLines << m_firstLines.last() + (row.isHidden ? 0 : height);
    }
    m_laidOutWidth = viewport()->width();
    setRanges();
    verticalScrollBar()->setValue(m_firstLines.value(top));
    viewport()->update();
}

void CodeView::setRanges()
{
    const int page = std::max(1, static_cast<int>(viewport()->height() / m_glyph.height()));
    verticalScrollBar()->setPageStep(page);
    verticalScrollBar()->setRange(0, std::max(0, m_firstLines.last() - page));
    horizontalScrollBar()->setPageStep(laneOf(Kind::Line, 0).columns);
    horizontalScrollBar()->setSingleStep(4);
    horizontalScrollBar()->setRange(0, m_hiddenColumns);
}

void CodeView::resizeEvent(QResizeEvent * /*event*/)
{
    if (viewport()->width() == m_laidOutWidth)
        setRanges();
    else
        layOut();
}

qsizetype CodeView::rowAtHeight(int y) const
{
    return rowOfLine(verticalScrollBar()->value() + static_cast<int>(std::floor(y / m_glyph.height())));
}

QRect CodeView::areaOf(qsizetype row) const
{
    const auto lineHeight = static_cast<int>(m_glyph.height());
    return {0, (m_firstLines[row] - verticalScrollBar()->value()) * lineHeight, viewport()->width(),
            (m_firstLines[row + 1] - m_firstLines[row]) * lineHeight};
}

qsizetype CodeView::rowOfLine(int line) const
{
    return std::max<qsizetype>(0, std::upper_bound(m_firstLines.begin(), m_firstLines.end() - 1, line)
                                      - m_firstLines.begin() - 1);
}

qsizetype CodeView::topRow() const
{
    return rowOfLine(verticalScrollBar()->value());
}

void CodeView::scrollToRow(qsizetype row, bool marksIt)
{
    constexpr int linesAbove = 2;
    m_markedRow = marksIt ? row : -1;
    if (row >= 0)
        verticalScrollBar()->setValue(m_firstLines.value(row) - (marksIt ? linesAbove : 0));
    viewport()->update();
}

void CodeView::showPlace(qsizetype row, int side, int offset)
{
    constexpr int linesAbove = 4;
    reveal(row);
    const WrappedLines wrapped = linesOf(row, side);
    const auto line = std::prev(std::ranges::upper_bound(wrapped, offset, {}, &WrappedLine::start));
    verticalScrollBar()->setValue(m_firstLines[row] + static_cast<int>(line - wrapped.begin()) - linesAbove);
    const int column = m_rows.at(row).cells.at(side).columnOf(*line, offset);
    const int grid = laneOf(m_rows.at(row).kind, side).columns;
    horizontalScrollBar()->setValue(column < grid ? 0 : column - grid / 2);
}

bool CodeView::seek(const QString &text)
{
    const qsizetype first = std::exchange(m_sought, text) == text ? m_foundRow + 1 : 0;
    viewport()->update();
    for (qsizetype step = 0; !text.isEmpty() && step < m_rows.size(); ++step) {
        const qsizetype row = (first + step) % m_rows.size();
        for (int side = 0; side < 2; ++side) {
            const CodeCell &cell = m_rows.at(row).cells.at(side);
            if (const qsizetype offset = cell.shown.indexOf(text, 0, Qt::CaseInsensitive); offset >= 0) {
                showPlace(row, side, static_cast<int>(offset));
                m_foundRow = row;
                return true;
            }
        }
    }
    return false;
}

QStringList CodeView::lines() const
{
    QStringList lines;
    for (const CodeRow &row : m_rows)
        lines << (row.kind == Kind::Pair ? row.cells[0].text() + '\t' + row.cells[1].text()
                                         : row.cells[0].text());
    return lines;
}

void CodeView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    if (m_rows.isEmpty()) {
        paintPlaceholder(painter, viewport()->rect(), m_placeholder);
        return;
    }
    for (qsizetype row = topRow(), last = bottomRow(); row <= last; ++row) {
        if (m_rows.at(row).isHidden || m_rows.at(row).kind == Kind::Title)
            continue;
        prepare(row);
        for (int side = 0; side < (m_rows.at(row).kind == Kind::Pair ? 2 : 1); ++side)
            paintRow(painter, row, side);
    }
}

void CodeView::paintRow(QPainter &painter, qsizetype row, int side)
{
    const Kind kind = m_rows.at(row).kind;
    const CodeCell &cell = m_rows.at(row).cells.at(side);
    const Lane lane = laneOf(kind, side);
    const QRect area = areaOf(row);
    const QRectF inView = QRectF(lane.left, area.top(), lane.width, area.height()) & viewport()->rect();
    if (row == m_markedRow)
        painter.fillRect(inView, surfaceColour(Surface::Found));
    else if (kind == Kind::Remark || !cell.exists)
        painter.fillRect(inView, toneBackground(Tone::Quiet, 0.05F));
    else if (cell.tone != Tone::Plain)
        painter.fillRect(inView, toneBackground(cell.tone));
    if (side == 1)
        painter.fillRect(QRectF(inView.topLeft(), QSizeF(1, inView.height())), surfaceColour(Surface::Line));

    const QFontMetricsF metrics(font());
    const qreal ascent = std::round(metrics.ascent() + (m_glyph.height() - metrics.height()) / 2);
    painter.setPen(toneColour(cell.tone == Tone::Plain ? Tone::Quiet : cell.tone));
    painter.drawText(QPointF(lane.left + space::small, area.top() + ascent),
                     cell.gutter.rightJustified(m_gutterColumns));

    // A remark is never worth a second line.
    const WrappedLines wrapped = kind == Kind::Remark ? cell.linesWithin(cell.columns) : linesOf(row, side);
    const CellColours colours{toneColour(kind == Kind::Remark ? Tone::Quiet : Tone::Plain),
                              selectionIn(row, side), m_sought};
    const int firstColumn = horizontalScrollBar()->value();
    const int firstLine = std::max(0, verticalScrollBar()->value() - m_firstLines[row]);
    for (int line = firstLine; line < wrapped.size() && line <= firstLine + verticalScrollBar()->pageStep();
         ++line) {
        const QPointF origin(lane.textLeft - firstColumn * m_glyph.width(),
                             area.top() + line * m_glyph.height());
        paintLine(cell, wrapped[line],
                  {painter, origin, m_glyph, ascent, firstColumn, firstColumn + lane.columns - 1}, colours);
    }
}

} // namespace dwb
