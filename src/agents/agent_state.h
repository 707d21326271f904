#pragma once

#include "agents/conversation.h"
#include "agents/tool_calls.h"
#include "core/tally.h"

#include <chrono>

namespace dwb {

// The answer to a reply that holds only a new checklist. The scaffold asks for those, so it is no error.
inline constexpr QLatin1String checklistNoted(
    "Please continue working on the task. Your checklist is noted, and nothing was sent to the user.");

// Where the agent loop stands, from events alone. So the loop can go on from any stored event.
struct AgentState
{
    Conversation conversation;
    Tally tally;
    std::chrono::milliseconds workingTime{}; // In its model and its tools.
    QString checklist;
    bool hasUsedShell = false;
    bool hasLostShell = false; // It stayed with the parent of this fork.
    double inheritedUsd = 0;

    std::optional<event::Response> openReply; // Until what follows it has begun.
    int startedCalls = 0;
    int finishedCalls = 0;
    std::optional<event::AgentMessage> said; // Until the user has answered.
    bool wasReviewedLast = false;            // The user has accepted the work, or was not there to review it.

    int formatErrors = 0; // Replies in a row in which nothing was usable.
    QString lastComplaint;
    bool wasRefused = false; // By the provider's filter, which would refuse this conversation again.

    void apply(const Event &event);
};

// What a call of this reply asks for. An error's message is for the model.
Result<Action> actionOf(const ToolCall &call, const event::Response &reply);

} // namespace dwb
