#pragma once

#include "tasks/drafting.h"

namespace dwb {

// Puts drafts into the suite's review queue. Each is stored as it arrives, so after an error or a cancel,
// asking again does only the rest.
Result<Drafting> draftMessages(Workspace &workspace, const DraftingRequest &request, const Watcher &watcher,
                               const Cancellation &cancellation);

QString describe(const Drafting &drafting);

} // namespace dwb
