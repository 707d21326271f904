#pragma once

#include "reports/charting/cell_chart.h"

namespace dwb {

// What the kinds share in which any factor can take any role.

// It chooses the scheme and how the chart lies, and gives each mark's n, on the axis or else in the caption.
void addCellsByFactors(Report &report, const Study &study, QList<ChartCell> cells, CellChart plan);
// The window shows the chart's numbers below it.
Table tableOfCells(const Study &study, QList<ChartCell> cells, const QList<Datum> &data,
                   const QString &title);

} // namespace dwb
