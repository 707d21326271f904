#pragma once

#include "core/task.h"
#include "grading/log_parsers.h"

namespace dwb {

// A task's own test_command and log_parser, or else the command in its eval_script, or else the official ones
// of its repository and version.
Result<QString> testCommandOf(const Task &task);
Result<LogParser> logParserOf(const Task &task);
// Whether its results are read from a report_file or a parser_command, and not from the tests' output.
bool readsReport(const Task &task);

// The files that the hidden tests touch, but for data, as words of bash. Django takes module names.
QStringList testTargetsOf(const Task &task);

// What the official harness runs in the image before the test command. Nothing for a task with its own.
QString imageSetupOf(const Task &task);

// The task without those tests of an older row that SWE-bench 5 has dropped, since they fail with the gold
// patch.
Task withoutWithdrawnTests(Task task);

} // namespace dwb
