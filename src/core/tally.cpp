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

    if (const auto *request = std::get_if<event::Request>(&event)) {
        ++spendOf(request->caller).unknownCalls;
    } else if (const auto *response = std::get_if<event::Response>(&event)) {
        settle(response->caller, response->costUsd);
        if (response->caller == Caller::Agent) {
            const Usage usage = response->usage.value_or(Usage());
            ++steps;
            calls.refusals += response->refused ? 1 : 0;
            calls.inputTokens += usage.inputTokens;
            calls.cachedTokens += usage.cachedInputTokens;
        }
    } else if (std::holds_alternative<event::ToolStarted>(event)) {
        ++calls.toolCalls;
    } else if (const auto *failure = std::get_if<event::RequestFailed>(&event)) {
        settle(failure->caller, failure->costUsd);
    } else if (const auto *question = std::get_if<event::AgentMessage>(&event)) {
        turns += question->closing ? 0 : 1;
    } else if (const auto *reply = std::get_if<event::UserMessage>(&event)) {
        userReplies += reply->isReply() ? 1 : 0;
    }
}

} // namespace dwb
