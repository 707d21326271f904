#pragma once

#include "reports/comparing/study.h"

namespace dwb {

// It tells apart launched runs that have the same levels of all factors.
inline constexpr QLatin1String experimentFactor("experiment");

// Which factor goes where in a table of factors. No two cells have the same levels of those in use.
struct FactorLayout
{
    QStringList blocks; // Each mix of their levels heads a block of rows.
    QString rows;       // Either of these two is empty if there is no such factor.
    QString columns;
    QStringList beside;  // They vary only from row to row, and each gets a column of text.
    QStringList unseen;  // They vary along a row, and yet tell no two cells apart.
    QList<System> cells; // Row by row. Each has its levels of the factors of tasks too.

    QStringList ofRows() const;
    QStringList inUse() const;
    // Those that the cells have, in order. The empty one, of runs that do not say, comes first.
    QStringList levelsOf(const Study &study, const QString &factor) const;
};

// By the selection's shape. It chooses what that leaves open.
Result<FactorLayout> layOutFactors(const Study &study);

// These two also know `run`, `experiment` and the empty level.
QString titleOfTableFactor(const QString &factor);
QString titleOfTableLevel(const Study &study, const QString &factor, const QString &level);

} // namespace dwb
