#include "core/tally.h"

namespace dwb {

void Tally::add(const Event &event)
{
    const auto spendOf = [this](Caller caller) -> Spend & {
        return caller == Caller::Agent ? agentSpend : userSpend;
    };
    // A call's cost is unknown from its request until an answer settles it.
    const auto settle = [&](Caller caller, std::optional<double> cost) {
        if (cost)
            spendOf(caller) += {.knownUsd = *cost, .unknownCalls = -1};
    };

    using namespace event;
    handleEvent(
        event, [&](const Request &request) { ++spendOf(request.caller).unknownCalls; },
        [&](const Response &response) {
            settle(response.caller, response.costUsd);
            if (response.caller != Caller::Agent)
                return;
            const Usage usage = response.usage.value_or(Usage());
            ++steps;
            calls.refusals += response.refused ? 1 : 0;
            calls.inputTokens += usage.inputTokens;
            calls.cachedTokens += usage.cachedInputTokens;
        },
        [&](const RequestFailed &failure) { settle(failure.caller, failure.costUsd); },
        [&](const ToolStarted &) { ++calls.toolCalls; },
        [&](const AgentMessage &message) { turns += message.closing ? 0 : 1; },
        [&](const UserMessage &message) { userReplies += message.isReply() ? 1 : 0; },
        ignoring<Instructions, UserCast, ToolFinished, Checklist, Compacted, Patch, Ended, Suspended, Resumed,
                 Waiting, Forked>());
}

} // namespace dwb
