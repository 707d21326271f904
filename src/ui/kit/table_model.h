#pragma once

#include "core/chart.h"
#include "ui/kit/widgets.h"

#include <QAbstractTableModel>

class QTreeView;

namespace dwb {

struct Cell
{
    QString text;
    QVariant sortValue; // The text, if unset.
    Tone tone = Tone::Plain;
    QString toolTip;
    std::optional<Series> swatch;
    QString iconName; // It has the cell's tone.

    bool operator==(const Cell &) const = default;
};

struct TableRow
{
    QVariant key;
    QList<Cell> cells;
};

// A live, sortable table. While the rows' keys stay the same, selection and scrolling are kept.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr int keyRole = Qt::UserRole;
    static constexpr int sortRole = Qt::UserRole + 1;

    struct Column
    {
        QString title;
        Qt::Alignment alignment = Qt::AlignLeft;
    };

    // Becomes the view's child and, through a sorting proxy, its model. One column takes the spare width.
    TableModel(QTreeView *view, QList<Column> columns, int widestColumn);

    void setTitle(int column, const QString &title);
    void setRows(QList<TableRow> rows);
    QVariant currentKey() const;
    // Falls back on the first row.
    void select(const QVariant &key);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    // Not emitted for setRows() or select().
    void picked();

private:
    QTreeView *m_view;
    QList<Column> m_columns;
    QList<TableRow> m_rows;
    bool m_isUpdating = false;
};

// For other models and views that are to look the same.
QVariant dataOf(const Cell &cell, const TableModel::Column &column, int role);

} // namespace dwb
