#include "tasks/issue_drafting.h"

#include "base/text.h"
#include "scoring/task_writers.h"
#include "store/message_drafts.h"
#include "store/side_calls.h"
#include "store/suites.h"
#include "tasks/fact_editing.h"
#include "tasks/file_kinds.h"
#include "tasks/message_drafting.h"
#include "tasks/message_review.h"
#include "tasks/task_origin.h"

#include <QRegularExpression>

namespace dwb {
namespace {

struct WrittenIssue
{
    QString before;
    QString after;
};

Result<void> storeIssues(Workspace &workspace, const DraftingRequest &request,
                         const QHash<QString, WrittenIssue> &written)
{
    if (written.isEmpty())
        return {};
    return workspace.write([&](Database &database) -> Result<void> {
        const Suite suite = DWB_TRY(findSuite(database, request.suiteName));
        QList<Task> tasks = DWB_TRY(loadTasks(database, suite.id));
        for (Task &task : tasks) {
            // What a person has written in the meantime stands.
            if (written.value(task.id).before != task.issue)
                continue;
            task.issue = written[task.id].after;
            task.otherColumns[column::issueWriter] = request.endpoint.model;
            task.otherColumns.remove(column::issueEdited);
        }
        DWB_TRY(storeSuite(database, suite, tasks));
        return {};
    });
}

// A long patch is cut in the middle, and that must not be where the source is.
Task withSourceFirst(Task task)
{
    static const QRegularExpression start("^(?=diff --git )", QRegularExpression::MultilineOption);
    QString source;
    QString rest;
    for (const QString &diff : task.goldPatch.split(start)) {
        const QString path = diff.section('\n', 0, 0).section(" b/", -1);
        if (isHousekeeping(path) || isManifest(path))
            rest += diff;
        else
            source += diff;
    }
    task.goldPatch = source + rest;
    return task;
}

enum class Lacking { Message, Facts };

// Of the tasks asked for, those that have all that comes before.
Result<QStringList> tasksLacking(Lacking what, const Workspace &workspace, const DraftingRequest &request)
{
    const auto database = DWB_TRY(workspace.reader());
    const MessageQueue queue = DWB_TRY(loadMessageQueue(*database, request.suiteName));
    QSet<QString> withMessage;
    for (const QueuedMessage &message : queue.messages)
        withMessage << message.task.id;
    QStringList ids;
    for (const auto &[task, factList] : DWB_TRY(loadSuiteFacts(*database, request.suiteName))) {
        const bool isAskedFor = request.taskIds.isEmpty() || request.taskIds.contains(task.id);
        const bool hasMessage = withMessage.contains(task.id);
        const bool lacksIt = what == Lacking::Message ? !hasMessage : hasMessage && !factList;
        if (isAskedFor && lacksIt && !hasCommitMessageAsIssue(task))
            ids << task.id;
    }
    return ids;
}

Result<double> spentOnDrafts(const Workspace &workspace, const QString &suiteName)
{
    const auto database = DWB_TRY(workspace.reader());
    return DWB_TRY(writersSpend(*database, suiteName)).knownUsd;
}

} // namespace

Result<Drafting> draftIssues(Workspace &workspace, const DraftingRequest &request, const Watcher &watcher,
                             const Cancellation &cancellation)
{
    // Each version of a suite is stored whole, so the issues go in by the score.
    constexpr qsizetype storedAtOnce = 20;
    const auto choose = [&](Database &database) -> Result<QList<Task>> {
        const qint64 suiteId = DWB_TRY(findSuite(database, request.suiteName)).id;
        QList<Task> tasks;
        for (const QString &id : request.taskIds)
            tasks << DWB_TRY(loadTask(database, suiteId, id));
        if (request.taskIds.isEmpty())
            tasks = DWB_TRY(loadTasks(database, suiteId));
        tasks.removeIf([&](const Task &task) {
            return request.alsoOthers ? !isMined(task) : !hasCommitMessageAsIssue(task);
        });
        return tasks;
    };
    std::mutex mutex;
    QHash<QString, WrittenIssue> written;
    const auto draft = [&](const Task &task, const Prompts &prompts, ChatClient &model) -> Result<void> {
        const QString message = task.otherColumns[column::commitMessage].toString();
        const QString issue = DWB_TRY(writeIssue(withSourceFirst(task), message, prompts, model));
        const std::scoped_lock lock(mutex);
        written[task.id] = {task.issue, issue};
        if (written.size() >= storedAtOnce) {
            DWB_TRY(storeIssues(workspace, request, written));
            written.clear();
        }
        return {};
    };
    Result<Drafting> drafting =
        runDrafting(workspace, request, {Tr::tr("Drafting issues"), choose, draft}, watcher, cancellation);
    DWB_TRY(storeIssues(workspace, request, written));
    return drafting;
}

Result<DialogueDrafting> draftDialogues(Workspace &workspace, const DraftingRequest &request,
                                        const Watcher &watcher, const Cancellation &cancellation)
{
    const double spentBefore = DWB_TRY(spentOnDrafts(workspace, request.suiteName));
    const auto draftLacking = [&](Lacking what) -> Result<Drafting> {
        DraftingRequest step = request;
        step.taskIds = DWB_TRY(tasksLacking(what, workspace, request));
        if (step.taskIds.isEmpty())
            return Drafting();
        // The three steps share one budget.
        const double spent = DWB_TRY(spentOnDrafts(workspace, request.suiteName)) - spentBefore;
        if (request.totalUsd && spent >= *request.totalUsd)
            return fail(ErrorKind::Cancelled,
                        Tr::tr("The budget is spent. The drafts were kept. Draft again to do the rest."));
        if (request.totalUsd)
            step.totalUsd = *request.totalUsd - spent;
        return what == Lacking::Message ? draftMessages(workspace, step, watcher, cancellation)
                                        : draftFacts(workspace, step, watcher, cancellation);
    };
    const Drafting issues = DWB_TRY(draftIssues(workspace, request, watcher, cancellation));
    const Drafting messages = DWB_TRY(draftLacking(Lacking::Message));
    const Drafting facts = DWB_TRY(draftLacking(Lacking::Facts));
    return DialogueDrafting{issues.drafted, messages.drafted, facts.drafted,
                            issues.failures + messages.failures + facts.failures};
}

QString describe(const DialogueDrafting &drafting)
{
    return withArgs(Tr::tr("Issues drafted: %1. First messages: %2. Fact ledgers: %3."), drafting.issues,
                    drafting.messages, drafting.factLists);
}

Result<TaskImport> editIssue(Workspace &workspace, const QString &suiteName, const QString &taskId,
                             const QString &issue)
{
    if (issue.trimmed().isEmpty())
        return badInput(Tr::tr("Give %1."), Tr::tr("the issue"));
    return workspace.writeFor<TaskImport>([&](Database &database) -> Result<TaskImport> {
        const Suite suite = DWB_TRY(findSuite(database, suiteName));
        Task task = DWB_TRY(loadTask(database, suite.id, taskId));
        MessageDraft draft = DWB_TRY(loadMessageDrafts(database, suiteName)).value(taskId);
        if (draft.issueHash == sha256(task.issue.toUtf8())) {
            draft.issueHash = sha256(issue.toUtf8());
            DWB_TRY(appendMessageDraft(database, suiteName, draft));
        }
        task.issue = issue;
        task.otherColumns[column::issueEdited] = true;
        // This refuses the built-in suite.
        TaskImport import = DWB_TRY(previewTasks(database, {{.tasks = {task}}}, suiteName));
        QList<Task> tasks = DWB_TRY(loadTasks(database, suite.id));
        *std::ranges::find(tasks, taskId, &Task::id) = task;
        import.suite = DWB_TRY(storeSuite(database, suite, tasks));
        import.warnings.clear();
        return import;
    });
}

} // namespace dwb
