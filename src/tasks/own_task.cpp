#include "tasks/own_task.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/shell_words.h"
#include "base/text.h"
#include "grading/test_spec.h"
#include "runner/sandboxes.h"
#include "sandbox/git_source.h"
#include "tasks/file_kinds.h"
#include "tasks/test_findings.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace dwb {
namespace {

// The command with the files that hold the hidden tests in place of {{tests}}.
Result<QString> withTestFiles(const QString &command, const QStringList &paths)
{
    if (!command.contains("{{tests}}"))
        return command;
    if (paths.isEmpty())
        return badInput(Tr::tr("It changes no file with tests that could stand for {{tests}}."));
    QStringList words;
    // Whoever wrote the commit chose the names, and none may be read as an option or as bash.
    for (const QString &path : paths)
        words << asShellWord(path.startsWith('-') ? "./" + path : path);
    return fillTemplate(command, {{"tests", words.join(' ')}});
}

} // namespace

Result<Task> withOwnDefaults(Task task)
{
    for (const auto &[value, name] : {std::pair(task.repoUrl, Tr::tr("the repository")),
                                      std::pair(task.testCommand, Tr::tr("the test command"))}) {
        if (value.trimmed().isEmpty())
            return badInput(Tr::tr("Give %1."), name);
    }
    if (task.repoUrl.startsWith("~/"))
        task.repoUrl.replace(0, 1, QDir::homePath());
    if (const QFileInfo folder(task.repoUrl); folder.isDir())
        task.repoUrl = QDir::cleanPath(folder.absoluteFilePath());
    else if (!folder.exists() && !task.repoUrl.contains(':'))
        return badInput(Tr::tr("The repository %1 is neither a folder nor a URL."), task.repoUrl);
    task.repo =
        task.repoUrl.section('/', -1, -1, QString::SectionSkipEmpty).remove(QRegularExpression(R"(\.git\z)"));
    for (const char *parser : {"pytest", "unittest"}) {
        if (task.logParser.isEmpty() && task.testCommand.contains(parser))
            task.logParser = parser;
    }
    if (task.logParser.isEmpty())
        return badInput(Tr::tr("Choose a log parser: the test command names neither pytest nor unittest."));
    DWB_TRY(logParserOf(task));
    return task;
}

Result<Task> withPatches(const OwnTaskRequest &request, const QString &mirrors,
                         const Cancellation &cancellation)
{
    Task task = request.task;
    const auto fixCommit = DWB_TRY(pinCommit(task.repoUrl, request.fixCommit));
    const GitSource fix = DWB_TRY(locateCommit(task.repoUrl, fixCommit, mirrors, cancellation));
    const QString base =
        task.baseCommit.isEmpty() ? fix.commit + '^' : DWB_TRY(pinCommit(task.repoUrl, task.baseCommit));
    task.baseCommit = DWB_TRY(locateCommit(task.repoUrl, base, mirrors, cancellation)).commit;
    if (task.id.isEmpty())
        task.id = ownTaskId(task, fix.commit);
    QStringList testFiles;
    const QMap<QString, QByteArray> diffs = DWB_TRY(diffsByFile(fix, task.baseCommit, cancellation));
    for (const auto &[path, diff] : diffs.asKeyValueRange()) {
        if (!isUtf8(diff))
            return badInput(Tr::tr("The fix changes %1, which is neither UTF-8 text nor binary to git."),
                            path);
        const bool isTest = isTestFile(path, request.testPaths);
        (isTest ? task.testPatch : task.goldPatch) += QString::fromUtf8(diff);
        if (isTest && holdsTests(path) && !diff.contains("\ndeleted file mode "))
            testFiles << path;
    }
    if (task.goldPatch.isEmpty())
        return badInput(Tr::tr("Between the two commits, nothing has changed but tests."));
    task.testCommand = DWB_TRY(withTestFiles(task.testCommand, testFiles));
    return task;
}

QString ownTaskId(const Task &task, const QString &fixCommit)
{
    return task.repo + '-' + fixCommit.left(7);
}

Result<TaskBatch> deriveTask(const Workspace &workspace, const OwnTaskRequest &request,
                             const Watcher &watcher, const Cancellation &cancellation)
{
    constexpr int rounds = 2;
    OwnTaskRequest complete = request;
    complete.task = DWB_TRY(withOwnDefaults(request.task));
    if (request.fixCommit.trimmed().isEmpty())
        return badInput(Tr::tr("Give %1."), Tr::tr("the fixing commit"));
    if (request.task.issue.trimmed().isEmpty())
        return badInput(Tr::tr("Give %1."), Tr::tr("the issue"));
    DWB_TRY(watcher(Tr::tr("Reading the commits"), 0, 0));
    DWB_TRY(makePrivateFolder(workspace.cacheFolder()));
    Result<Task> patched = withPatches(complete, workspace.cacheFolder() + "/mirrors", cancellation);
    if (!patched && patched.error().kind == ErrorKind::Failed)
        patched.error().kind = ErrorKind::BadInput;
    Task task = DWB_TRY(patched);

    const QString key = newKey();
    const Plan plan{.tasks = {task}};
    const auto sandboxes = DWB_TRY(openSandboxes(workspace, plan, key));
    const auto cleanUp = qScopeGuard([&] { removeFolder(workspace.scratchFolder(key)); });
    const Grader grader(*sandboxes, std::chrono::seconds(plan.experiment.limits.testSeconds), cancellation);
    const TestFindings findings = DWB_TRY(findTests(grader, task, rounds, watcher));
    if (findings.timedOut)
        return badInput(Tr::tr("The tests time out with the fix."));
    if (findings.passing == 0)
        return badInput(Tr::tr("%1 The log ends:\n%2"), describeNonePassing(task, findings),
                        findings.endOfLog);
    if (findings.failToPass.isEmpty())
        return badInput(
            Tr::tr("No test fails without the fix and passes with it, so the task could not be graded."));
    task.failToPass = findings.failToPass;
    task.passToPass = findings.passToPass;
    TaskBatch batch{{.tasks = {task}}};
    if (!findings.flaky.isEmpty())
        batch.warnings << Tr::tr("These passed only once in two runs, and were left out: %1")
                              .arg(findings.flaky.join(", "));
    if (!findings.anyPassesBefore)
        batch.warnings << Tr::tr("No test passes without the fix. Check that the tests do not depend on "
                                 "names that the issue leaves open.");
    return batch;
}

} // namespace dwb
