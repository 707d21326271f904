#pragma once

#include "core/estimate.h"
#include "core/style.h"

#include <QPointF>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace dwb {

// All that a chart shows, with no word of pixels. formats/drawing.cpp lists every member.

enum class Scale { Number, Count, Share, Logarithmic, Categories };

// The n-th lies at n.
struct Category
{
    QString label;
    QString note; // Under a column's label, or at a row's right end.
    bool isHeading = false;

    bool operator==(const Category &) const = default;
};

struct Axis
{
    QString title;
    Scale scale = Scale::Number;
    double low = 0;
    double high = 1;
    QList<Category> categories;

    bool operator==(const Axis &) const = default;
};

enum class Form { Point, Bar, Box, Line, Dashes };

// Bars, or points once the hatches run out.
inline Form columnForm(qsizetype seriesCount)
{
    return seriesCount <= Style::hatchCount ? Form::Bar : Form::Point;
}

struct Series
{
    QString label; // Without one, it is not in the legend.
    Style style;
    Form form = Form::Point;
    bool isOnlyKey = false; // It has no marks, and explains the colour or shape of other series.

    bool operator==(const Series &) const = default;
};

// A point has intervals. A box fills them. A bar fills x's, rises to y's value, and has y's interval.
struct Mark
{
    qsizetype series = 0;
    Estimate x;
    Estimate y;
    QString label;       // In a box or above a bar, if there is room.
    QString description; // Its first line names the episodes, which the Episodes page shows as a filter.
    QList<qint64> episodeIds;

    bool operator==(const Mark &) const = default;
};

struct Line
{
    qsizetype series = 0;
    QList<QPointF> points;

    bool operator==(const Line &) const = default;
};

// All panels of a chart share their y axis. If that has categories, these are rows, from the top down, and
// its title heads their notes.
struct Panel
{
    QString heading;
    Axis x;
    Axis y;
    std::optional<Axis> right; // Another reading of the same heights.
    QList<Mark> marks;
    QList<Line> lines;

    bool hasRows() const { return y.scale == Scale::Categories; }
    bool operator==(const Panel &) const = default;
};

struct Chart
{
    QList<Series> series;
    QList<Panel> panels;
    double narrowestPanel = 13; // In units of the font's size.

    bool operator==(const Chart &) const = default;
};

inline bool hasForm(const Chart &chart, Form form)
{
    return std::ranges::find(chart.series, form, &Series::form) != chart.series.end();
}

inline Estimate exactly(double value)
{
    return {value, value, value};
}

} // namespace dwb
