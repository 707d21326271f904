#pragma once

#include "reports/charting/arrangement.h"

namespace dwb {

// How an arrangement becomes the series and the rows of a chart.

// For marks whose colour stands for no factor. Each has that of its system, unless the models outnumber the
// colours.
QList<Style> ownStylesOf(const QList<System> &systems);

// Adds a series for each mix of colour and shape, and the keys that explain them. Gives that of each item.
QList<qsizetype> addSeries(Chart &chart, const QList<System> &items, const Arrangement &arrangement,
                           Form form, bool withTags);

// Adds a row for each level of x, under a heading for each level of `blocks`. Gives the row of each item.
QList<qsizetype> addRows(Panel &panel, const Slot &x, const Slot &blocks);
// The same for a chart with a row for each system, which chooses the blocks. The rows may be sorted by the
// value. A system without one gets no row, and so has −1.
QList<qsizetype> addSystemRows(Panel &panel, const Study &study, const QList<System> &systems,
                               const std::function<std::optional<double>(const System &)> &valueOf);

} // namespace dwb
