#pragma once

#include "core/report.h"

#include <QTableWidget>

namespace dwb {

class ReportCell;
class SpanningHeader;

// A report's table, as high as its rows. An interval stands in the cell of its estimate. A click on a title
// sorts the rows within each of their blocks, and a click on a row, or on a cell that has its own, leads to
// its episodes.
class ReportTable : public QTableWidget
{
    Q_OBJECT

public:
    explicit ReportTable(QWidget *parent = nullptr);

    void setLeastRowHeight(int height) { m_rowHeight = height; }
    void display(const Table &table);

signals:
    void episodesWanted(const QList<qint64> &episodeIds, const QString &mark);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    // What a column's title, and its widest text and interval, take.
    struct Widths
    {
        int title = 0;
        int text = 0;
        int interval = 0;
    };

    void sortBy(int column);
    QList<Table::Row> sortedRows() const;
    void showRows();
    void showHeading(int line, const QString &heading);
    void showRow(int line, const Table::Row &row);
    void measureColumns();
    QList<int> leastWidths(bool stacksIntervals) const;
    void fitColumns();
    int fitRows(int leastHeight);
    void open(int line, int column);

    ReportCell *m_cells;
    SpanningHeader *m_header;
    int m_rowHeight;
    Table m_table;
    QList<qsizetype> m_sources;     // For each column that is shown, its place in the report's table.
    QHash<int, Table::Row> m_rowAt; // Headings take lines too.
    QList<Widths> m_widths;
    QString m_sortKey;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace dwb
