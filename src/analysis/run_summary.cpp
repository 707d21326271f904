#include "analysis/run_summary.h"

namespace dwb {

RunSummary summarize(const QList<Episode> &episodes)
{
    RunSummary summary{.planned = static_cast<int>(episodes.size()), .rate = resolveRate(episodes)};
    for (const Episode &episode : episodes) {
        summary.started += episode.attemptId ? 1 : 0;
        summary.active += episode.isActive() ? 1 : 0;
        summary.errors += episode.state == EpisodeState::Error ? 1 : 0;
        summary.agentSpend += episode.agentSpend;
        summary.userSpend += episode.userSpend;
    }
    return summary;
}

} // namespace dwb
