#pragma once

#include "core/event.h"
#include "store/database.h"

namespace dwb {

// In the order in which they run.
Result<QList<Episode>> listEpisodes(Database &database, qint64 experimentId);
Result<QList<Episode>> listEpisodesOfRun(Database &database, qint64 runId);
Result<Episode> loadEpisode(Database &database, qint64 episodeId);
Result<bool> hasSuspendedAttempt(Database &database, qint64 experimentId, const QString &taskId);
// What agents and simulators are known to have cost, over all attempts.
Result<double> knownSpend(Database &database, qint64 experimentId);

// Refused once an attempt counts: the first such attempt stands, never the best.
Result<qint64> beginAttempt(Database &database, qint64 episodeId);
Result<QString> attemptKey(Database &database, qint64 attemptId);
Result<void> insertEvent(Database &database, qint64 attemptId, const Event &event);
// Also brings the episode's summary row up to date.
Result<void> appendEvent(Database &database, qint64 attemptId, const Event &event);
// Makes it the episode's attempt, and adds its stored events to the summary row.
Result<void> replayAttempt(Database &database, qint64 attemptId);
Result<void> addSeconds(Database &database, qint64 episodeId, double seconds);

Result<QList<Event>> loadEvents(Database &database, qint64 attemptId, qsizetype firstPosition = 0);
Result<std::optional<event::Patch>> loadLastPatch(Database &database, qint64 attemptId);
Result<std::optional<event::Patch>> loadPatch(Database &database, const Episode &episode);

} // namespace dwb
