#include "grading/grader.h"

#include "base/json.h"
#include "base/text.h"
#include "core/task_columns.h"
#include "formats/input/task_rows.h"
#include "grading/log_grading.h"
#include "grading/log_places.h"
#include "grading/solution.h"
#include "grading/test_report.h"
#include "grading/test_spec.h"

#include <QUuid>

namespace dwb {
namespace {

// The exit statuses of apply_patch.sh and apply_tests.sh.
constexpr int doesNotApply = 3;
constexpr int blockedByPatch = 4;

// A log is graded whole up to the first size, and stored up to the second.
constexpr qsizetype mostLogBytes = qsizetype(256) << 20;
constexpr qsizetype mostStoredLog = qsizetype(32) << 20;

// Tests that set NO_PROXY themselves are overruled by an inherited no_proxy, but not the other way round.
constexpr auto proxiesForTests =
    R"([[ -z ${no_proxy-} ]] || export NO_PROXY=$no_proxy; unset no_proxy; [[ -n ${NO_PROXY-} ]] || unset NO_PROXY)";

// The tests find the folder as its image has it, without the repository that we made of it.
constexpr auto withoutOurRepository = "[[ ! -e /opt/baseline/no-repository ]] || rm -rf /testbed/.git";

// What only the tests get. A verifier leaves its reward in the second.
Result<QMap<QString, FileSet>> verifierFoldersOf(const Task &task)
{
    const FileSet files = DWB_TRY(fileSetFromJson(task.otherColumns[taskColumn::verifierFiles]));
    if (files.isEmpty())
        return {};
    return QMap<QString, FileSet>{{"/tests", files}, {"/logs/verifier", {}}};
}

Verdict untested(Outcome outcome, const QString &log)
{
    return {.outcome = outcome, .log = log, .grader = graderVersion};
}

QByteArray asPatchFile(const QString &patch)
{
    return patch.toUtf8() + (patch.endsWith('\n') ? "" : "\n");
}

// Outcomes that a broken environment gives as readily as a broken patch.
bool isInconclusive(const Task &task, const Verdict &verdict)
{
    if (verdict.outcome == Outcome::TestsFailed) {
        const bool somePass = !verdict.failToPass.success.isEmpty() || !verdict.passToPass.success.isEmpty();
        return !somePass && !mentionsRequiredTest(task, verdict.log);
    }
    return verdict.outcome == Outcome::TimedOut || verdict.outcome == Outcome::NoResults
           || verdict.outcome == Outcome::ContradictoryLog;
}

// One write that is larger than all the room fails at once, and leaves no trace on the disk.
bool failedForLackOfRoom(const Verdict &verdict)
{
    return !verdict.resolved()
           && (verdict.log.contains(u"No space left on device")
               || verdict.log.contains(u"Disk quota exceeded"));
}

QString endOfLog(const QString &log)
{
    return linesOfLog(log.right(1000)).join('\n');
}

// The one mistake in a task that its log points to. It may be empty.
QString likelyMistake(const Task &task, const QString &log)
{
    const QString reportFile = textColumn(task, taskColumn::reportFile);
    if (!reportFile.isEmpty() && log.trimmed().endsWith(marker::report))
        return Tr::tr("The tests wrote nothing to the report_file %1.").arg(reportFile);
    const QStringList passing = passingTests(task, log).value_or(QStringList());
    if (passing.isEmpty() || task.failToPass.isEmpty() || mentionsRequiredTest(task, log))
        return {};
    return withArgs(Tr::tr("The task requires \"%1\", but its tests have names such as \"%2\"."),
                    task.failToPass.first(), passing.first());
}

tl::unexpected<Error> brokenTests(const Task &task, const Verdict &control)
{
    const QString when = hasGold(task) ? Tr::tr("even with the gold patch") : Tr::tr("even without a patch");
    QString problem = Tr::tr("The required tests give no usable results %1. The task's "
                             "setup_command, test_command, log_parser or test names are "
                             "wrong. Import the mended task, and regrade with the current suite.");
    // An official task has no commands of its own to mend.
    if (!task.hasOwnRepository() && task.testCommand.isEmpty())
        problem = Tr::tr("The required tests give no usable results %1. Their log ends:");
    if (control.outcome == Outcome::TimedOut)
        problem = Tr::tr("The tests time out %1.");
    QStringList lines{likelyMistake(task, control.log), problem.arg(when), endOfLog(control.log)};
    lines.removeAll(QString());
    return fail(ErrorKind::Failed, "%1", lines.join('\n'));
}

} // namespace

Grader::Grader(const SandboxProvider &sandboxes, std::chrono::seconds testTimeout,
               const Cancellation &cancellation)
    : m_sandboxes(sandboxes), m_testTimeout(testTimeout), m_cancellation(cancellation)
{
}

// Comparisons warn of verdicts whose graders differ, and that must cover these against the official images.
QString Grader::nameFor(const Task &task) const
{
    const bool isBuilt = m_sandboxes.runsOfficialSteps(task) && !m_sandboxes.runsInImage(task);
    return isBuilt ? graderVersion + QString(" in built environments") : graderVersion;
}

Result<Verdict> Grader::grade(const Task &task, const event::Patch &patch) const
{
    if (!patch.diff.isEmpty())
        return calibrate(task, patch.diff);
    Verdict verdict = patch.oversized
                          ? untested(Outcome::PatchRejected, Tr::tr("The patch is larger than 32 MiB."))
                          : untested(Outcome::EmptyPatch, {});
    verdict.patchHash = sha256({});
    verdict.grader = nameFor(task);
    return verdict;
}

Result<Verdict> Grader::calibrate(const Task &task, const QString &patch) const
{
    const Trial trial = DWB_TRY(test(task, patch));
    Verdict verdict = trial.verdict;
    // After a failed install, the tests may have run against the code as it was before the patch.
    const bool doubtsInstall = trial.installFailed && !verdict.resolved();
    // Without a gold patch the untouched tree is the control, if some test has to pass on it, or a
    // verifier has to give it a reward, however low.
    const bool hasControl = hasGold(task) || !task.passToPass.isEmpty() || logParserOf(task) == parseReward;
    const bool doubtsResults = hasControl && isInconclusive(task, verdict);
    const bool doubtsRoom = hasControl && failedForLackOfRoom(verdict);
    if (doubtsInstall || doubtsResults || doubtsRoom) {
        const QString gold = DWB_TRY(solutionOf(task, m_sandboxes, m_testTimeout, m_cancellation)).patch;
        const Trial control = patch == gold ? trial : DWB_TRY(test(task, gold));
        if (doubtsRoom && failedForLackOfRoom(control.verdict))
            return fail(ErrorKind::Failed, Tr::tr("The tests lack room on the disk, and not because of this "
                                                  "patch. Make room, and resume."));
        if (doubtsInstall && control.installFailed && !control.verdict.resolved())
            return fail(ErrorKind::Failed, "%1\n%2",
                        Tr::tr("Installing failed, and not because of this patch."),
                        endOfLog(control.verdict.log.section(marker::start, 0, 0)));
        if (doubtsResults && isInconclusive(task, control.verdict))
            return brokenTests(task, control.verdict);
    }
    verdict.log = cutMiddle(verdict.log, mostStoredLog);
    verdict.patchHash = sha256(patch.toUtf8());
    verdict.grader = nameFor(task);
    verdict.usedNetwork = m_sandboxes.testNetwork(task) == Network::On;
    return verdict;
}

Result<QString> Grader::testLog(const Task &task, const QString &patch) const
{
    return DWB_TRY(test(task, patch)).verdict.log;
}

Result<QString> Grader::reuseKey(const Task &task, const QString &patch) const
{
    const Environment environment = DWB_TRY(m_sandboxes.prepare(task, m_cancellation));
    return sha256(compactJson({{"patch", patch},
                               {"task", taskToRow(task)},
                               {"environment", environment.id},
                               {"conditions", m_sandboxes.testConditions(task)},
                               {"seconds", qint64(m_testTimeout.count())},
                               {"grader", graderVersion}}));
}

Result<Grader::Trial> Grader::test(const Task &task, const QString &patch) const
{
    const QMap<QString, FileSet> folders = DWB_TRY(verifierFoldersOf(task));
    const auto sandbox =
        DWB_TRY(m_sandboxes.create(task, m_sandboxes.testNetwork(task), m_cancellation, folders));
    // What fails for want of disk says nothing of the patch.
    const auto checkDisk = [this, mark = m_sandboxes.diskMark()]() -> Result<void> {
        DWB_TRY(m_sandboxes.checkRoom());
        return m_sandboxes.checkWritesSince(mark);
    };
    // HEAD has the changes that set-up made, and the hidden tests know nothing of those.
    const QString base = m_sandboxes.runsInImage(task) ? task.baseCommit : QString();
    const auto apply = [&](const Command &script, const QString &diff) -> Result<ProcessResult> {
        if (diff.isEmpty())
            return ProcessResult{.exitCode = 0};
        return runProcess(script, {.input = asPatchFile(diff)}, m_cancellation);
    };
    const auto rejected = [](const ProcessResult &result) {
        return Trial{untested(Outcome::PatchRejected,
                              marker::patchFailed + QString('\n') + QString::fromUtf8(result.output))};
    };

    const ProcessResult fix = DWB_TRY(apply(sandbox->script("apply_patch.sh"), patch));
    DWB_TRY(checkDisk());
    if (fix.exitCode == doesNotApply)
        return rejected(fix);
    if (!fix.succeeded())
        return fail(ErrorKind::Failed, Tr::tr("Cannot apply the patch. %1"), fix.complaint());
    const ProcessResult tests = DWB_TRY(apply(sandbox->script("apply_tests.sh", {base}), task.testPatch));
    DWB_TRY(checkDisk());
    if (tests.exitCode == blockedByPatch)
        return rejected(tests);
    if (!tests.succeeded())
        return fail(ErrorKind::Failed, Tr::tr("The task's test_patch does not apply to its base_commit. %1"),
                    tests.complaint());

    Result<Trial> trial = runTests(withoutWithdrawnTests(task), *sandbox);
    DWB_TRY(checkDisk());
    return trial;
}

Result<Grader::Trial> Grader::runTests(const Task &task, const Sandbox &sandbox) const
{
    const QString command = DWB_TRY(testCommandOf(task));
    const bool isOfficial = m_sandboxes.runsOfficialSteps(task);
    // As in the official script, the tests run even if installing fails.
    const QString setup = isOfficial ? sandbox.activation() + '\n' + imageSetupOf(task) : QString();
    const QString setupEnd = QUuid::createUuid().toString();
    const QString script =
        QStringList{"exec 2>&1",     withoutOurRepository,  setup,  "echo " + setupEnd + "$?",
                    proxiesForTests, reportRemovalOf(task), command}
            .join('\n');
    ProcessResult run =
        DWB_TRY(runProcess(sandbox.wrap({"/bin/bash", "-c", script}),
                           {.timeout = m_testTimeout, .outputLimit = mostLogBytes}, m_cancellation));
    if (run.outputCut && !run.timedOut)
        return fail(
            ErrorKind::Failed,
            Tr::tr("The tests printed more than 256 MiB, which is too much to grade. The end of it: %1"),
            run.complaint());
    if (run.outputCut)
        run.output.remove(mostStoredLog / 2, run.output.size() - mostStoredLog);
    const QString output = QString::fromUtf8(run.output + run.errors);
    const qsizetype setupLength = std::max<qsizetype>(0, output.indexOf(setupEnd));
    const QString fromSetupEnd = output.mid(setupLength);
    const QString status =
        run.timedOut ? QString(marker::timedOut) : withArgs("%1: %2", marker::exitCode, run.exitCode);
    const QString testOutput =
        fromSetupEnd.startsWith(setupEnd) ? fromSetupEnd.section('\n', 1) : fromSetupEnd;
    QString log = withArgs("%1$ %2\n%3\n%4\n%5\n%6\n", output.left(setupLength), command, marker::start,
                           testOutput, marker::end, status);
    if (readsReport(task) && !run.timedOut)
        log += DWB_TRY(takeReport(task, sandbox, testOutput, m_cancellation));
    return Trial{DWB_TRY(gradeLog(task, log, run.exitCode)),
                 isOfficial && !output.contains(setupEnd + "0\n")};
}

} // namespace dwb
