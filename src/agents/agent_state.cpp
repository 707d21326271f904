#include "agents/agent_state.h"

namespace dwb {
namespace {

void open(AgentState &state, const event::Response &reply)
{
    state.openReply = reply;
    state.wasRefused = reply.refused;
    state.startedCalls = 0;
    state.finishedCalls = 0;
    state.workingTime += std::chrono::milliseconds(reply.milliseconds);
    const QList<ToolCall> &calls = reply.message.toolCalls;
    if (std::ranges::any_of(calls, [&](const ToolCall &call) { return actionOf(call, reply).has_value(); }))
        state.formatErrors = 0;
    else if (!calls.isEmpty())
        ++state.formatErrors;
}

} // namespace

Result<Action> actionOf(const ToolCall &call, const event::Response &reply)
{
    if (reply.cutOff)
        return badInput("your reply was cut off at the output limit. Send something shorter.");
    return parseToolCall(call);
}

void AgentState::apply(const Event &event)
{
    conversation.apply(event);
    tally.add(event);
    if (std::holds_alternative<event::Request>(event)) {
        openReply.reset();
    } else if (const auto *reply = std::get_if<event::Response>(&event)) {
        if (reply->caller == Caller::Agent)
            open(*this, *reply);
    } else if (const auto *started = std::get_if<event::ToolStarted>(&event)) {
        ++startedCalls;
        hasUsedShell = hasUsedShell || started->call.name == "bash";
    } else if (const auto *finished = std::get_if<event::ToolFinished>(&event)) {
        ++finishedCalls;
        workingTime += std::chrono::milliseconds(finished->milliseconds);
        lastComplaint = finished->output;
    } else if (const auto *message = std::get_if<event::AgentMessage>(&event)) {
        openReply.reset();
        said = *message;
        formatErrors = 0;
    } else if (const auto *answer = std::get_if<event::UserMessage>(&event)) {
        openReply.reset();
        said.reset();
        formatErrors += answer->source == UserSource::Nudge ? 1 : 0;
        lastComplaint = answer->text;
    } else if (const auto *notes = std::get_if<event::Checklist>(&event)) {
        checklist = notes->text;
    } else if (const auto *forked = std::get_if<event::Forked>(&event)) {
        hasLostShell = std::exchange(hasUsedShell, false);
        inheritedUsd = forked->spentByTurn.at(forked->turn - 1).toDouble();
    }
}

} // namespace dwb
