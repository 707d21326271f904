#pragma once

#include "base/cancellation.h"
#include "core/event.h"
#include "core/experiment.h"
#include "core/finding.h"

namespace dwb {

// Makes one small call for a user. For an agent it plays what an episode will hold, in four calls: a tool
// call, its result, the user's reply to a question, and an empty turn. They are billed, and not stored.
Finding tryEndpoint(const Endpoint &endpoint, Caller role, const Cancellation &cancellation);

Result<QStringList> modelsOf(const Endpoint &endpoint, const Cancellation &cancellation);

} // namespace dwb
