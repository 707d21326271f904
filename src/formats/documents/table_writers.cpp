#include "formats/documents/table_writers.h"

#include "base/json.h"
#include "formats/csv.h"
#include "formats/documents/document_writers.h"

namespace dwb {
namespace {

// Markdown has no spanning titles, so each column says its own.
QString markdownTitle(const Table::Column &column)
{
    if (column.spanningTitle.isEmpty())
        return column.isText ? markdownText(column.title.simplified()) : column.title;
    return markdownText(withArgs("%1: %2", column.spanningTitle, column.title).simplified());
}

QString markdownCell(const Table::Column &column, const QString &cell, const Table::Detail &detail)
{
    if (column.isText)
        return markdownText(cell.simplified());
    const QString number = (detail.isBold ? "**" + cell + "**" : cell) + markdownText(detail.marks);
    return detail.interval.isEmpty() ? number : number + ' ' + detail.interval;
}

} // namespace

QString toMarkdown(const Table &table)
{
    const auto line = [](const QStringList &cells) { return "| " + cells.join(" | ") + " |\n"; };
    QStringList titles;
    QString rule = "|";
    for (const Table::Column &column : table.columns) {
        titles << markdownTitle(column);
        rule += column.isText ? ":---|" : "---:|";
    }
    QString text = line(titles) + rule + '\n';
    for (const Table::Row &row : table.rows) {
        if (!row.heading.isEmpty())
            text += "| *" + markdownText(row.heading) + "* |" + QString(" |").repeated(row.cells.size() - 1)
                    + '\n';
        QStringList cells;
        for (const Table::Column &column : table.columns)
            cells << markdownCell(column, row.cells[cells.size()], row.details.value(column.key));
        text += line(cells);
    }
    return text;
}

QByteArray toCsv(const Table &table)
{
    QStringList columns = table.valueKeys;
    columns.removeDuplicates();
    return toCsv(columns, toJson(table));
}

QJsonArray toJson(const Table &table)
{
    QJsonArray rows;
    for (const QJsonObject &record : table.records)
        rows << record;
    if (!rows.isEmpty())
        return rows;
    for (const Table::Row &row : table.rows)
        rows << row.values;
    return rows;
}

QByteArray toCsv(const QList<Datum> &data)
{
    QStringList columns{"run", "group", "value", "n", "ci_low", "ci_high"};
    if (std::ranges::any_of(data, &Datum::isLowerBound))
        columns << "lower_bound";
    if (std::ranges::any_of(data, &Datum::isOfStoppedRun))
        columns << "stopped_early";
    return toCsv(columns, toJson(data));
}

QJsonArray toJson(const QList<Datum> &data)
{
    QJsonArray rows;
    for (const auto &[run, group, value, interval, n, quantity, isLowerBound, isOfStoppedRun, levels] :
         data) {
        rows << QJsonObject{{"run", orNull(run)},
                            {"group", group},
                            {"value", orNull(value)},
                            {"n", n == 0 && value ? QJsonValue() : n},
                            {"ci_low", interval ? QJsonValue(interval->first) : QJsonValue()},
                            {"ci_high", interval ? QJsonValue(interval->second) : QJsonValue()},
                            {"lower_bound", isLowerBound},
                            {"stopped_early", isOfStoppedRun}};
    }
    return rows;
}

} // namespace dwb
