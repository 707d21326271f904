#pragma once

#include "cli/command.h"
#include "core/experiment.h"
#include "store/experiments.h"

namespace dwb::cli {

Option allowHostOption();
// Refuses unless each host that would get a key for the first time was named with that option.
Result<void> confirmHosts(const Invocation &call, const QList<Endpoint> &endpoints);

Option allowFolderOption();
// The same for the folders that somebody's own agent would see.
Result<void> confirmFolders(const Invocation &call, const Plan &plan);

Option allowArchiveOption();
// The same for the archive that a cluster's jobs would run.
Result<void> confirmClusterArchive(const Invocation &call, const Plan &plan);

} // namespace dwb::cli
