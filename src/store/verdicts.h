#pragma once

#include "core/episode.h"
#include "core/verdict.h"
#include "store/database.h"

namespace dwb {

Result<void> insertVerdict(Database &database, qint64 attemptId, const Verdict &verdict);
// Brings the episode's summary row up to date.
Result<void> summarizeVerdict(Database &database, qint64 attemptId, const Verdict &verdict);
// Both of those. The latest verdict is the one that counts.
Result<void> appendVerdict(Database &database, qint64 attemptId, const Verdict &verdict);
// For an episode whose attempt counts. One that has a verdict stays graded.
Result<void> setGradingState(Database &database, qint64 episodeId, EpisodeState state,
                             const QString &problem);
// Marks the experiment's graded episodes. Each keeps its verdict until it has a new one.
Result<void> askForRegrading(Database &database, qint64 experimentId);

Result<std::optional<Verdict>> loadLastVerdict(Database &database, qint64 attemptId);
Result<std::optional<Verdict>> loadVerdict(Database &database, const Episode &episode);
// Of the verdicts that count.
Result<QStringList> listGraders(Database &database, qint64 runId);
// The latest with this key, of any episode.
Result<std::optional<Verdict>> findReusableVerdict(Database &database, const QString &reuseKey);

// Those on which gold was unresolved or empty resolved, in any experiment on this revision of a suite.
Result<QStringList> tasksThatFailCalibration(Database &database, qint64 suiteId);
// How many of an experiment's tasks have no verdict of gold in any of those.
Result<int> countUncalibratedTasks(Database &database, qint64 experimentId, qint64 suiteId);

} // namespace dwb
