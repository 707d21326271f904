#pragma once

#include "core/event.h"
#include "core/verdict.h"
#include "store/database.h"

namespace dwb {

// In the order in which they run.
Result<QList<Episode>> listEpisodes(Database &database, qint64 experimentId);
Result<Episode> loadEpisode(Database &database, qint64 episodeId);
// What agents and simulators are known to have cost, over all attempts.
Result<double> knownSpend(Database &database, qint64 experimentId);

// Refused once an attempt counts: the first such attempt stands, never the best.
Result<qint64> beginAttempt(Database &database, qint64 episodeId);
// These also bring the episode's summary row up to date.
Result<void> appendEvent(Database &database, qint64 attemptId, const Event &event);
Result<void> appendVerdict(Database &database, qint64 attemptId, const Verdict &verdict);
// For an episode whose attempt counts, but which has no verdict yet.
Result<void> setGradingState(Database &database, qint64 episodeId, EpisodeState state,
                             const QString &problem);

Result<QList<Event>> loadEvents(Database &database, qint64 attemptId, qsizetype firstPosition = 0);
Result<std::optional<event::Patch>> loadLastPatch(Database &database, qint64 attemptId);
Result<std::optional<Verdict>> loadLastVerdict(Database &database, qint64 attemptId);

} // namespace dwb
