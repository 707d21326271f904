#pragma once

#include "reports/kinds.h"

namespace dwb {

// Builds the kind's report, and adds what all have: the user's axes and labels, the warnings and the whole
// caption.
Report reportOn(const Kind &kind, const Study &study);

} // namespace dwb
