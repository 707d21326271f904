#pragma once

#include "base/cancellation.h"
#include "base/progress.h"
#include "core/prompts.h"
#include "core/task.h"
#include "llm/chat_client.h"
#include "store/workspace.h"

namespace dwb {

// A model writes something for each of a suite's tasks: a first message, or a fact list.

struct DraftingRequest
{
    QString suiteName;
    Endpoint endpoint;
    QStringList taskIds;     // These are drafted whatever they have. Otherwise, those that have nothing are.
    bool alsoOthers = false; // Also those whose message came with the suite, and has not been reviewed.
    int workers = 4;
    std::optional<double> totalUsd; // For this request alone.
};

struct Drafting
{
    int drafted = 0;
    QStringList failures;
};

struct DraftingJob
{
    QString activity;
    // Called once no other program is drafting for the suite.
    std::function<Result<QList<Task>>(Database &)> chooseTasks;
    // On any thread. It stores what it has written.
    std::function<Result<void>(const Task &, const Prompts &, ChatClient &)> draft;
};

// After an error or a cancel, asking again does only the rest.
Result<Drafting> runDrafting(Workspace &workspace, const DraftingRequest &request, const DraftingJob &job,
                             const Watcher &watcher, const Cancellation &cancellation);

} // namespace dwb
