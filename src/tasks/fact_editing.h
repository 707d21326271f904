#pragma once

#include "core/facts.h"
#include "store/experiments.h"
#include "tasks/drafting.h"

namespace dwb {

struct TaskFacts
{
    Task task;
    std::optional<FactList> factList;
};

Result<QList<TaskFacts>> loadSuiteFacts(Database &database, const QString &suiteName);
// Empty facts are dropped. With none left, the fact list says that the first message lacks nothing. The false
// beliefs stay as they are unless others are given.
Result<void> editFacts(Workspace &workspace, const QString &suiteName, const QString &taskId,
                       QList<Fact> facts, std::optional<QStringList> falseBeliefs = {});
Result<Drafting> draftFacts(Workspace &workspace, const DraftingRequest &request, const Watcher &watcher,
                            const Cancellation &cancellation);

// Gives the plan the fact lists that its users and its judges need. Refused if a user has too little to be
// made from.
Result<void> attachFactLists(Database &database, Plan &plan);

// "built in", "edited" or "by MODEL"
QString originOf(const FactList &factList);

} // namespace dwb
