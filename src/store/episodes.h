#pragma once

#include "store/events.h"

namespace dwb {

// In the order in which they were planned.
Result<QList<Episode>> listEpisodes(Database &database, qint64 experimentId);
Result<QList<Episode>> listEpisodesOfRun(Database &database, qint64 runId);
Result<Episode> loadEpisode(Database &database, qint64 episodeId);
Result<bool> hasSuspendedAttempt(Database &database, qint64 experimentId, const QString &taskId);
// What agents, simulators and judges are known to have cost here, over all attempts.
Result<double> knownSpend(Database &database, qint64 experimentId);

// Marks the episodes of these runs that have not started as skipped, and the experiment's others as planned.
Result<void> skipOnlyRuns(Database &database, qint64 experimentId, const QSet<qint64> &runIds);

// Refused once an attempt counts: the first such attempt stands, never the best.
Result<qint64> beginAttempt(Database &database, qint64 episodeId);
Result<QString> keyOfAttempt(Database &database, qint64 attemptId);
// Of its working copy.
Result<QString> copyNameOf(Database &database, qint64 attemptId);
// Stores it, and brings the episode's summary row up to date.
Result<void> appendEvent(Database &database, qint64 attemptId, const Event &event);
// Makes it the episode's attempt, and adds its stored events to the summary row.
Result<void> replayAttempt(Database &database, qint64 attemptId);
Result<void> addSeconds(Database &database, qint64 episodeId, double seconds);

} // namespace dwb
