#pragma once

#include "reports/charting/arrangement.h"

namespace dwb {

// A chart of one number for each mix of levels. Most kinds of figure are such a chart with some presets.

struct ChartCell
{
    System system; // With the levels of the chart's own factors.
    Estimate estimate;
    int n = 0;
    Mark mark;               // All but its series and its place.
    bool hasRepeats = false; // Then n counts its tasks, which are fewer than its episodes.
};

struct CellChart
{
    enum class Lie { Upright, InRows, AsNamesNeed };

    Axis values; // It is fitted to the cells, unless it is fixed.
    Scheme scheme;
    Marks marks = Marks::Auto; // Unless the user asks for others.
    Lie lie = Lie::Upright;
    QString xTitle;
    double spread = 0.84;    // The share of a category that its marks may take.
    bool notesSizes = false; // Each category gets its n.
    bool withTags = false;   // The colours are named beside the marks, even if they are few.
    bool hasBlocks = false;  // The facets are blocks of rows.
};

// Fills the report's chart.
Arrangement addCells(Report &report, const Study &study, const QList<ChartCell> &cells,
                     const CellChart &plan);

// A mark from fewer episodes may lie anywhere by chance.
inline constexpr int fewEpisodes = 10;
// If some cells have few episodes and others many, the first become pale, and the caption says so.
void paleSmallCells(Report &report, QList<ChartCell> &cells);

// For a measure by any factors. What is split by the tasks goes along x, unless the systems are too many for
// colours.
Scheme usualScheme(const Study &study);

} // namespace dwb
