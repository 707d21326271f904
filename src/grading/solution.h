#pragma once

#include "sandbox/sandbox_provider.h"

namespace dwb {

struct Solution
{
    QString patch;
    QString problem; // Why the task's solution_command may not have done its work.
};

// The task's gold patch, or else the changes that its solution_command makes. Like an agent, that has no
// network, and only what it changes in the working folder counts.
Result<Solution> solutionOf(const Task &task, const SandboxProvider &sandboxes, std::chrono::seconds timeout,
                            const Cancellation &cancellation);

} // namespace dwb
