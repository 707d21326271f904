#pragma once

#include "core/experiment.h"

namespace dwb {

// Runs, laid out by the factors in which they differ. Where those do not make a table, as for imports that
// have little in common, each run has a row of its own.
struct RunMatrix
{
    static constexpr qsizetype noRun = -1;

    struct Row
    {
        QStringList labels; // One for each factor of the rows.
        // Places in the list of runs, one for each column. A calibration run has no factors, and so its row
        // has only that run.
        QList<qsizetype> runs;
    };

    QStringList columns; // Their titles. A single column has an empty one.
    QList<Row> rows;
    qsizetype placeOfColumnInLabel = 0; // A label names the factors in their usual order.

    qsizetype labelCount() const { return rows.isEmpty() ? 0 : rows.first().labels.size(); }
    // Row by row.
    QList<qsizetype> runsInOrder() const;
    // What tells the run apart, such as "small · Schema".
    QString labelOf(qsizetype run) const;
    // The first part of that, and the rest.
    QString groupOf(qsizetype run) const;
    QString labelWithinGroupOf(qsizetype run) const;
};

RunMatrix matrixOf(const QList<Run> &runs);

// The runs that compete. Beside dialogue runs, the floor and the ceiling are only there to measure them by.
QList<Run> rivalsAmong(const QList<Run> &runs);

// "[12.5, 18.8]", with a semicolon where the numbers have decimal commas.
QString bracketsAround(const QString &low, const QString &high);

// "4 models × 3 scaffolds × 500 tasks". What does not vary is named instead of counted.
QString describeDesign(const QList<Run> &runs, qsizetype tasks, int repeats);

} // namespace dwb
