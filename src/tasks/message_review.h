#pragma once

#include "core/episode.h"
#include "core/first_message.h"
#include "scoring/leaks.h"
#include "tasks/task_import.h"

namespace dwb {

// A task's first message in the review queue: a model's draft, or else the one that the suite has.
struct QueuedMessage
{
    Task task;
    MessageDraft draft;
    QList<Leak> leaks; // In text().

    QString text() const { return draft.accepted.value_or(draft.proposal); }
    bool isInSuite() const { return text() == task.firstMessage; }
};

struct MessageQueue
{
    QList<QueuedMessage> messages; // In the suite's order.
    int withoutMessage = 0;        // Tasks that are not in the queue.
    bool hasMinedTasks = false;    // In the suite.
    Spend spend;

    int reviewed() const;
    int edited() const;
    int flagged() const;
    // Those that are reviewed, and differ from the suite's.
    int unapplied() const;
};

Result<MessageQueue> loadMessageQueue(Database &database, const QString &suiteName);
// "12 of 40 reviewed, of which 2 edited (17%)." and so on.
QString describe(const MessageQueue &queue);
QString describe(const QList<Leak> &leaks);

// Accepts a queued message as it is, or with another text. The suite does not change yet.
Result<void> acceptMessage(Workspace &workspace, const QString &suiteName, const QString &taskId,
                           const std::optional<QString> &text);

struct MessageApplication
{
    QString suiteName;
    QString copyName;             // If it is given, the suite stays as it is and a new one is made.
    bool takesUnreviewed = false; // Only those without a flag. They do not count as reviewed.
};

// Makes a new version of the suite with the accepted messages. Experiments that have started keep theirs.
Result<TaskImport> applyMessages(Workspace &workspace, const MessageApplication &application);

} // namespace dwb
