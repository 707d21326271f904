#include "tasks/own_task.h"

#include "base/files.h"
#include "base/folders.h"
#include "grading/grader.h"
#include "grading/log_grading.h"
#include "grading/test_spec.h"
#include "runner/sandboxes.h"
#include "sandbox/git_source.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace dwb {
namespace {

bool isTestFile(const QString &path, const QStringList &wildcards)
{
    static const QRegularExpression usual(
        R"((\A|/)(tests?|testing|e2e|__tests__)/|(\A|/)(test_[^/]*|tests?\.\w+|conftest\.py)\z|[_.](tests?|spec)\.\w+\z)");
    if (wildcards.isEmpty())
        return path.contains(usual);
    return std::ranges::any_of(wildcards, [&](const QString &wildcard) {
        const QString pattern =
            QRegularExpression::escape(QDir::cleanPath(wildcard)).replace("\\*", ".*").replace("\\?", ".");
        return path.contains(QRegularExpression("\\A" + pattern + "(/|\\z)"));
    });
}

Result<Task> withDefaults(Task task, const QString &fixCommit)
{
    for (const auto &[value, name] : {std::pair(task.repoUrl, Tr::tr("the repository")),
                                      std::pair(fixCommit, Tr::tr("the fixing commit")),
                                      std::pair(task.testCommand, Tr::tr("the test command")),
                                      std::pair(task.issue, Tr::tr("the issue"))}) {
        if (value.trimmed().isEmpty())
            return badInput(Tr::tr("Give %1."), name);
    }
    if (task.repoUrl.startsWith("~/"))
        task.repoUrl.replace(0, 1, QDir::homePath());
    if (const QFileInfo folder(task.repoUrl); folder.isDir())
        task.repoUrl = QDir::cleanPath(folder.absoluteFilePath());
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

Result<void> takePatches(Task &task, const OwnTaskRequest &request, const QString &mirrors,
                         const Cancellation &cancellation)
{
    const auto fixCommit = DWB_TRY(pinCommit(task.repoUrl, request.fixCommit));
    const GitSource fix = DWB_TRY(locateCommit(task.repoUrl, fixCommit, mirrors, cancellation));
    const QString base =
        task.baseCommit.isEmpty() ? fix.commit + '^' : DWB_TRY(pinCommit(task.repoUrl, task.baseCommit));
    task.baseCommit = DWB_TRY(locateCommit(task.repoUrl, base, mirrors, cancellation)).commit;
    if (task.id.isEmpty())
        task.id = task.repo + '-' + fix.commit.left(7);
    const QMap<QString, QByteArray> diffs = DWB_TRY(diffsByFile(fix, task.baseCommit, cancellation));
    for (const auto &[path, diff] : diffs.asKeyValueRange()) {
        if (!isUtf8(diff))
            return badInput(Tr::tr("The fix changes %1, which is neither UTF-8 text nor binary to git."),
                            path);
        (isTestFile(path, request.testPaths) ? task.testPatch : task.goldPatch) += QString::fromUtf8(diff);
    }
    if (task.goldPatch.isEmpty())
        return badInput(Tr::tr("Between the two commits, nothing has changed but tests."));
    return {};
}

} // namespace

Result<TaskBatch> deriveTask(const Workspace &workspace, const OwnTaskRequest &request,
                             const Watcher &watcher, const Cancellation &cancellation)
{
    constexpr int stages = 4;
    Task task = DWB_TRY(withDefaults(request.task, request.fixCommit));
    DWB_TRY(watcher(Tr::tr("Reading the commits"), 0, stages));
    DWB_TRY(makePrivateFolder(workspace.cacheFolder()));
    Result<void> taken = takePatches(task, request, workspace.cacheFolder() + "/mirrors", cancellation);
    if (!taken && taken.error().kind == ErrorKind::Failed)
        taken.error().kind = ErrorKind::BadInput;
    DWB_TRY(taken);

    const QString key = newKey();
    const Plan plan{.tasks = {task}};
    const auto sandboxes = DWB_TRY(openSandboxes(workspace, plan, key));
    const auto cleanUp = qScopeGuard([&] { removeFolder(workspace.scratchFolder(key)); });
    const Grader grader(*sandboxes, std::chrono::seconds(plan.experiment.limits.testSeconds), cancellation);
    DWB_TRY(watcher(Tr::tr("Setting up, and running the tests with the fix"), 1, stages));
    const QString log = DWB_TRY(grader.testLog(task, task.goldPatch));
    const QStringList passing = DWB_TRY(passingTests(task, log));
    if (passing.isEmpty())
        return badInput(Tr::tr("With the fix, no test passes that the %1 parser can see. It needs pytest's "
                               "-rA or unittest's -v. The log ends:\n%2"),
                        task.logParser, log.right(1500));
    DWB_TRY(watcher(Tr::tr("Running the tests without the fix"), 2, stages));
    const QString logBefore = DWB_TRY(grader.testLog(task, {}));
    const QStringList before = DWB_TRY(passingTests(task, logBefore));
    DWB_TRY(watcher(Tr::tr("Running the tests with the fix again"), 3, stages));
    const QString logAgain = DWB_TRY(grader.testLog(task, task.goldPatch));
    const QStringList again = DWB_TRY(passingTests(task, logAgain));

    QStringList unsteady;
    for (const QString &test : passing) {
        if (!again.contains(test))
            unsteady << test;
        else if (before.contains(test))
            task.passToPass << test;
        else
            task.failToPass << test;
    }
    if (task.failToPass.isEmpty())
        return badInput(
            Tr::tr("No test fails without the fix and passes with it, so the task could not be graded."));
    TaskBatch batch{{.tasks = {task}}};
    if (!unsteady.isEmpty())
        batch.warnings
            << Tr::tr("These passed only once in two runs, and were left out: %1").arg(unsteady.join(", "));
    if (before.isEmpty())
        batch.warnings << Tr::tr("No test passes without the fix. Check that the tests do not depend on "
                                 "names that the issue leaves open.");
    return batch;
}

} // namespace dwb
