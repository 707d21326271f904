#pragma once

#include "core/chart.h"
#include "reports/comparing/study.h"

namespace dwb {

// How a chart deals its systems out. Where they differ in several factors, one factor gives the series, and
// the others a panel each. Otherwise there is one panel, with a series for each system.
struct Panelling
{
    struct Place
    {
        qsizetype panel = 0;
        qsizetype series = 0;
    };

    QStringList headings;
    QList<Series> series;
    QList<Place> places; // Of each system.
};

Panelling panellingOf(const Study &study);

// Where there are more systems than bars can show, those of one model share a colour, and the other factors
// decide the shape.
void styleByFactors(Study &study);
// If the chart's legend lists every system, it gets the shorter one of their colours and shapes.
void useFactorKeys(Chart &chart, const Study &study);

} // namespace dwb
