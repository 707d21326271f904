#include "tasks/test_findings.h"

#include "grading/log_grading.h"
#include "grading/test_spec.h"

#include <QSet>

namespace dwb {
namespace {

// The runs on one side: with the patch, or without it.
struct TestRuns
{
    QStringList logs;
    QStringList tests; // Those that have passed at least once.
    QHash<QString, int> passes;

    Result<void> add(const Grader &grader, const Task &task, const QString &patch)
    {
        logs << DWB_TRY(grader.testLog(task, patch));
        for (const QString &test : DWB_TRY(passingTests(task, logs.last()))) {
            if (++passes[test] == 1)
                tests << test;
        }
        return {};
    }
    bool isSteady(const QString &test) const { return !passes.contains(test) || passes[test] == logs.size(); }
};

Result<int> countFailing(const Task &task, const QString &log)
{
    // What passing tests print or log can look like failures.
    if (log.contains(withArgs("%1\n%2: 0\n", marker::end, marker::exitCode)))
        return 0;
    const LogParser parse = DWB_TRY(logParserOf(task));
    const TestStatuses statuses = parse(log);
    QStringList failing = statuses.names();
    failing.removeIf([&](const QString &test) {
        const bool isAlias = parse == parseUnittest && test.contains(' ');
        return isAlias || (statuses.find(test) != status::failed && statuses.find(test) != status::error);
    });
    return static_cast<int>(failing.size());
}

void sortTests(TestFindings &findings, const TestRuns &fixed, const TestRuns &unfixed)
{
    findings.failToPass.clear();
    findings.passToPass.clear();
    findings.flaky.clear();
    for (const QString &test : fixed.tests) {
        if (!fixed.isSteady(test) || !unfixed.isSteady(test))
            findings.flaky << test;
        else if (unfixed.passes.contains(test))
            findings.passToPass << test;
        else
            findings.failToPass << test;
    }
    findings.anyPassesBefore = !unfixed.tests.isEmpty();
}

Result<qsizetype> countResolved(const Task &task, const QStringList &logs)
{
    qsizetype resolved = 0;
    for (const QString &log : logs) {
        if (DWB_TRY(gradeLog(task, log)).resolved())
            ++resolved;
    }
    return resolved;
}

} // namespace

Result<TestFindings> findTests(const Grader &grader, Task task, int rounds, const Watcher &watcher,
                               const std::function<bool(const TestFindings &)> &isWorthGoingOn)
{
    constexpr qsizetype keptLog = 1500;
    TestFindings findings;
    TestRuns fixed;
    TestRuns unfixed;
    const auto goesOn = [&] { return !isWorthGoingOn || isWorthGoingOn(findings); };
    for (qint64 round = 0; round < rounds; ++round) {
        DWB_TRY(watcher(round == 0 ? Tr::tr("Setting up, and running the tests with the fix")
                                   : Tr::tr("Running the tests with the fix again"),
                        2 * round, 2 * qint64(rounds)));
        DWB_TRY(fixed.add(grader, task, task.goldPatch));
        if (round == 0) {
            findings.passing = static_cast<int>(fixed.tests.size());
            findings.failing = DWB_TRY(countFailing(task, fixed.logs.first()));
            findings.timedOut = fixed.logs.first().contains(marker::timedOut);
            findings.endOfLog = fixed.logs.first().right(keptLog).section('\n', 1);
        }
        if (findings.passing == 0 || findings.timedOut)
            return findings;
        DWB_TRY(watcher(Tr::tr("Running the tests without the fix"), 2 * round + 1, 2 * qint64(rounds)));
        DWB_TRY(unfixed.add(grader, task, {}));
        sortTests(findings, fixed, unfixed);
        if (findings.failToPass.isEmpty() || !goesOn())
            return findings;
    }
    task.failToPass = findings.failToPass;
    task.passToPass = findings.passToPass;
    const qsizetype resolvedWith = DWB_TRY(countResolved(task, fixed.logs));
    const qsizetype resolvedWithout = DWB_TRY(countResolved(task, unfixed.logs));
    findings.isCalibrated = resolvedWith == rounds && resolvedWithout == 0;
    return findings;
}

QString describeNonePassing(const Task &task, const TestFindings &findings)
{
    if (findings.endOfLog.contains(withArgs("%1: 127\n", marker::exitCode)))
        return Tr::tr("The test command's program was not found. Install it with the set-up command.");
    if (findings.failing > 0)
        return Tr::tr("With the fix, every test fails.");
    QString text =
        Tr::tr("With the fix, the %1 parser finds no passing test in the log.").arg(task.logParser);
    const QHash<QString, QString> optionOfParser{{"pytest", " -rA"}, {"unittest", " -v"}};
    if (const QString option = optionOfParser.value(task.logParser); !task.testCommand.contains(option))
        text += ' ' + Tr::tr("It needs the option %1.").arg(option.trimmed());
    return text;
}

} // namespace dwb
