#include "ui/kit/table_model.h"

#include "figures/symbols.h"
#include "ui/kit/icons.h"

#include <QHeaderView>
#include <QPixmap>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace dwb {

TableModel::TableModel(QTreeView *view, QList<Column> columns, int widestColumn)
    : QAbstractTableModel(view), m_view(view), m_columns(std::move(columns))
{
    auto *sorted = new QSortFilterProxyModel(view);
    sorted->setSourceModel(this);
    sorted->setSortRole(sortRole);
    view->setModel(sorted);
    view->sortByColumn(-1, Qt::AscendingOrder);
    QHeaderView *header = view->header();
    header->setStretchLastSection(false);
    header->setResizeContentsPrecision(100);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(widestColumn, QHeaderView::Stretch);
    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (!m_isUpdating)
            emit picked();
    });
}

void TableModel::setRows(QList<TableRow> rows)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    if (!std::ranges::equal(rows, m_rows, {}, &TableRow::key, &TableRow::key)) {
        const QVariant current = currentKey();
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
        select(current);
        return;
    }
    // One signal, since the view measures a row anew for each.
    if (!std::ranges::equal(rows, m_rows, {}, &TableRow::cells, &TableRow::cells)) {
        m_rows = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
}

QVariant TableModel::currentKey() const
{
    return m_view->currentIndex().data(keyRole);
}

void TableModel::select(const QVariant &key)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const QModelIndex first = m_view->model()->index(0, 0);
    if (first.isValid() && (!key.isValid() || key != currentKey()))
        m_view->setCurrentIndex(
            m_view->model()->match(first, keyRole, key, 1, Qt::MatchExactly).value(0, first));
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const TableRow &row = m_rows[index.row()];
    const Cell &cell = row.cells[index.column()];
    if (role == keyRole)
        return row.key;
    if (role == sortRole)
        return cell.sortValue.isValid() ? cell.sortValue : cell.text;
    return dataOf(cell, m_columns[index.column()], role);
}

void TableModel::setTitle(int column, const QString &title)
{
    if (title == m_columns[column].title)
        return;
    m_columns[column].title = title;
    emit headerDataChanged(Qt::Horizontal, column, column);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    return dataOf({m_columns[section].title}, m_columns[section], role);
}

QVariant dataOf(const Cell &cell, const TableModel::Column &column, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::DecorationRole:
        if (!cell.iconName.isEmpty())
            return iconOf(cell.iconName, cell.tone);
        return cell.swatch ? swatchOf(*cell.swatch) : QVariant();
    case Qt::ForegroundRole:
        return cell.tone == Tone::Plain ? QVariant() : toneColour(cell.tone);
    case Qt::ToolTipRole:
        return plainToolTip(cell.toolTip);
    case Qt::TextAlignmentRole:
        return (column.alignment | Qt::AlignVCenter).toInt();
    default:
        return {};
    }
}

} // namespace dwb
