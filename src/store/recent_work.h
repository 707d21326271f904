#pragma once

#include "core/event.h"
#include "store/database.h"

namespace dwb {

// What has happened last in an experiment.

// Of an attempt that is under way.
Result<QList<Event>> loadLastEvents(Database &database, qint64 attemptId, int count);
// The ids of those that got their verdicts last, the latest first.
Result<QList<qint64>> listLatestGraded(Database &database, qint64 experimentId, int count);
// How long judges have taken over each of these attempts, on average. Absent if none was asked.
Result<std::optional<double>> meanJudgeSeconds(Database &database, const QList<qint64> &attemptIds);

} // namespace dwb
