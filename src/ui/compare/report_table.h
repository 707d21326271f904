#pragma once

#include "core/report.h"

#include <QTableWidget>

namespace dwb {

// A report's table, as high as its rows. An interval stands in the cell of its estimate. A click on a title
// sorts the rows within each of their blocks, and a click on a row leads to its episodes.
class ReportTable : public QTableWidget
{
    Q_OBJECT

public:
    explicit ReportTable(QWidget *parent = nullptr);

    void display(const Table &table);

signals:
    void episodesWanted(const QList<qint64> &episodeIds, const QString &mark);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void sortBy(int column);
    QList<Table::Row> sortedRows() const;
    void showRows();
    void showHeading(int line, const QString &heading);
    void showRow(int line, const Table::Row &row);
    void fitColumns();
    void open(int line);

    Table m_table;
    QList<qsizetype> m_sources;     // For each column that is shown, its place in the report's table.
    QHash<int, Table::Row> m_rowAt; // Headings take lines too.
    QList<int> m_widths;            // That the columns' texts need.
    QString m_sortKey;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace dwb
