#pragma once

#include "core/chart.h"
#include "figures/lettering.h"

namespace dwb {

// Its places are from its own top left corner.
struct Legend
{
    struct Entry
    {
        Series series;
        QRectF key;
        PlacedWords label;
    };

    QList<Entry> entries;
    QSizeF size{0, 0};
};

// The series that are both labelled and drawn, in as few rows as fit the width.
Legend legendOf(const Chart &chart, double width, const Theme &theme, bool inOneColumn);
// The same without breaking a label, first in one column and then ever flatter.
QList<Legend> legendShapesOf(const Chart &chart, const Theme &theme);

} // namespace dwb
