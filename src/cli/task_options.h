#pragma once

#include "cli/command.h"
#include "core/task.h"

namespace dwb::cli {

// A task with only what the options that `tasks add` and `tasks mine` share say of it.
Task taskFromOptions(const Invocation &call);

} // namespace dwb::cli
