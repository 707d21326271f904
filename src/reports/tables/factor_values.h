#pragma once

#include "reports/comparing/comparison.h"
#include "reports/tables/factor_layout.h"

namespace dwb {

// The level that cells are tested against. Without a factor, nothing is tested.
struct TableReference
{
    QString factor;
    QString level;
};

// One measure of one cell.
struct CellValue
{
    std::optional<Estimate> estimate;
    int n = 0;
    bool isLowerBound = false;
    bool isBest = false;
    std::optional<Difference> difference; // The cell less its reference.
};

// One measure of all cells, in the order of the layout.
struct MeasuredCells
{
    Measure measure;
    QList<CellValue> values;
};

enum class Better { Neither, Higher, Lower };

Better betterOf(const Measure &measure);

// The factor among whose levels the best is found. Models and scaffolds compete. Conditions, users and tasks
// are what they compete under, so it is empty in a table of only those.
QString contestedFactorOf(const FactorLayout &layout);

// All that there could be, those of the columns first.
QList<TableReference> possibleReferences(const Study &study, const FactorLayout &layout);
// The selection's, or else the usual baseline.
Result<TableReference> chosenReference(const Study &study, const FactorLayout &layout);

// The tests of one measure are corrected as one family.
MeasuredCells measureCells(const Study &study, const FactorLayout &layout, const Measure &measure,
                           const TableReference &reference);

} // namespace dwb
