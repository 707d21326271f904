#include "grading/test_report.h"

#include "base/shell_words.h"
#include "core/task_columns.h"
#include "grading/log_grading.h"

namespace dwb {
namespace {

// Bash that runs the command on each file that fits the pattern, which is not split at spaces.
QString onEachReport(const QString &pattern, const QString &command)
{
    return withArgs(R"((shopt -s globstar; IFS=; pattern=%1; for file in $pattern; do %2 -- "$file"; done))",
                    asShellWord(pattern), command);
}

} // namespace

QString reportRemovalOf(const Task &task)
{
    const QString pattern = textColumn(task, taskColumn::reportFile);
    return pattern.isEmpty() ? QString() : onEachReport(pattern, "rm -f");
}

Result<QString> takeReport(const Task &task, const Sandbox &sandbox, const QString &testOutput,
                           const Cancellation &cancellation)
{
    QString command = textColumn(task, taskColumn::parserCommand);
    if (command.isEmpty())
        command = onEachReport(textColumn(task, taskColumn::reportFile), "cat");
    const QString script = withArgs("{\n:\n%1\n} >&2\n%2", sandbox.activation(), command);
    // A file, since a container's client may fail when its command ends before it has read all input.
    const QString withInput = "cat >/tmp/test-output.log\nexec </tmp/test-output.log\n" + script;
    const ProcessResult run = DWB_TRY(
        runProcess(sandbox.wrap({"/bin/bash", "-c", withInput}),
                   {.input = testOutput.toUtf8(), .outputLimit = qsizetype(256) << 20}, cancellation));
    if (run.timedOut || run.outputCut)
        return fail(ErrorKind::Failed, Tr::tr("Cannot read the tests' report. %1"), run.complaint());
    // The last marker counts, so nothing after ours may look like one.
    const QString report = QString::fromUtf8(run.output).replace(marker::report, "Test Report");
    return withArgs("%1%2\n%3", QString::fromUtf8(run.errors), marker::report, report);
}

} // namespace dwb
