#include "reading/status.h"

namespace dwb {
namespace {

struct RunCalls
{
    CallCounts counts;
    int steps = 0;
    int laterSteps = 0; // Those whose request began like an earlier one, and so could have used a cache.
    int endedEpisodes = 0;
};

RunCalls callsOf(const RunOverview &run)
{
    RunCalls all;
    for (const Episode &episode : run.episodes) {
        const int steps = episode.steps.value_or(0);
        if (!episode.calls || steps == 0)
            continue;
        all.counts.toolCalls += episode.calls->toolCalls;
        all.counts.refusals += episode.calls->refusals > 0 ? 1 : 0;
        all.counts.inputTokens += episode.calls->inputTokens;
        all.counts.cachedTokens += episode.calls->cachedTokens;
        all.steps += steps;
        all.laterSteps += steps - 1;
        all.endedEpisodes += episode.hasWholeDialogue() ? 1 : 0;
    }
    return all;
}

// Providers cache nothing under about a thousand tokens.
bool missesCache(const RunCalls &calls, const Endpoint &endpoint)
{
    constexpr int stepsOfLongRun = 15;
    constexpr qint64 smallestCachedPrompt = 1000;
    const bool isFree = endpoint.prices ? endpoint.prices->isFree() : endpoint.apiKeyEnv.isEmpty();
    return !isFree && calls.counts.cachedTokens == 0 && calls.laterSteps >= stepsOfLongRun
           && calls.counts.inputTokens >= smallestCachedPrompt * calls.steps;
}

bool overflowedAtOnce(const Episode &episode)
{
    return !episode.isImported && episode.ending == Ending::ContextOverflow && episode.steps == 0;
}

bool hasUncountedCalls(const Episode &episode)
{
    const int unknown = episode.agentSpend.unknownCalls + episode.userSpend.unknownCalls;
    return !episode.isImported && !episode.isActive() && unknown > 0;
}

} // namespace

QStringList healthWarningsOf(const ExperimentOverview &overview)
{
    QStringList warnings;
    bool hasUncounted = false;
    for (const RunOverview &run : overview.runs) {
        const RunCalls calls = callsOf(run);
        // Somebody's own agent may take its commands from the reply's text, where no call can be counted.
        if (!run.run.isExternal() && calls.endedEpisodes > 0 && calls.counts.toolCalls == 0
            && calls.counts.refusals < calls.endedEpisodes)
            warnings << Tr::tr(
                            "%1 has never called a tool, so its rate says nothing of its dialogue. The model "
                            "may be "
                            "too weak, or its chat template may lack tool calls: the preflight tells which.")
                            .arg(run.run.name);
        if (missesCache(calls, overview.definition.endpoints.value(run.run.model)))
            warnings
                << Tr::tr("%1 has had no cached tokens, so each step pays for the whole conversation again. "
                          "Check whether its provider needs a setting to cache prompts.")
                       .arg(run.run.name);
        if (calls.counts.refusals > 0)
            warnings << Tr::tr("In %1, the provider refused to answer in %n episode(s), which are graded as "
                               "they stood.",
                               nullptr, calls.counts.refusals)
                            .arg(run.run.name);
        if (const auto count = std::ranges::count_if(run.episodes, overflowedAtOnce); count > 0)
            warnings << Tr::tr("In %1, %n episode(s) overflowed the context before the first step. Check the "
                               "server's "
                               "context and max_output_tokens before you use its rate.",
                               nullptr, static_cast<int>(count))
                            .arg(run.run.name);
        const auto isDoubtful = [](const Episode &episode) {
            return episode.hasUnrunTests && episode.resolved == true;
        };
        if (const auto count = std::ranges::count_if(run.episodes, isDoubtful); count > 0)
            warnings << Tr::tr("In %1, %n episode(s) count as resolved although a required test never ran. "
                               "The first is %2.",
                               nullptr, static_cast<int>(count))
                            .arg(run.run.name, std::ranges::find_if(run.episodes, isDoubtful)->taskId);
        hasUncounted = hasUncounted || std::ranges::any_of(run.episodes, hasUncountedCalls);
    }
    const Limits &limits = overview.definition.limits;
    if (hasUncounted && (limits.totalUsd || limits.episodeUsd))
        warnings << Tr::tr(
            "Some calls are of unknown cost, and the budget and the cost limit do not count them.");
    return warnings;
}

} // namespace dwb
