#pragma once

#include "core/report.h"

namespace dwb {

// Tells each number that has a mark where that is drawn, so that a script can draw it again from the CSV
// file.
void addPlacements(Report &report);

// The mark at a point of the line, if there is one of its colour.
const Mark *markOnLine(const Chart &chart, const Panel &panel, const Line &line, QPointF point);
// Otherwise it is a guide, such as a frontier.
bool joinsMarks(const Chart &chart, const Panel &panel, const Line &line);

} // namespace dwb
