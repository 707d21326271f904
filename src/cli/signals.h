#pragma once

#include "base/cancellation.h"

namespace dwb::cli {

// Cancelled by SIGINT, SIGTERM and SIGHUP from the first call on. On a terminal, the first Ctrl-C cancels
// only early(), since a person can press it again.
const Cancellation &interruption();

} // namespace dwb::cli
