#include "analysis/run_summary.h"

#include "analysis/measures.h"

namespace dwb {

void RunSummary::addCounts(const RunSummary &other)
{
    planned += other.planned;
    started += other.started;
    active += other.active;
    errors += other.errors;
    skipped += other.skipped;
    awaitingRegrading += other.awaitingRegrading;
    awaitingScoring += other.awaitingScoring;
    scored += other.scored;
    missingScores += other.missingScores;
    done += other.done;
    rate.graded += other.rate.graded;
    rate.resolved += other.rate.resolved;
    agentSpend += other.agentSpend;
    userSpend += other.userSpend;
    judgeSpend += other.judgeSpend;
}

RunSummary summarize(const QList<Episode> &episodes)
{
    RunSummary summary{.planned = static_cast<int>(episodes.size()), .rate = resolveRate(episodes)};
    for (const Episode &episode : episodes) {
        summary.started += episode.attemptId ? 1 : 0;
        summary.active += episode.isActive() ? 1 : 0;
        summary.errors += episode.state == EpisodeState::Error ? 1 : 0;
        summary.skipped += episode.isSkipped() ? 1 : 0;
        summary.awaitingRegrading += episode.awaitsRegrading ? 1 : 0;
        summary.awaitingScoring += episode.awaitsScoring() ? 1 : 0;
        summary.scored += episode.scores && !episode.awaitsScoring() ? 1 : 0;
        summary.missingScores += episode.scores && episode.scores->hasMissing() ? 1 : 0;
        summary.done += episode.needsWork() ? 0 : 1;
        summary.agentSpend += episode.agentSpend;
        summary.userSpend += episode.userSpend;
        summary.judgeSpend += episode.judgeSpend;
    }
    for (const QString &scale : scalesIn(episodes)) {
        if (const std::optional<double> mean = valuesOf(episodes, scaleMeasure(scale).counted()).average())
            summary.meanScores[scale] = *mean;
    }
    return summary;
}

} // namespace dwb
