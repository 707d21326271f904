#include "tasks/message_review.h"

#include "analysis/rates.h"
#include "base/text.h"
#include "reading/wording.h"
#include "store/message_drafts.h"
#include "store/side_calls.h"
#include "store/suites.h"
#include "tasks/task_origin.h"

namespace dwb {
namespace {

// A reviewed message stays in the queue once it is the suite's own, so that the share edited is kept.
std::optional<MessageDraft> draftOf(const Task &task, const QHash<QString, MessageDraft> &stored)
{
    const QString issueHash = sha256(task.issue.toUtf8());
    MessageDraft draft = stored.value(task.id);
    const bool isOvertaken =
        task.firstMessage != draft.replaced && task.firstMessage != draft.accepted.value_or(draft.proposal);
    if (draft.issueHash == issueHash && !isOvertaken)
        return draft;
    if (task.firstMessage.isEmpty())
        return std::nullopt;
    return MessageDraft{.taskId = task.id, .issueHash = issueHash, .proposal = task.firstMessage};
}

template <typename Predicate>
int countOf(const QList<QueuedMessage> &messages, Predicate predicate)
{
    return static_cast<int>(std::ranges::count_if(messages, predicate));
}

} // namespace

int MessageQueue::reviewed() const
{
    return countOf(messages, [](const QueuedMessage &message) { return message.draft.accepted.has_value(); });
}

int MessageQueue::edited() const
{
    return countOf(messages, [](const QueuedMessage &message) { return message.draft.wasEdited(); });
}

int MessageQueue::flagged() const
{
    return countOf(messages, [](const QueuedMessage &message) { return !message.leaks.isEmpty(); });
}

int MessageQueue::unapplied() const
{
    return countOf(messages, [](const QueuedMessage &message) {
        return message.draft.accepted && !message.isInSuite();
    });
}

Result<MessageQueue> loadMessageQueue(Database &database, const QString &suiteName)
{
    const auto suite = DWB_TRY(findSuite(database, suiteName));
    const QList<Task> tasks = DWB_TRY(loadTasks(database, suite.id));
    const QHash<QString, MessageDraft> stored = DWB_TRY(loadMessageDrafts(database, suiteName));
    MessageQueue queue{.spend = DWB_TRY(writersSpend(database, suiteName))};
    queue.hasMinedTasks = std::ranges::any_of(tasks, isMined);
    for (const Task &task : tasks) {
        if (const std::optional<MessageDraft> draft = draftOf(task, stored)) {
            QueuedMessage &message = queue.messages.emplaceBack(QueuedMessage{task, *draft});
            message.leaks = leaksIn(message.text(), task);
        } else {
            ++queue.withoutMessage;
        }
    }
    return queue;
}

QString describe(const MessageQueue &queue)
{
    QStringList parts{withArgs(Tr::tr("%1 of %2 reviewed."), queue.reviewed(), queue.messages.size())};
    if (queue.reviewed() > 0)
        parts << withArgs(Tr::tr("%1 of those edited (%2)."), queue.edited(),
                          describeShare(ratio(queue.edited(), queue.reviewed())));
    if (queue.flagged() > 0)
        parts << Tr::tr("%n flagged.", nullptr, queue.flagged());
    if (queue.unapplied() > 0)
        parts << Tr::tr("%n accepted but not yet in the suite.", nullptr, queue.unapplied());
    if (queue.withoutMessage > 0)
        parts << Tr::tr("%n task(s) without a message.", nullptr, queue.withoutMessage);
    if (queue.spend != Spend())
        parts << Tr::tr("Cost of drafting: %1.").arg(describe(queue.spend));
    return parts.join(' ');
}

QString describe(const QList<Leak> &leaks)
{
    const EnumArray<Leak::Kind, QString> forms{
        {Tr::tr("%1 (path)"), Tr::tr("%1 (name)"), Tr::tr("%1 (value)")}};
    QStringList parts;
    for (const Leak &leak : leaks)
        parts << forms[leak.kind].arg(excerpt(leak.text, 60));
    return parts.join(", ");
}

Result<void> acceptMessage(Workspace &workspace, const QString &suiteName, const QString &taskId,
                           const std::optional<QString> &text)
{
    return workspace.write([&](Database &database) -> Result<void> {
        const auto suite = DWB_TRY(findSuite(database, suiteName));
        const Task task = DWB_TRY(loadTask(database, suite.id, taskId));
        MessageDraft draft =
            draftOf(task, DWB_TRY(loadMessageDrafts(database, suiteName)))
                .value_or(MessageDraft{.taskId = taskId, .issueHash = sha256(task.issue.toUtf8())});
        const QString settled = text.value_or(draft.accepted.value_or(draft.proposal));
        if (settled.trimmed().isEmpty())
            return badInput(Tr::tr("%1 has no message to accept. Draft one, or write it."), taskId);
        draft.accepted = settled.trimmed() == draft.proposal.trimmed() ? draft.proposal : settled.trimmed();
        draft.replaced = task.firstMessage;
        return appendMessageDraft(database, suiteName, draft);
    });
}

Result<TaskImport> applyMessages(Workspace &workspace, const MessageApplication &application)
{
    const auto database = DWB_TRY(workspace.reader());
    const bool isCopy = !application.copyName.isEmpty();
    if (isCopy && findSuite(*database, application.copyName))
        return badInput(Tr::tr("There is already a suite \"%1\"."), application.copyName);
    const MessageQueue queue = DWB_TRY(loadMessageQueue(*database, application.suiteName));
    QHash<QString, QString> changes;
    for (const QueuedMessage &message : queue.messages) {
        if (!message.isInSuite()
            && (message.draft.accepted || (application.takesUnreviewed && message.leaks.isEmpty())))
            changes[message.task.id] = message.text();
    }
    if (changes.isEmpty())
        return badInput(Tr::tr("No accepted message differs from the suite's."));

    TaskBatch batch;
    batch.isAttachment = !isCopy;
    const auto suite = DWB_TRY(findSuite(*database, application.suiteName));
    batch.tasks = DWB_TRY(loadTasks(*database, suite.id));
    batch.tasks.removeIf([&](const Task &task) { return !isCopy && !changes.contains(task.id); });
    for (Task &task : batch.tasks)
        task.firstMessage = changes.value(task.id, task.firstMessage);
    TaskImport import =
        DWB_TRY(storeTasks(workspace, batch, isCopy ? application.copyName : application.suiteName));
    if (!isCopy)
        return import;
    DWB_TRY(workspace.write([&](Database &writer) -> Result<void> {
        for (const QueuedMessage &message : queue.messages)
            DWB_TRY(appendMessageDraft(writer, application.copyName, message.draft));
        return {};
    }));
    return import;
}

} // namespace dwb
