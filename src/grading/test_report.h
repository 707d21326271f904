#pragma once

#include "core/task.h"
#include "sandbox/sandbox.h"

namespace dwb {

// Bash that removes the task's report files, so that none which a patch brought is taken for the tests' own.
QString reportRemovalOf(const Task &task);

// The end of the log of a task that has a report_file or a parser_command: the files' content, or what the
// command makes of the tests' output, after a marker.
Result<QString> takeReport(const Task &task, const Sandbox &sandbox, const QString &testOutput,
                           const Cancellation &cancellation);

} // namespace dwb
