#pragma once

#include "exchange/sharing/run_export.h"

namespace dwb {

// A row for each run, in the columns of Dialogue-SWEBench's leaderboard: JSON if the path ends so, or else
// CSV.
Result<Export> writeLeaderboardRows(const QList<RunOverview> &runs, const QString &path);

} // namespace dwb
