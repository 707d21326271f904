#include "ui/compare/report_table.h"

#include "ui/kit/widgets.h"

#include <QHeaderView>

namespace dwb {

ReportTable::ReportTable(QWidget *parent) : QTableWidget(parent)
{
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    horizontalHeader()->setHighlightSections(false);
    connect(this, &QTableWidget::cellActivated, this, [this](int line) {
        if (const Table::Row row = m_table.rows.value(m_rowAt.value(line, -1)); !row.episodeIds.isEmpty())
            emit episodesWanted(row.episodeIds, row.name);
    });
}

void ReportTable::display(const Table &table)
{
    if (table == m_table)
        return;
    m_table = table;
    m_rowAt.clear();
    clearSpans();
    setColumnCount(static_cast<int>(table.columns.size()));
    setRowCount(static_cast<int>(
        table.rows.size()
        + std::ranges::count_if(table.rows, [](const Table::Row &row) { return !row.heading.isEmpty(); })));
    const auto itemOf = [&](int column, const QString &text) {
        auto *item = new QTableWidgetItem(text);
        item->setTextAlignment(Qt::AlignVCenter
                               | (table.columns[column].isText ? Qt::AlignLeft : Qt::AlignRight));
        if (table.columns[column].isText)
            item->setToolTip(plainToolTip(text));
        return item;
    };
    for (int column = 0; column < columnCount(); ++column)
        setHorizontalHeaderItem(column, itemOf(column, table.columns[column].title));
    for (int line = 0; const Table::Row &row : table.rows) {
        if (!row.heading.isEmpty()) {
            QTableWidgetItem *heading = itemOf(0, row.heading);
            heading->setBackground(toneBackground(Tone::Quiet));
            heading->setFlags(Qt::ItemIsEnabled);
            setItem(line, 0, heading);
            setSpan(line++, 0, 1, columnCount());
        }
        for (int column = 0; column < columnCount(); ++column)
            setItem(line, column, itemOf(column, row.cells[column]));
        m_rowAt.insert(line++, m_rowAt.size());
    }
    fitColumns();
}

void ReportTable::resizeEvent(QResizeEvent *event)
{
    QTableWidget::resizeEvent(event);
    fitColumns();
}

// Numbers are always whole. Names share what is left.
void ReportTable::fitColumns()
{
    const int em = fontMetrics().height();
    QList<int> widths;
    for (const Table::Column &column : std::as_const(m_table.columns)) {
        int width = fontMetrics().horizontalAdvance(column.title);
        for (const Table::Row &row : std::as_const(m_table.rows))
            width = std::max(width, fontMetrics().horizontalAdvance(row.cells[widths.size()]));
        widths << width + em;
    }
    const auto spare = [&] { return viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0); };
    for (int most = viewport()->width(); most > 9 * em && spare() < 0; most -= 2) {
        for (int column = 0; column < widths.size(); ++column)
            widths[column] = m_table.columns[column].isText ? std::min(widths[column], most) : widths[column];
    }
    for (int column = 0; column < widths.size(); ++column)
        setColumnWidth(column, widths[column] + std::max(0, spare()) / columnCount());
}

} // namespace dwb
