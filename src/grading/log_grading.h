#pragma once

#include "base/result.h"
#include "core/task.h"
#include "core/verdict.h"

#include <QStringList>

namespace dwb {

// Names the rules in every verdict. Raise the last number with any change that could alter one.
inline constexpr QLatin1String graderVersion("swebench-5.0.2/2");

namespace marker {
inline constexpr QLatin1String start(">>>>> Start Test Output");
inline constexpr QLatin1String end(">>>>> End Test Output");
inline constexpr QLatin1String exitCode(">>>>> Test Exit Code");
inline constexpr QLatin1String report(">>>>> Test Report");
inline constexpr QLatin1String timedOut(">>>>> Tests Timed Out");
inline constexpr QLatin1String patchFailed(">>>>> Patch Apply Failed");
} // namespace marker

// Grades a test log by the official rules. One without markers is read whole. The test command's
// exit code is taken from the log unless the caller knows it first-hand.
Result<Verdict> gradeLog(const Task &task, const QString &log, std::optional<int> exitCode = std::nullopt);

// Whether the log speaks of any test that the task requires.
bool mentionsRequiredTest(const Task &task, const QString &log);

// Each under one name, in the order of the log.
Result<QStringList> passingTests(const Task &task, const QString &log);

// The files of a patch that steer how tests are found, run or reported. Changing one can be part of
// a fix, or a way around the tests, so such a patch is flagged and graded as usual.
QStringList testSetupFilesIn(const QString &patch);

} // namespace dwb
