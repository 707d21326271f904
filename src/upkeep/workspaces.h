#pragma once

#include "store/workspace.h"

namespace dwb {

QString defaultWorkspacePath();

// Opens or creates a workspace, with this version's starter suite in it.
Result<std::shared_ptr<Workspace>> openWorkspace(const QString &path);

} // namespace dwb
