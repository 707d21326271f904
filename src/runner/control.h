#pragma once

#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

// These reach an experiment whichever program is running it.

bool isRunning(const Workspace &workspace, const ExperimentRecord &record);

// Returns once it is stored, not once it is carried out. Refused unless the experiment is running.
Result<void> instruct(Workspace &workspace, const QString &name, Instruction instruction);

struct Adjustment
{
    std::optional<int> workers;
    bool setsBudget = false;
    std::optional<double> totalUsd; // None lifts the budget.

    Experiment appliedTo(Experiment experiment) const;
};

// Also for an experiment that is not running.
Result<void> adjust(Workspace &workspace, const QString &name, const Adjustment &adjustment);

// Starts a dwb that resumes the experiment as soon as it is free, and that outlives this program.
// `command` is "resume" or "retry", with any options. It logs to the cache.
Result<void> resumeInBackground(const Workspace &workspace, const ExperimentRecord &record,
                                const QStringList &command);

// Lifts the stopping rule for good, and plans the skipped episodes again. A program that is running the
// experiment takes them up.
Result<void> liftStoppingRule(Workspace &workspace, const QString &name);

} // namespace dwb
