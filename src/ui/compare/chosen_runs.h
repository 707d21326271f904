#pragma once

#include "core/exhibit.h"
#include "core/experiment.h"

namespace dwb {

// Those of the runs that the selection names, in the order that they had.
inline QList<Run> chosenRuns(const Selection &selection, QList<Run> runs)
{
    runs.removeIf([&](const Run &run) { return !selection.runs.contains(run.name); });
    return runs;
}

} // namespace dwb
