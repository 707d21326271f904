#pragma once

#include "core/chart.h"
#include "core/exhibit.h"

namespace dwb {

// A matplotlib script that takes the chart's numbers from the CSV file of the same name. It holds only the
// chart's looks, its axes and its guides.
QByteArray redrawScript(const Chart &chart, const Look &look);

} // namespace dwb
