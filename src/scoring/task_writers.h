#pragma once

#include "core/facts.h"
#include "core/first_message.h"
#include "core/prompts.h"
#include "core/task.h"
#include "llm/chat_client.h"

namespace dwb {

// Its issue_title, or else the first line of its issue.
QString titleOf(const Task &task);

// Writes the issue that the task's patches would have answered. The model is asked again if its issue gives
// the fix away.
Result<QString> writeIssue(const Task &task, const QString &commitMessage, const Prompts &prompts,
                           ChatClient &model);

// Drafts from the title, and then revises. The model never sees the rest of the issue, the patches or the
// tests, only which words of its own draft they depend on.
Result<MessageDraft> writeFirstMessage(const Task &task, const Prompts &prompts, ChatClient &model);

// Splits the issue into the facts that the first message lacks. The model sees the hidden tests, to mark
// those that are needed.
Result<FactList> writeFacts(const Task &task, const Prompts &prompts, ChatClient &model);

} // namespace dwb
