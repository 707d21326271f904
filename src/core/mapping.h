#pragma once

#include "base/names.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace dwb {

// Where a factor is asked for, these two stand for each system on its own, and for nothing.
inline constexpr QLatin1String runFactor("run");
inline constexpr QLatin1String noFactor("none");

enum class Marks { Auto, Bars, Points, Lines };

template <>
struct Names<Marks>
{
    static constexpr std::array all{"auto", "bars", "points", "lines"};
};

// What the user has asked of an axis. Its limits are as the axis shows them, so shares are in percent.
struct AxisChoice
{
    std::optional<double> low;
    std::optional<double> high;
    std::optional<bool> isLogarithmic;

    bool operator==(const AxisChoice &) const = default;
};

// How a chart shows the factors. The chart itself chooses whatever is left empty.
struct Mapping
{
    QString x;
    QString hue;
    QString facet;
    Marks marks = Marks::Auto;
    bool sortsByValue = false;
    bool hatches = false;
    AxisChoice xAxis; // Only a scatter has numbers along it.
    AxisChoice yAxis; // That of the measure, also where the chart lies on its side.

    bool shows(const QString &factor) const { return x == factor || hue == factor || facet == factor; }
    bool operator==(const Mapping &) const = default;
};

// How a table shows the factors.
struct TableShape
{
    QString rows;
    QString columns;
    QString against;   // The level of the columns' factor that the others are tested against.
    QStringList shown; // The keys of the measures or columns that are wanted. If it is empty, the usual ones.

    bool operator==(const TableShape &) const = default;
};

// How levels and runs appear in all figures and tables of a workspace. Each goes by its own name, such as
// "gpt-5" or "dialogue", and a level of an axis of the user like "max_turns=2".
struct DisplayNames
{
    QStringList order; // Those that it lacks follow.
    QMap<QString, QString> labels;
    QMap<QString, quint32> colours;

    bool operator==(const DisplayNames &) const = default;
};

} // namespace dwb
