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

QJsonObject rowOf(const Datum &datum, QJsonObject row = {})
{
    row["run"] = orNull(datum.run);
    row["group"] = datum.group;
    row["value"] = orNull(datum.value);
    row["n"] = datum.n == 0 && datum.value ? QJsonValue() : datum.n;
    row["ci_low"] = datum.interval ? QJsonValue(datum.interval->first) : QJsonValue();
    row["ci_high"] = datum.interval ? QJsonValue(datum.interval->second) : QJsonValue();
    row["lower_bound"] = datum.isLowerBound;
    row["stopped_early"] = datum.isOfStoppedRun;
    for (const auto &[factor, level] : datum.levels.asKeyValueRange())
        row[factor] = orNull(level);
    return row;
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
    columns << "model" << "scaffold" << "condition";
    for (const Datum &datum : data)
        columns << datum.levels.keys();
    for (const char *key : {"axes", "series", "line", "place", "place_low", "place_high", "start", "pale"}) {
        if (std::ranges::any_of(data, [&](const Datum &datum) { return datum.placement.contains(key); }))
            columns << key;
    }
    columns.removeDuplicates();

    QJsonArray rows;
    for (const Datum &datum : data)
        rows << rowOf(datum, datum.placement);
    return toCsv(columns, rows);
}

QJsonArray toJson(const QList<Datum> &data)
{
    QJsonArray rows;
    for (const Datum &datum : data)
        rows << rowOf(datum);
    return rows;
}

} // namespace dwb
