#pragma once

#include "core/chart.h"
#include "figures/theme.h"

namespace dwb {

struct Tick
{
    double value = 0;
    QString label;
};

// Round values from the axis's low to its high, as many as the length has room for.
QList<Tick> ticksOf(const Axis &axis, double length, Qt::Orientation orientation, const Theme &theme);
// Widens it to end on ticks, or in print at least towards them.
Axis rounded(Axis axis, double length, Qt::Orientation orientation, const Theme &theme);

} // namespace dwb
