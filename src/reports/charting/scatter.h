#pragma once

#include "reports/charting/arrangement.h"
#include "reports/comparing/measures.h"

namespace dwb {

// What a scatter has along x. Along y, it has the resolve rate.
struct ScatterAxis
{
    Axis axis;
    Measure measure;                              // Its key is the `group` of the means in the data.
    double PublishedSystem::*published = nullptr; // If the published results have it too.
};

enum class Correlating { No, InEachPanel };

// A point for each system, in a panel for each axis and facet. Gives the systems of each panel, in the order
// of its first marks. Published results come after those.
QList<QList<System>> addScatter(Report &report, const Study &study, const QList<ScatterAxis> &axes,
                                Correlating correlating);

} // namespace dwb
