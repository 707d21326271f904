#pragma once

#include "base/json_fields.h"
#include "base/progress.h"
#include "grading/grader.h"

namespace dwb {

// What running a task's tests with and without its gold patch has shown.
struct TestFindings
{
    QStringList failToPass;
    QStringList passToPass;
    QStringList flaky; // They did not do the same in each round, and are in neither list.
    int passing = 0;   // With the patch, in the first round, as the next.
    int failing = 0;
    bool timedOut = false;
    bool anyPassesBefore = false;
    // By the lists above, the grader resolves each run with the patch, and none without.
    bool isCalibrated = false;
    QString endOfLog; // Of the first run with the patch.
};

template <>
inline constexpr auto jsonFields<TestFindings> = [](auto &findings, auto field) {
    field("FAIL_TO_PASS", findings.failToPass);
    field("PASS_TO_PASS", findings.passToPass);
    field("flaky", findings.flaky);
    field("passing", findings.passing);
    field("failing", findings.failing);
    field("timed_out", findings.timedOut);
    field("any_passes_before", findings.anyPassesBefore);
    field("calibrated", findings.isCalibrated);
    field("end_of_log", findings.endOfLog);
};

// Each round runs the tests with the patch and without. It ends early once no test is left that the patch
// fixes, or `isWorthGoingOn` says no.
Result<TestFindings> findTests(const Grader &grader, Task task, int rounds, const Watcher &watcher,
                               const std::function<bool(const TestFindings &)> &isWorthGoingOn = {});

// What to tell someone of whose tests none passed with the fix.
QString describeNonePassing(const Task &task, const TestFindings &findings);

} // namespace dwb
