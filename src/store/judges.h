#pragma once

#include "core/judge.h"
#include "store/database.h"

namespace dwb {

// Oldest first.
Result<QList<Judge>> listJudges(Database &database);
// An empty judge for the id zero.
Result<Judge> loadJudge(Database &database, qint64 id);
// The id of the version, which is made if it is new. Otherwise it keeps its endpoint, and gains the prompts
// of any added scales that it lacks.
Result<qint64> insertJudge(Database &database, const Judge &judge);
// The same, but the version is reached through this endpoint from now on.
Result<qint64> storeJudge(Database &database, const Judge &judge);
// Its calibration replaces any earlier one of this version.
Result<void> storeCalibration(Database &database, const Judge &judge);

// The versions that have judged any of the run's episodes.
Result<QList<qint64>> listJudgesOfRun(Database &database, qint64 runId);

// Makes this judge's scores count, or an imported run's own for the id zero. Each of the run's dialogues that
// lacks one of the rubrics then awaits scoring. Of the added scales, only these count from now on, each in
// the version of its id. Without rubrics, those that have counted stay.
Result<void> assignJudge(Database &database, qint64 runId, qint64 judgeId, const QStringList &rubricIds);
// The same with the rubrics and versions of `original`, but no scale ceases to count.
Result<void> assignJudgeLike(Database &database, qint64 runId, qint64 judgeId, const Run &original);

} // namespace dwb
