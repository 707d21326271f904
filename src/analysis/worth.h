#pragma once

#include "core/estimate.h"
#include "core/probe.h"

namespace dwb {

// The resolve rate with the reply or the fact, less that without it, with Newcombe's interval. It is unknown
// until each side has a verdict.
std::optional<Estimate> estimateOf(const Worth &worth);

} // namespace dwb
