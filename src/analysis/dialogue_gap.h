#pragma once

#include "analysis/rates.h"

namespace dwb {

// How much of the way from the first message's rate to the full issue's the dialogue makes up, on these
// tasks. Where the loss itself is in doubt, a share of it can be anything, and there is none.
std::optional<Estimate> recoveredShare(const QStringList &tasks, const ValuesByTask &fullIssue,
                                       const ValuesByTask &dialogue, const ValuesByTask &firstMessage);

} // namespace dwb
