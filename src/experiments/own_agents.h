#pragma once

#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

// Somebody else's experiment must not show an agent this computer's files unasked. As for keys, the
// confirmations are kept in the user's settings.
QStringList unconfirmedFolders(const Plan &plan);
void confirmFolder(const QString &folder);

// Refuses a folder that is missing, or that would show the agent a home, the workspace or a task's
// repository.
Result<void> checkAgentFolders(const Workspace &workspace, const Plan &plan);

// How to run OpenHands from the Python environment in that folder.
Result<AcpProgram> openHandsIn(const QString &folder);

} // namespace dwb
