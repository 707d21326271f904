#include "ui/paper/typeset_table.h"

#include "figures/theme.h"
#include "ui/paper/mock_page.h"

#include <QPainter>

#include <numeric>

namespace dwb {
namespace {

// All lengths here are in the units of the page's fonts. They are those of booktabs, in \small type.
constexpr double tablePoint = fontUnitsPerPoint;
constexpr double tableLine = 11 * tablePoint;
constexpr double aboveRule = 1.7 * tablePoint;
constexpr double belowRule = 2.8 * tablePoint;
constexpr double heavyRule = 0.8 * tablePoint;
constexpr double lightRule = 0.5 * tablePoint;
constexpr double spanRule = 0.3 * tablePoint;
constexpr double tableTypePoints = 9;
constexpr double smallTypePoints = 7;

double widthOfText(const QString &text, const QFont &font)
{
    return QFontMetricsF(font).horizontalAdvance(text);
}

// A line ends after a space, or after one of the characters that join the parts of a name.
QStringList breakCell(const QString &text, const QFont &font, double width)
{
    QStringList lines{QString()};
    QString piece;
    for (qsizetype index = 0; index < text.size(); ++index) {
        piece += text[index];
        if (!QStringLiteral(" -/_.").contains(text[index]) && index + 1 < text.size())
            continue;
        if (!lines.last().isEmpty() && widthOfText((lines.last() + piece).trimmed(), font) > width)
            lines << QString();
        lines.last() += piece;
        piece.clear();
    }
    return lines;
}

} // namespace

TypesetTable::TypesetTable(const Table &table, double widthPoints)
    : m_table(table), m_latex(toLatex(table, widthPoints))
{
    measureExtents();
    measureColumns();
    addRule(heavyRule, 0, belowRule);
    addSpanningTitles();
    // Titles stand on their last line.
    QList<Cell> titles;
    for (qsizetype column = 0; column < table.columns.size(); ++column)
        titles << titleCell(column);
    const double depth = std::ranges::max(titles, {}, &Cell::depth).depth;
    for (Cell &title : titles) {
        for (Word &word : title.words)
            word.place.ry() += depth - title.depth;
    }
    addRow(titles);

    QFont italic = pageFont(tableTypePoints);
    italic.setItalic(true);
    for (const Table::Row &row : table.rows) {
        if (&row == &table.rows.first() || !row.heading.isEmpty())
            addRule(lightRule, aboveRule, belowRule);
        if (!row.heading.isEmpty()) {
            put(cellOfLines({row.heading}, italic), 0);
            m_height += tableLine;
        }
        addRow(cellsOf(row));
    }
    addRule(heavyRule, aboveRule, 0);
    m_scale = std::min(1.0, widthPoints / size().width());
}

TypesetTable::Cell TypesetTable::cellOfLines(const QStringList &lines, const QFont &font)
{
    Cell cell{.depth = -tableLine};
    for (const QString &line : lines) {
        cell.depth += tableLine;
        cell.words.append({line, font, {0, cell.depth}});
        cell.width = std::max(cell.width, widthOfText(line, font));
    }
    return cell;
}

TypesetTable::Cell TypesetTable::titleCell(qsizetype column) const
{
    Cell cell = cellOfLines(m_latex.titleLines[column], pageFont(tableTypePoints));
    for (Word &word : cell.words)
        word.place.setX((cell.width - widthOfText(word.text, word.font)) / 2);
    return cell;
}

TypesetTable::Cell TypesetTable::detailedCell(const QString &number, const Table::Detail &detail,
                                              const Extent &most) const
{
    QFont font = pageFont(tableTypePoints);
    if (number == u'–')
        return cellOfLines({number}, font);
    font.setBold(detail.isBold);
    const QFont small = pageFont(smallTypePoints);
    const double left = most.wholes - widthOfText(number.section('.', 0, 0), font);
    Cell cell{.width = most.wholes + most.decimals};
    cell.words.append({number, font, {left, 0}});
    // The marks hang over the number's end, and take no room.
    cell.words.append({detail.marks, small, {left + widthOfText(number, font), -2 * tablePoint}});
    if (m_latex.stacksIntervals && !detail.interval.isEmpty()) {
        const double ofInterval = widthOfText(detail.interval, small);
        const double width = std::max(cell.width, ofInterval);
        for (Word &word : cell.words)
            word.place.rx() += (width - cell.width) / 2;
        cell.words.append({detail.interval, small, {(width - ofInterval) / 2, tableLine - 3 * tablePoint}});
        return {cell.words, width, tableLine - 2 * tablePoint};
    }
    if (!m_latex.stacksIntervals && most.interval > 0) {
        cell.width += static_cast<double>(4 * most.marks + 1) * tablePoint;
        cell.words.append({detail.interval, small, {cell.width, 0}});
        cell.width += most.interval;
    }
    return cell;
}

QList<TypesetTable::Cell> TypesetTable::cellsOf(const Table::Row &row) const
{
    const QFont font = pageFont(tableTypePoints);
    QList<Cell> cells;
    for (qsizetype column = 0; column < m_table.columns.size(); ++column) {
        const QString text = row.cells.value(column).simplified();
        if (m_extents.contains(column)) {
            cells << detailedCell(text, row.details.value(m_table.columns[column].key), m_extents[column]);
            continue;
        }
        const double room =
            m_table.columns[column].isText ? m_latex.columnPoints[column] * tablePoint : qInf();
        cells << cellOfLines(breakCell(text, font, room), font);
        if (cells.last().depth > 0)
            cells.last().width = room;
    }
    return cells;
}

void TypesetTable::measureExtents()
{
    const QFont font = pageFont(tableTypePoints);
    for (qsizetype column = 0; column < m_table.columns.size(); ++column) {
        const QString &key = m_table.columns.at(column).key;
        for (const Table::Row &row : std::as_const(m_table.rows)) {
            if (!row.details.contains(key))
                continue;
            const Table::Detail detail = row.details[key];
            const double wholes = widthOfText(row.cells[column].section('.', 0, 0), font);
            Extent &most = m_extents[column];
            most.wholes = std::max(most.wholes, wholes);
            most.decimals = std::max(most.decimals, widthOfText(row.cells[column], font) - wholes);
            most.marks = std::max(most.marks, detail.marks.size());
            most.interval = std::max(most.interval, widthOfText(detail.interval, pageFont(smallTypePoints)));
        }
    }
}

void TypesetTable::measureColumns()
{
    for (qsizetype column = 0; column < m_table.columns.size(); ++column)
        m_widths << titleCell(column).width;
    for (const Table::Row &row : std::as_const(m_table.rows)) {
        const QList<Cell> cells = cellsOf(row);
        for (qsizetype column = 0; column < cells.size(); ++column)
            m_widths[column] = std::max(m_widths[column], cells[column].width);
    }
    // TeX widens the last column under a title that is wider than all of them.
    for (const auto &[first, end] : std::as_const(m_latex.spans)) {
        const double ofTitle =
            widthOfText(m_table.columns.at(first).spanningTitle, pageFont(tableTypePoints));
        m_widths[end - 1] += std::max(0.0, ofTitle - widthOf(first, end));
    }
}

double TypesetTable::leftOf(qsizetype column) const
{
    const double gaps = m_latex.gapPoints * tablePoint * static_cast<double>(column);
    return std::accumulate(m_widths.begin(), m_widths.begin() + column, gaps);
}

double TypesetTable::widthOf(qsizetype first, qsizetype end) const
{
    return leftOf(end) - leftOf(first) - m_latex.gapPoints * tablePoint;
}

// Into the row that starts at the height which the table has so far.
void TypesetTable::put(const Cell &cell, double left)
{
    for (Word word : cell.words) {
        word.place += QPointF(left, m_height + 0.7 * tableLine);
        m_words << word;
    }
}

void TypesetTable::addRow(const QList<Cell> &cells)
{
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const double spare = m_widths[column] - cells[column].width;
        const double ofNumber = m_extents.contains(column) ? spare / 2 : spare;
        put(cells[column], leftOf(column) + (m_table.columns.at(column).isText ? 0 : ofNumber));
    }
    m_height += tableLine + std::ranges::max(cells, {}, &Cell::depth).depth;
}

void TypesetTable::addSpanningTitles()
{
    for (const auto &[first, end] : std::as_const(m_latex.spans)) {
        const Cell title = cellOfLines({m_table.columns.at(first).spanningTitle}, pageFont(tableTypePoints));
        const double width = widthOf(first, end);
        put(title, leftOf(first) + (width - title.width) / 2);
        m_rules.append({leftOf(first), m_height + tableLine + aboveRule, width, spanRule});
    }
    if (!m_latex.spans.isEmpty())
        m_height += tableLine + aboveRule + spanRule + belowRule;
}

void TypesetTable::addRule(double thickness, double above, double below)
{
    m_rules.append({0, m_height + above, widthOf(0, m_widths.size()), thickness});
    m_height += above + thickness + below;
}

QSizeF TypesetTable::size() const
{
    return QSizeF(widthOf(0, m_widths.size()), m_height) * m_scale / tablePoint;
}

void TypesetTable::paint(QPainter &painter) const
{
    const QColor ink = Theme().ink;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_scale / tablePoint, m_scale / tablePoint);
    painter.setPen(ink);
    for (const QRectF &rule : m_rules)
        painter.fillRect(rule, ink);
    for (const auto &[text, font, place] : m_words) {
        painter.setFont(font);
        painter.drawText(place, text);
    }
    painter.restore();
}

} // namespace dwb
