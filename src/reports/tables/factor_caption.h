#pragma once

#include "core/report.h"
#include "reports/tables/factor_values.h"

namespace dwb {

// All that a table of factors is set from.
struct FactorResults
{
    FactorLayout layout;
    TableReference reference;
    QList<MeasuredCells> measures;
    bool showsIntervals = false;
};

// What the table's numbers, its bold type and its marks mean.
QStringList captionOfFactors(const Study &study, const FactorResults &results, const Table &table);
// Where cells differ in more than the table shows.
QStringList warningsOfFactors(const Study &study, const FactorLayout &layout);

} // namespace dwb
