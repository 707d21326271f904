#pragma once

#include "core/exhibit.h"
#include "figures/legend.h"

#include <QLineF>

namespace dwb {

// A series' name beside one of its marks.
struct PlacedTag
{
    Words words;
    qsizetype mark = 0;
    QPointF offset; // From the mark to the middle of the words.
    bool hasLeader = false;
};

struct PanelPlace
{
    QRectF area;
    Axis x; // As the chart has them, and then rounded.
    Axis y;
    bool labelsY = true;
    bool labelsX = true;
    bool repeatsX = false;    // At the top.
    QList<double> rowCentres; // Down from the area's top.
    double rowHeight = 0;
    bool labelsRowMarks = false;
    Interval xMargins; // At either end of the axis, so that marks and their labels stay whole.
    Interval yMargins;
    QList<PlacedTag> tags;

    // In rows, the distance from the area's top. Otherwise y itself.
    double heightOf(double value) const;
    QPointF pixelOf(double xValue, double yValue) const;
};

// Where everything goes but the marks and the numbers on the axes, for which it leaves room.
struct ChartLayout
{
    double height = 0;
    QList<PanelPlace> panels;
    QList<PlacedWords> words;
    QList<QLineF> rules; // Between groups of marks.
    Legend legend;
    QPointF legendCorner;
    bool isLegendInside = false;
};

struct Room
{
    double width = 0;
    double height = 0; // Zero for the height that suits the chart. It gets more if it cannot do with this.
    LegendPlace legend = LegendPlace::Bottom;
};

ChartLayout layOut(const Chart &chart, const Room &room, const Theme &theme);

} // namespace dwb
