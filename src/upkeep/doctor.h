#pragma once

#include "base/cancellation.h"
#include "core/finding.h"

#include <functional>

namespace dwb {

// Tries the software that the workbench runs, and says of what is missing how to get it.
void checkSoftware(const std::function<void(const Finding &)> &report, const Cancellation &cancellation);

} // namespace dwb
