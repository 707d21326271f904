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

} // namespace dwb
