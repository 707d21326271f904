#pragma once

#include "tasks/drafting.h"
#include "tasks/task_import.h"

namespace dwb {

// Has a model write the issue of each task that still has its commit's message in place of one.
Result<Drafting> draftIssues(Workspace &workspace, const DraftingRequest &request, const Watcher &watcher,
                             const Cancellation &cancellation);

struct DialogueDrafting
{
    int issues = 0;
    int messages = 0;
    int factLists = 0;
    QStringList failures;
};

// Issues, then first messages, then facts: whatever the tasks lack. A task that fails at one step is left out
// of the next. After an error or a cancel, asking again does only the rest.
Result<DialogueDrafting> draftDialogues(Workspace &workspace, const DraftingRequest &request,
                                        const Watcher &watcher, const Cancellation &cancellation);
QString describe(const DialogueDrafting &drafting);

// The task keeps its first message and its place in the review queue. Its facts were those of the old issue.
Result<TaskImport> editIssue(Workspace &workspace, const QString &suiteName, const QString &taskId,
                             const QString &issue);

} // namespace dwb
