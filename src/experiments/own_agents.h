#pragma once

#include "base/cancellation.h"
#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

// Somebody else's experiment must not show an agent this computer's files unasked.
QStringList unconfirmedFolders(const Plan &plan);
void confirmFolder(const QString &folder);

// Refuses a folder that is missing, or that would show the agent a home, the workspace or a task's
// repository.
Result<void> checkAgentFolders(const Workspace &workspace, const Plan &plan);

// An experiment's results are those of its agents as they were when it started. An agent is known by its
// version if it has one, and otherwise by a fingerprint of its folders.

Result<void> checkAgentsUnchanged(const QList<Run> &storedRuns, const Experiment &experiment,
                                  const Cancellation &cancellation);
QStringList uncheckedAgentWarnings(const QList<Run> &storedRuns, const Experiment &experiment);
// An agent that has run without a fingerprint gets none later, since its files may be others by then.
Result<void> fingerprintNewAgents(const QList<Run> &storedRuns, Plan &plan, const Cancellation &cancellation);

// How to run "openhands" or "mini-swe-agent" from the Python environment in that folder.
Result<AgentProgram> knownAgentIn(const QString &name, const QString &folder);

} // namespace dwb
