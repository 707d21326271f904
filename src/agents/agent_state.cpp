#include "agents/agent_state.h"

#include "core/review.h"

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
    using namespace event;
    handleEvent(
        event, [&](const Request &) { openReply.reset(); },
        [&](const Response &reply) {
            if (reply.caller == Caller::Agent)
                open(*this, reply);
        },
        [&](const ToolStarted &started) {
            ++startedCalls;
            hasUsedShell = hasUsedShell || started.call.name == "bash";
        },
        [&](const ToolFinished &finished) {
            ++finishedCalls;
            workingTime += std::chrono::milliseconds(finished.milliseconds);
            lastComplaint = finished.output;
        },
        [&](const AgentMessage &message) {
            openReply.reset();
            said = message;
            formatErrors = 0;
        },
        [&](const UserMessage &answer) {
            wasReviewedLast = said && said->forReview && endsReviewing(answer);
            openReply.reset();
            said.reset();
            formatErrors += answer.source == UserSource::Nudge && answer.text != checklistNoted ? 1 : 0;
            lastComplaint = answer.text;
        },
        [&](const Checklist &notes) { checklist = notes.text; },
        [&](const Forked &forked) {
            hasLostShell = std::exchange(hasUsedShell, false);
            inheritedUsd = forked.spentByTurn.at(forked.turn - 1).toDouble();
        },
        ignoring<Instructions, UserCast, RequestFailed, Compacted, Patch, Ended, Suspended, Resumed,
                 Waiting>());
}

} // namespace dwb
