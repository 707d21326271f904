#pragma once

#include "reports/comparing/study.h"

namespace dwb {

// A group that has only its weak model's verdict on a task would look worse than it is. So if the groups have
// the same mix of runs, a verdict stays only where every group has one from the like run.
void matchGroups(Study &study);

} // namespace dwb
