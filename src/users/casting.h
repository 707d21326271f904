#pragma once

#include "core/event.h"
#include "core/prompts.h"
#include "core/task.h"

namespace dwb {

// The name and persona of a task's user. They depend on seed and task alone, so every run of an
// experiment meets the same person. A task's own persona wins.
event::UserCast castUser(const Task &task, const Prompts &prompts, qint64 seed);

} // namespace dwb
