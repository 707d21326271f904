#pragma once

#include "figures/chart_layout.h"

#include <QSet>

namespace dwb {

// What goes into the room that the marks leave free.

// Into a corner of one of the panels. Says whether one was free.
bool placeLegendInside(ChartLayout &layout, const Chart &chart, const Theme &theme);
// Each beside one of its marks, or else a little further off, with a line that leads there. Gives the tags
// that found no room.
QSet<QString> placeTags(ChartLayout &layout, const Chart &chart, const Theme &theme);

// From a mark to the nearest point of its tag.
QLineF leaderOf(QPointF mark, const QRectF &tag);

} // namespace dwb
