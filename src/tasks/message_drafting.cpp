#include "tasks/message_drafting.h"

#include "scoring/task_writers.h"
#include "store/message_drafts.h"
#include "store/suites.h"
#include "tasks/message_review.h"

namespace dwb {
namespace {

Result<QList<Task>> tasksToDraft(Database &database, const DraftingRequest &request)
{
    const qint64 suiteId = DWB_TRY(findSuite(database, request.suiteName)).id;
    QList<Task> tasks;
    for (const QString &id : request.taskIds)
        tasks << DWB_TRY(loadTask(database, suiteId, id));
    if (!tasks.isEmpty())
        return tasks;
    QSet<QString> settled;
    const MessageQueue queue = DWB_TRY(loadMessageQueue(database, request.suiteName));
    for (const QueuedMessage &message : queue.messages) {
        if (!request.alsoOthers || !message.draft.writer.isEmpty() || message.draft.accepted)
            settled << message.task.id;
    }
    tasks = DWB_TRY(loadTasks(database, suiteId));
    tasks.removeIf([&](const Task &task) { return settled.contains(task.id); });
    return tasks;
}

} // namespace

Result<Drafting> draftMessages(Workspace &workspace, const DraftingRequest &request, const Watcher &watcher,
                               const Cancellation &cancellation)
{
    QHash<QString, MessageDraft> before;
    const auto choose = [&](Database &database) -> Result<QList<Task>> {
        before = DWB_TRY(loadMessageDrafts(database, request.suiteName));
        return tasksToDraft(database, request);
    };
    const auto draft = [&](const Task &task, const Prompts &prompts, ChatClient &model) -> Result<void> {
        MessageDraft written = DWB_TRY(writeFirstMessage(task, prompts, model));
        written.writer = request.endpoint.model;
        return workspace.write([&](Database &database) -> Result<void> {
            // What a person has accepted in the meantime stands.
            const MessageDraft status =
                DWB_TRY(loadMessageDrafts(database, request.suiteName)).value(task.id);
            return status == before.value(task.id) ? appendMessageDraft(database, request.suiteName, written)
                                                   : Result<void>();
        });
    };
    return runDrafting(workspace, request, {Tr::tr("Drafting first messages"), choose, draft}, watcher,
                       cancellation);
}

QString describe(const Drafting &drafting)
{
    if (drafting.drafted == 0 && drafting.failures.isEmpty())
        return Tr::tr("Nothing was drafted, since every task has a message or a draft.");
    return Tr::tr("Drafted %n message(s).", nullptr, drafting.drafted);
}

} // namespace dwb
