#include "grading/log_grading.h"

#include "grading/test_spec.h"

#include <QRegularExpression>

namespace dwb {
namespace {

QString withPlainLineEnds(const QString &log)
{
    return QString(log).replace("\r\n", "\n").replace('\r', '\n');
}

TestStatuses readStatuses(const QString &log, LogParser parse)
{
    if (log.contains(marker::start) && log.contains(marker::end)) {
        TestStatuses between = parse(log.section(marker::start, 1, 1).section(marker::end, 0, 0));
        if (!between.isEmpty())
            return between;
    }
    // Standard output and error are often interleaved out of order, markers included.
    return parse(log);
}

enum class Skipped { Fails, Passes };

TestResults resultsOf(const QStringList &tests, const TestStatuses &statuses, Skipped skipped)
{
    TestResults results;
    for (const QString &test : tests) {
        const QString word = statuses.find(test).value_or(status::failed);
        if (TestStatuses::isPassing(word) || (word == status::skipped && skipped == Skipped::Passes))
            results.success << test;
        else if (word == status::failed || word == status::error || word == status::skipped)
            results.failure << test;
    }
    return results;
}

std::optional<int> loggedExitCode(const QString &log)
{
    static const QRegularExpression line(marker::exitCode + QString(R"(:\s*(-?\d+))"));
    const QRegularExpressionMatch match = line.match(log);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

} // namespace

Result<Verdict> gradeLog(const Task &task, const QString &log, std::optional<int> exitCode)
{
    const LogParser parser = DWB_TRY(logParserOf(task));
    const QString text = withPlainLineEnds(log);
    const TestStatuses statuses = readStatuses(text, parser);
    if (!exitCode)
        exitCode = loggedExitCode(text);

    Verdict verdict{.log = log, .grader = graderVersion};
    if (text.contains(marker::patchFailed)) {
        verdict.outcome = Outcome::PatchRejected;
    } else if (text.contains(marker::timedOut)) {
        verdict.outcome = Outcome::TimedOut;
    } else if (statuses.isEmpty() || text.contains(">>>>> Reset Failed")
               || text.contains(">>>>> Tests Errored")) {
        verdict.outcome = Outcome::NoResults;
    } else if (exitCode.value_or(0) != 0 && !statuses.hasFailure()) {
        // A patch can print its own PASSED lines.
        verdict.outcome = Outcome::ContradictoryLog;
    } else {
        verdict.failToPass = resultsOf(task.failToPass, statuses, Skipped::Fails);
        verdict.passToPass = resultsOf(task.passToPass, statuses, Skipped::Passes);
        const bool allPass = verdict.failToPass.failure.isEmpty() && verdict.passToPass.failure.isEmpty();
        verdict.outcome = allPass ? Outcome::Resolved : Outcome::TestsFailed;
    }
    return verdict;
}

bool mentionsRequiredTest(const Task &task, const QString &log)
{
    const TestStatuses statuses =
        readStatuses(withPlainLineEnds(log), logParserOf(task).value_or(parsePytest));
    return std::ranges::any_of(task.failToPass + task.passToPass,
                               [&](const QString &test) { return statuses.find(test).has_value(); });
}

Result<QStringList> passingTests(const Task &task, const QString &log)
{
    const LogParser parser = DWB_TRY(logParserOf(task));
    const TestStatuses statuses = readStatuses(withPlainLineEnds(log), parser);
    QStringList tests = statuses.names();
    tests.removeIf([&](const QString &test) {
        const bool isAlias = parser == parseUnittest && test.contains(' ');
        return isAlias || !TestStatuses::isPassing(statuses.find(test).value_or(QString()));
    });
    return tests;
}

} // namespace dwb
