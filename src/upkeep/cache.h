#pragma once

#include "base/cancellation.h"
#include "store/workspace.h"

namespace dwb {

// The bytes on disk of the folder beside the workspace.
qint64 cacheSize(const Workspace &workspace, const Cancellation &cancellation);

// Removes what can be made or fetched again. Refused while it is in use. Gives a note if paused
// episodes have made it keep their part. If those are what fills the disk, the largest start over.
Result<QString> cleanCache(Workspace &workspace);

} // namespace dwb
