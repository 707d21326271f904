#pragma once

#include "sandbox/sandbox.h"

namespace dwb {

// Runs tasks that bring their own repository. Each distinct commit and set-up command is prepared
// once in the cache; a sandbox gets a copy of its tree and a read-only view of the rest.
Result<std::unique_ptr<SandboxProvider>> openBubblewrap(const SandboxFolders &folders);

} // namespace dwb
