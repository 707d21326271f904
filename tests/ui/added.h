#pragma once

#include "base/json.h"
#include "reports/kinds.h"
#include "reports/paper/exporting.h"
#include "support/bench.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"

#include <QAction>

// For the tests that add a row to one of the tables, and then look for it all over the product.
namespace dwb::test {

// Of all the runs, as CSV.
inline QString reportAsCsv(Bench &bench, const QString &kind, bool isTable)
{
    const auto database = must(bench.workspace()->reader());
    const FilterChoices choices = must(loadFilterChoices(*database));
    Exhibit exhibit{.kind = kind, .isTable = isTable};
    for (const Run &run : choices.runs)
        exhibit.selection.runs << run.name;
    const Report report = must(loadReport(*database, exhibit, choices));
    return must(exportAs("csv", report, exhibit.look, Cancellation())).bytes;
}

// The cells under this heading on the Episodes page. Empty while there is no such column.
inline QStringList listedUnder(const MainWindow &window, const QString &heading)
{
    const QAbstractItemModel &list =
        *find<QTreeView>(find<QWidget>(&window, "episodesPage"), "list")->model();
    QStringList cells;
    for (int column = 0; column < list.columnCount(); ++column) {
        if (list.headerData(column, Qt::Horizontal).toString() != heading)
            continue;
        for (int row = 0; row < list.rowCount(); ++row)
            cells << list.index(row, column).data().toString();
    }
    return cells;
}

inline std::unique_ptr<MainWindow> windowAfter(Bench &bench, const char *action)
{
    auto window = std::make_unique<MainWindow>(bench.workspace());
    window->show();
    find<QAction>(window.get(), action)->trigger();
    return window;
}

} // namespace dwb::test
