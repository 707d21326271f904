#pragma once

#include "base/cancellation.h"
#include "base/progress.h"
#include "core/experiment.h"
#include "store/workspace.h"

namespace dwb {

struct TurnGrading
{
    int graded = 0; // Episodes.
    QStringList failures;
};

// Tests the tree at each turn of the runs' graded episodes, and calls no model. After an error or a cancel,
// asking again does only the rest. Runs that hold no trees are passed over, unless no others are given.
Result<TurnGrading> gradeTurns(Workspace &workspace, QList<Run> runs, const Watcher &watcher,
                               const Cancellation &cancellation);

} // namespace dwb
