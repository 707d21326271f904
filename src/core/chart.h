#pragma once

#include "core/estimate.h"
#include "core/style.h"

#include <QPointF>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace dwb {

// All that a chart shows, with no word of pixels. formats/documents/drawing.cpp lists every member.

enum class Scale { Number, Count, Share, Categories };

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
    bool isLogarithmic = false;
    bool isFixed = false; // Otherwise it is widened to round numbers.
    bool isCut = false;   // Something goes beyond it, and so must be drawn to its very end.

    bool operator==(const Axis &) const = default;
};

enum class Form { Point, Bar, Box, Line, Dashes };

struct Series
{
    QString label; // Without one, it is not in the legend.
    Style style;
    Form form = Form::Point;
    bool isOnlyKey = false; // It has no marks, and explains the colour or shape of other series.
    // It is written beside the marks, once for all series that have it. Where it finds room, the legend
    // leaves out the label that it repeats.
    QString tag;

    bool operator==(const Series &) const = default;
};

// A point has intervals, and a box fills them. A bar goes from zero to its value and has that interval, while
// the other is its width. In rows, it lies along x.
struct Mark
{
    qsizetype series = 0;
    Estimate x;
    Estimate y;
    QString label;       // In a box or at the end of an interval, if there is room.
    QString description; // Its first line names the episodes, which the Episodes page shows as a filter.
    QList<qint64> episodeIds;
    qsizetype datum = -1; // The place of its number in the report's data.
    bool isPale = false;  // It rests on few episodes.

    bool operator==(const Mark &) const = default;
};

struct Line
{
    qsizetype series = 0;
    QList<QPointF> points;

    bool operator==(const Line &) const = default;
};

// All panels of a chart share their y axis. If that has categories, these are rows, from the top down. Each
// panel then has its own notes, which the axis's title heads.
struct Panel
{
    QString heading;
    Axis x;
    Axis y;
    std::optional<Axis> right; // Another reading of the same heights.
    QList<Mark> marks;
    QList<Line> lines;

    bool hasRows() const { return y.scale == Scale::Categories; }
    bool isScatter() const { return !hasRows() && x.scale != Scale::Categories; }
    bool operator==(const Panel &) const = default;
};

struct Chart
{
    QList<Series> series;
    QList<Panel> panels;
    double narrowestPanel = 13; // In units of the font's size.
    int marksInRow = 1;         // How many stand one above the other.

    bool operator==(const Chart &) const = default;
};

inline bool hasForm(const Chart &chart, Form form)
{
    return std::ranges::any_of(
        chart.series, [form](const Series &series) { return series.form == form && !series.isOnlyKey; });
}

// Many panels would make a tower of one column, and many names would crowd a scatter.
inline bool needsFullWidth(const Chart &chart)
{
    constexpr qsizetype mostNames = 12;
    const Panel first = chart.panels.value(0);
    return chart.panels.size() > 2 || (first.isScatter() && first.marks.size() > mostNames);
}

inline Estimate exactly(double value)
{
    return {value, value, value};
}

} // namespace dwb
