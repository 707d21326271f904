#include "reports/tables/tables.h"

namespace dwb {
namespace {

// The column whose interval this one is, or else this one itself.
qsizetype estimateColumnOf(const Table &table, qsizetype column)
{
    const QString &key = table.columns[column].key;
    return column > 0 && (key == "ci" || key.endsWith("_ci")) ? column - 1 : column;
}

// An interval brings its estimate along, so that it never stands beside another number.
QList<qsizetype> placesOfShown(const Table &table, const QStringList &shown)
{
    QList<qsizetype> places;
    for (const QString &key : shown) {
        const qsizetype column =
            std::ranges::find(table.columns, key, &Table::Column::key) - table.columns.begin();
        if (column == table.columns.size() || places.contains(column))
            continue;
        const qsizetype estimate = estimateColumnOf(table, column);
        if (!places.contains(estimate))
            places << estimate;
        if (estimate != column)
            places.insert(places.indexOf(estimate) + 1, column);
    }
    return places;
}

// The columns of text say what a row is, so they all stay on their side of the numbers.
QList<qsizetype> withTextColumns(const Table &table, const QList<qsizetype> &numbers)
{
    QList<qsizetype> before;
    QList<qsizetype> after;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        if (table.columns[column].isText)
            (before.size() == column ? before : after) << column;
    }
    return before + numbers + after;
}

template <typename List>
List itemsAt(const List &items, const QList<qsizetype> &places)
{
    List chosen;
    for (const qsizetype place : places)
        chosen << items[place];
    return chosen;
}

} // namespace

Report withChosenColumns(Report report, const Study &study)
{
    Table &table = report.table;
    if (table.rows.isEmpty() || !table.offered.isEmpty())
        return report;
    QStringList keys;
    for (const Table::Column &column : std::as_const(table.columns)) {
        if (!column.isText)
            keys << column.key;
    }
    QStringList shown = study.selection.shape.shown.isEmpty() ? keys : study.selection.shape.shown;
    if (keys.contains("resolve_rate"))
        std::ranges::replace(shown, QString("resolved"), QString("resolve_rate"));
    for (const QString &key : std::as_const(shown)) {
        // The window leaves out some empty columns that a file has, and may add the number of tasks.
        const bool isOfWindow = study.isForWindow || (key == "tasks" && table.valueKeys.contains(key));
        if (!keys.contains(key) && !isOfWindow)
            return {.missing = {{withArgs(Tr::tr("This table has no column \"%1\". It has: %2."), key,
                                          keys.join(", "))}}};
    }
    shown.removeIf([&](const QString &key) { return !keys.contains(key); });

    const QList<qsizetype> numbers = placesOfShown(table, shown);
    for (qsizetype place = 0; place < table.columns.size(); ++place) {
        const Table::Column &column = table.columns[place];
        const qsizetype estimate = estimateColumnOf(table, place);
        const QString title = estimate == place
                                  ? column.title
                                  : withArgs("%1: %2", table.columns[estimate].title, column.title);
        if (!column.isText)
            table.offered.append({column.key, title, numbers.contains(place)});
    }
    if (study.selection.shape.shown.isEmpty())
        return report;
    const QList<qsizetype> places = withTextColumns(table, numbers);
    table.columns = itemsAt(table.columns, places);
    for (Table::Row &row : table.rows)
        row.cells = itemsAt(row.cells, places);
    return report;
}

} // namespace dwb
