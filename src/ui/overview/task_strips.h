#pragma once

#include "reading/queries.h"
#include "reading/run_matrix.h"

namespace dwb {

// One run's episodes, for a row of the task grid.
struct TaskStrip
{
    static constexpr qsizetype gap = -1;

    QString label;
    QString group; // The first label of its row in the matrix.
    QString labelInGroup;
    QList<Episode> episodes;
    QList<qsizetype> cells; // Places in `episodes`. A task has the same cell in every strip.
};

// The cells are in the order in which the tasks run, so they fill from the left.
QList<TaskStrip> stripsOf(const RunMatrix &matrix, const QList<RunOverview> &runs);

} // namespace dwb
