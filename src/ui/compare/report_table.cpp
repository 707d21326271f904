#include "ui/compare/report_table.h"

#include "ui/compare/report_cell.h"
#include "ui/compare/spanning_header.h"
#include "ui/kit/style_parts.h"
#include "ui/kit/widgets.h"

#include <QCollator>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QScrollBar>

namespace dwb {
namespace {

// Whether it is the interval of the number to its left. Any other keeps a column of its own.
bool isInterval(const Table &table, qsizetype column)
{
    const QString key = table.columns.value(column).key;
    return key == "ci" || key == table.columns.value(column - 1).key + "_ci";
}

// A last column of text is prose, which goes on in further lines.
bool wrapsLines(const Table &table, qsizetype column)
{
    const Table::Column &title = table.columns[column];
    return column > 0 && column + 1 == table.columns.size() && title.isText && title.key != "verdict";
}

void showDetail(QTableWidgetItem &cell, const Table::Detail &detail)
{
    cell.setFont(fontOf(detail.isBold ? TextStyle::Strong : TextStyle::Body));
    cell.setData(ReportCell::isMutedRole, false);
    cell.setData(ReportCell::marksRole, detail.marks);
    cell.setData(ReportCell::intervalRole, detail.interval);
    QStringList meanings;
    if (detail.isBold)
        meanings << ReportTable::tr("The best of its rivals");
    if (detail.marks.contains('*'))
        meanings << ReportTable::tr("Differs significantly from what it is tested against");
    if (detail.marks.contains(u'†'))
        meanings << ReportTable::tr("Stopped early");
    cell.setData(Qt::AccessibleDescriptionRole,
                 (QStringList{detail.interval} + meanings).join(' ').trimmed());
    if (!cell.toolTip().isEmpty())
        meanings << cell.toolTip();
    cell.setToolTip(meanings.join('\n'));
}

// The first number in a cell such as "≥1.12", "<0.001" or "497/500".
std::optional<double> numberIn(const QString &cell)
{
    static const QRegularExpression number(R"(−?\d+([.,]\d+)?)");
    const QRegularExpressionMatch match = number.match(cell);
    if (!match.hasMatch())
        return std::nullopt;
    return match.captured().replace(u'−', '-').replace(',', '.').toDouble();
}

Tone toneOfVerdict(std::optional<bool> isGood)
{
    if (!isGood)
        return Tone::Quiet;
    return *isGood ? Tone::Good : Tone::Bad;
}

} // namespace

ReportTable::ReportTable(QWidget *parent)
    : QTableWidget(parent), m_cells(new ReportCell(this)), m_header(new SpanningHeader(this)),
      m_rowHeight(scaled(36))
{
    setHorizontalHeader(m_header);
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setItemDelegate(m_cells);
    verticalHeader()->hide();
    horizontalHeader()->setSortIndicatorShown(true);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &ReportTable::sortBy);
    connect(this, &QTableWidget::cellClicked, this, &ReportTable::open);
}

void ReportTable::display(const Table &table)
{
    if (table == m_table)
        return;
    m_table = table;
    m_sources.clear();
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        if (!isInterval(table, column))
            m_sources << column;
    }
    showRows();
}

// The first click puts names in order, and the largest number first. The third gives the report's order back.
void ReportTable::sortBy(int column)
{
    const Table::Column &clicked = m_table.columns[m_sources[column]];
    const Qt::SortOrder first = clicked.isText ? Qt::AscendingOrder : Qt::DescendingOrder;
    if (clicked.key != m_sortKey) {
        m_sortKey = clicked.key;
        m_sortOrder = first;
    } else if (m_sortOrder == first) {
        m_sortOrder = clicked.isText ? Qt::DescendingOrder : Qt::AscendingOrder;
    } else {
        m_sortKey.clear();
    }
    showRows();
}

QList<Table::Row> ReportTable::sortedRows() const
{
    QList<Table::Row> rows = m_table.rows;
    const auto sorted = std::ranges::find(m_table.columns, m_sortKey, &Table::Column::key);
    if (sorted == m_table.columns.end())
        return rows;
    const qsizetype column = sorted - m_table.columns.begin();
    const int sign = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    QCollator collator;
    collator.setNumericMode(true);
    const auto comesFirst = [&](const Table::Row &a, const Table::Row &b) {
        if (sorted->isText)
            return sign * collator.compare(a.cells[column], b.cells[column]) < 0;
        // What is unknown comes last, in either order.
        const std::optional<double> ofA = numberIn(a.cells[column]);
        const std::optional<double> ofB = numberIn(b.cells[column]);
        return ofA && (!ofB || sign * *ofA < sign * *ofB);
    };
    for (auto start = rows.begin(); start != rows.end();) {
        const auto end =
            std::find_if(start + 1, rows.end(), [](const Table::Row &row) { return !row.heading.isEmpty(); });
        const QString heading = start->heading;
        start->heading.clear();
        std::stable_sort(start, end, comesFirst);
        start->heading = heading;
        start = end;
    }
    return rows;
}

void ReportTable::showRows()
{
    const auto hasHeading = [](const Table::Row &row) { return !row.heading.isEmpty(); };
    clearSpans();
    m_rowAt.clear();
    m_widths.clear();
    setColumnCount(static_cast<int>(m_sources.size()));
    setRowCount(static_cast<int>(m_table.rows.size() + std::ranges::count_if(m_table.rows, hasHeading)));
    horizontalHeader()->setSortIndicator(-1, m_sortOrder);
    QStringList spanningTitles;
    for (int column = 0; column < columnCount(); ++column) {
        const Table::Column &source = m_table.columns[m_sources[column]];
        spanningTitles << source.spanningTitle;
        const bool hasInterval = isInterval(m_table, m_sources[column] + 1);
        // Next to the right-aligned title of a number, a verdict's title would read as part of it.
        const bool isUntitled = source.key == "verdict" && !m_table.columns[m_sources[column] - 1].isText;
        auto *title = new QTableWidgetItem(isUntitled ? QString() : source.title);
        title->setTextAlignment(source.isText ? Qt::AlignLeft : Qt::Alignment(Qt::AlignRight));
        if (hasInterval)
            title->setToolTip(tr("With its 95% interval"));
        setHorizontalHeaderItem(column, title);
        if (source.key == m_sortKey)
            horizontalHeader()->setSortIndicator(column, m_sortOrder);
    }
    m_header->setSpanningTitles(spanningTitles);
    int line = 0;
    for (const Table::Row &row : sortedRows()) {
        if (hasHeading(row))
            showHeading(line++, row.heading);
        showRow(line++, row);
    }

    measureColumns();
    fitColumns();
}

void ReportTable::measureColumns()
{
    const QFontMetrics ofTitles(fontOf(TextStyle::Small));
    for (int column = 0; column < columnCount(); ++column) {
        Widths widths{.title = ofTitles.horizontalAdvance(horizontalHeaderItem(column)->text())};
        for (const int line : m_rowAt.keys()) {
            const QModelIndex cell = model()->index(line, column);
            widths.text = std::max(widths.text, ReportCell::widthOfText(cell));
            widths.interval = std::max(widths.interval, ReportCell::widthOfInterval(cell));
        }
        if (wrapsLines(m_table, m_sources[column]))
            widths.text = std::min(widths.text, scaled(240));
        m_widths << widths;
    }
}

QList<int> ReportTable::leastWidths(bool stacksIntervals) const
{
    QList<int> least;
    for (const auto &[title, text, interval] : m_widths) {
        const QMargins margins = marginsOfColumn(static_cast<int>(least.size()), columnCount());
        const int ofCells = stacksIntervals ? std::max(text, interval) : text + interval;
        least << std::max(title, ofCells) + margins.left() + margins.right() + space::tiny;
    }
    return least;
}

void ReportTable::showHeading(int line, const QString &heading)
{
    auto *cell = new QTableWidgetItem(heading);
    cell->setData(ReportCell::isHeadingRole, true);
    cell->setFont(fontOf(TextStyle::Small));
    cell->setFlags(Qt::ItemIsEnabled);
    setItem(line, 0, cell);
    if (columnCount() > 1)
        setSpan(line, 0, 1, columnCount());
}

void ReportTable::showRow(int line, const Table::Row &row)
{
    m_rowAt.insert(line, row);
    for (int column = 0; column < columnCount(); ++column) {
        const qsizetype source = m_sources[column];
        const Table::Column &title = m_table.columns[source];
        auto *cell = new QTableWidgetItem(row.cells[source]);
        cell->setTextAlignment(Qt::AlignVCenter | (title.isText ? Qt::AlignLeft : Qt::AlignRight));
        const bool hasInterval = isInterval(m_table, source + 1);
        if (hasInterval && numberIn(row.cells[source + 1])) {
            cell->setData(ReportCell::intervalRole, row.cells[source + 1]);
            cell->setData(Qt::AccessibleDescriptionRole, row.cells[source + 1]);
        }
        const bool repeatsName = column == 0 && m_rowAt.value(line - 1).cells.value(0) == row.cells[0];
        cell->setData(ReportCell::isMutedRole, repeatsName);
        if (title.isRate && row.values[title.key].isDouble())
            cell->setData(ReportCell::rateRole, row.values[title.key].toDouble());
        if (row.cells[source].startsWith(u'≥'))
            cell->setToolTip(tr("At least this much, since a part of it is unknown"));
        if ((column == 0 && !repeatsName) || hasInterval)
            cell->setFont(fontOf(TextStyle::Strong));
        if (title.key == "verdict")
            cell->setData(ReportCell::chipToneRole, QVariant::fromValue(toneOfVerdict(row.isGood)));
        if (row.details.contains(title.key))
            showDetail(*cell, row.details[title.key]);
        else if (column == 0)
            cell->setToolTip(plainToolTip(row.name));
        cell->setData(ReportCell::wrapsRole, wrapsLines(m_table, source));
        setItem(line, column, cell);
    }
}

// Every cell is whole. Where the width is short, intervals go below their numbers, and then the table
// scrolls.
void ReportTable::fitColumns()
{
    const auto sumOf = [](const QList<int> &widths) {
        return std::accumulate(widths.begin(), widths.end(), 0);
    };
    if (m_widths.isEmpty())
        return;
    const int room = viewport()->width();
    const bool stacksIntervals = sumOf(leastWidths(false)) > room && leastWidths(true) != leastWidths(false);
    const QList<int> least = leastWidths(stacksIntervals);
    const int spare = std::max(0, room - sumOf(least));
    // A rate's bar, or prose, is worth most of the spare width.
    const auto weightBefore = [this](int end) {
        int weight = 0;
        for (int column = 0; column < end; ++column) {
            const qsizetype source = m_sources[column];
            weight += wrapsLines(m_table, source) ? 20 : 0;
            weight += m_table.columns[source].isRate ? 5 : 1;
        }
        return weight;
    };
    QList<int> intervalWidths;
    for (int column = 0; column < least.size(); ++column) {
        const int share = spare * weightBefore(column + 1) / weightBefore(columnCount())
                          - spare * weightBefore(column) / weightBefore(columnCount());
        setColumnWidth(column, least[column] + share);
        intervalWidths << m_widths[column].interval;
    }
    m_cells->setIntervalWidths(stacksIntervals ? QList<int>() : intervalWidths);
    const int rowHeight = std::max(m_rowHeight, stacksIntervals ? scaled(42) : 0);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    const int addedHeight = fitRows(rowHeight);

    // A page that gives it all its room decides the height.
    if (sizePolicy().verticalPolicy() == QSizePolicy::Ignored)
        return;
    // The page scrolls with a table of ordinary length. A very long one scrolls under its own titles.
    constexpr int mostRowsOnPage = 60;
    const int shownRows = rowCount() > mostRowsOnPage ? 14 : rowCount();
    const int barHeight = sumOf(least) > room ? horizontalScrollBar()->sizeHint().height() : 0;
    setFixedHeight(horizontalHeader()->sizeHint().height() + barHeight + shownRows * rowHeight + addedHeight);
}

// Makes room for the lines of prose, and gives the height that this adds.
int ReportTable::fitRows(int leastHeight)
{
    const int last = columnCount() - 1;
    const QMargins margins = marginsOfColumn(last, columnCount());
    const QRect room(0, 0, columnWidth(last) - margins.left() - margins.right(), 0);
    const QFontMetrics metrics(fontOf(TextStyle::Body));
    int added = 0;
    for (int line = 0; line < rowCount(); ++line) {
        int more = 0;
        if (m_rowAt.contains(line) && wrapsLines(m_table, m_sources[last])) {
            const int height =
                metrics.boundingRect(room, Qt::TextWordWrap, item(line, last)->text()).height();
            more = std::max(0, height - metrics.height());
        }
        setRowHeight(line, leastHeight + more);
        added += more;
    }
    return added;
}

void ReportTable::open(int line, int column)
{
    const Table::Row row = m_rowAt.value(line);
    if (row.episodeIds.isEmpty())
        return;
    QStringList names;
    for (qsizetype place = 0; place < m_table.columns.size(); ++place) {
        if (m_table.columns[place].isText && m_table.columns[place].key != "verdict"
            && !row.cells[place].isEmpty())
            names << row.cells[place];
    }
    if (!row.episodesName.isEmpty())
        names = {row.episodesName};

    const Table::Column clicked = m_table.columns.value(m_sources.value(column, -1));
    const QList<qint64> ofCell = row.details.value(clicked.key).episodeIds;
    if (!ofCell.isEmpty() && !clicked.spanningTitle.isEmpty())
        names << clicked.spanningTitle << clicked.title;
    emit episodesWanted(ofCell.isEmpty() ? row.episodeIds : ofCell, names.join(QStringLiteral(" · ")));
}

void ReportTable::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        open(currentRow(), currentColumn());
    else if (event->key() == Qt::Key_Space && currentColumn() >= 0)
        sortBy(currentColumn());
    else
        QTableWidget::keyPressEvent(event);
}

void ReportTable::resizeEvent(QResizeEvent *event)
{
    QTableWidget::resizeEvent(event);
    fitColumns();
}

} // namespace dwb
