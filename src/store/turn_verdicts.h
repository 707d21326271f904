#pragma once

#include "store/database.h"

namespace dwb {

// Whether the tree at one turn passes the tests.
struct TurnVerdict
{
    int turn = 1; // The end counts as one more.
    bool resolved = false;
    bool isBeforeReview = false;
    QString reuseKey; // Empty unless the tests were run for it.
};

// They belong to the attempt's latest verdict. A turn that has one keeps it.
Result<void> storeTurnVerdicts(Database &database, qint64 attemptId, const QList<TurnVerdict> &verdicts);
// Brings the episode's summary row up to date, if this is its attempt.
Result<void> summarizeTurnVerdicts(Database &database, qint64 attemptId);
// The latest with this key, of any episode.
Result<std::optional<bool>> findReusableTurnVerdict(Database &database, const QString &reuseKey);

} // namespace dwb
