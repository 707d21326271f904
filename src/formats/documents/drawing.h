#pragma once

#include "base/result.h"
#include "core/chart.h"
#include "core/exhibit.h"

namespace dwb {

enum class Picture { Pdf, Svg, Png };

template <>
struct Names<Picture>
{
    static constexpr std::array all{"pdf", "svg", "png"};
};

// One chart of a combined figure, with the look that it has on its own.
struct Subdrawing
{
    Chart chart;
    Look look;

    bool operator==(const Subdrawing &) const = default;
};

// "a" for the first.
QString panelLetter(qsizetype index);
// The size of the same venue that takes the page's whole width.
QString fullSizeOf(const QString &size);

// What is handed to the program that draws.
struct Drawing
{
    Chart chart;
    Look look;
    Picture format = Picture::Pdf;
    QList<Subdrawing> subdrawings; // In place of the chart.

    bool operator==(const Drawing &) const = default;
};

// Starts each warning on its standard error, which Qt writes to as well.
inline constexpr QLatin1String drawingWarningMark("figure warning: ");

// For a pipe between two programs of one build. Marks lose what only the window shows.
QByteArray packDrawing(const Drawing &drawing);
Result<Drawing> unpackDrawing(const QByteArray &bytes);

} // namespace dwb
