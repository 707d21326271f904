#pragma once

#include "core/plan.h"
#include "sandbox/sandbox_provider.h"
#include "store/workspace.h"

namespace dwb {

// For a run's provenance, which names each sandbox once. Either side may list several.
QString mergeSandboxNames(const QString &earlier, const QString &later);

Result<std::unique_ptr<SandboxProvider>> openSandboxes(const Workspace &workspace, const Plan &plan,
                                                       const QString &experimentKey);

} // namespace dwb
