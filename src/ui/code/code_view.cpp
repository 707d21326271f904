#include "ui/code/code_view.h"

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
    font.setStyleStrategy(QFont::PreferNoShaping);
    setFont(font);
    const QFontMetricsF metrics(font);
    m_glyph = {metrics.horizontalAdvance(QString(100, 'x')) / 100, std::ceil(metrics.height()) + 2};
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Were it to come and go, every row would wrap anew.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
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
    const qreal indent =
        m_glyph.width() * (kind == Kind::Line || kind == Kind::Pair ? m_gutterColumns + 1.5 : 1);
    // A wide character in the last column hangs over.
    return {side * width, width, side * width + indent,
            std::max(8, static_cast<int>((width - indent) / m_glyph.width()) - 1)};
}

void CodeView::layOut()
{
    const qsizetype top = topRow();
    std::array<int, 4> columns{};
    for (const Kind kind : {Kind::Line, Kind::Pair, Kind::Title, Kind::Remark})
        columns.at(static_cast<size_t>(kind)) = laneOf(kind, 0).columns;
    m_firstLines = {0};
    m_firstLines.reserve(m_rows.size() + 1);
    for (const CodeRow &row : std::as_const(m_rows)) {
        const int grid = columns.at(static_cast<size_t>(row.kind));
        m_firstLines << m_firstLines.last()
                            + std::max(row.cells[0].lineCount(grid), row.cells[1].lineCount(grid));
    }
    const int page = std::max(1, static_cast<int>(viewport()->height() / m_glyph.height()));
    verticalScrollBar()->setPageStep(page);
    verticalScrollBar()->setRange(0, std::max(0, m_firstLines.last() - page));
    if (viewport()->width() != m_laidOutWidth) {
        m_laidOutWidth = viewport()->width();
        verticalScrollBar()->setValue(m_firstLines.value(top));
    }
    viewport()->update();
}

void CodeView::resizeEvent(QResizeEvent * /*event*/)
{
    layOut();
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

bool CodeView::seek(const QString &text)
{
    const qsizetype first = std::exchange(m_sought, text) == text ? m_foundRow + 1 : 0;
    viewport()->update();
    for (qsizetype step = 0; !text.isEmpty() && step < m_rows.size(); ++step) {
        const qsizetype row = (first + step) % m_rows.size();
        for (int side = 0; side < 2; ++side) {
            const CodeCell &cell = m_rows.at(row).cells.at(side);
            if (const qsizetype offset = cell.shown.indexOf(text, 0, Qt::CaseInsensitive); offset >= 0) {
                verticalScrollBar()->setValue(m_firstLines[row]
                                              + cell.columnOf(static_cast<int>(offset))
                                                    / laneOf(m_rows.at(row).kind, side).columns
                                              - 3);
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
        painter.setFont(QFont());
        painter.setPen(toneColour(Tone::Quiet));
        painter.drawText(viewport()->rect().adjusted(8, 8, -8, -8), Qt::TextWordWrap, m_placeholder);
        return;
    }
    const qsizetype last = rowOfLine(verticalScrollBar()->value() + verticalScrollBar()->pageStep());
    for (qsizetype row = topRow(); row <= last; ++row) {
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
    const int hidden = verticalScrollBar()->value() - m_firstLines[row];
    const qreal top = -hidden * m_glyph.height();
    const QRectF area(lane.left, top, lane.width,
                      (m_firstLines[row + 1] - m_firstLines[row]) * m_glyph.height());
    const QRectF inView = area & viewport()->rect();
    if (row == m_markedRow)
        painter.fillRect(inView, foundBackground());
    else if (kind == Kind::Title || !cell.exists)
        painter.fillRect(inView, toneBackground(Tone::Quiet, kind == Kind::Title ? 0.22F : 0.07F));
    else if (cell.tone != Tone::Plain)
        painter.fillRect(inView, toneBackground(cell.tone));
    if (side == 1)
        painter.fillRect(QRectF(inView.topLeft(), QSizeF(1, inView.height())),
                         toneBackground(Tone::Quiet, 0.4F));

    QFont font = this->font();
    font.setBold(kind == Kind::Title);
    painter.setFont(font);
    const qreal ascent = QFontMetricsF(font).ascent() + 1;
    painter.setPen(toneColour(cell.tone == Tone::Plain ? Tone::Quiet : cell.tone));
    painter.drawText(QPointF(lane.left + m_glyph.width() / 2, top + ascent),
                     cell.gutter.rightJustified(m_gutterColumns));
    paintCell(
        cell,
        {painter,
         {lane.textLeft, top},
         m_glyph,
         ascent,
         lane.columns,
         std::max(0, hidden),
         hidden + verticalScrollBar()->pageStep()},
        {toneColour(kind == Kind::Remark ? Tone::Quiet : Tone::Plain), selectionIn(row, side), m_sought});
}

} // namespace dwb
