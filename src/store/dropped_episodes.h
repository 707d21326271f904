#pragma once

#include "core/experiment.h"
#include "store/imported_episodes.h"

namespace dwb {

// An imported episode leaves its run once no file speaks of it. If it has scores, labels, notes or a verdict
// that was reached here, it moves to an archived run. So does a personal conversation, since agents delete
// their old logs.

struct Dropped
{
    int episodes = 0;
    int kept = 0;
    QString keptIn; // The archived run's name.
};

// The id of the archived run that they have moved to, or zero.
Result<qint64> findArchive(Database &database, qint64 runId);
Result<Dropped> dropUnclaimedEpisodes(Database &database, const Run &run);
// Moves those of which the claims speak back from the archived run, with their scores.
Result<void> bringBackEpisodes(Database &database, qint64 runId, const QList<Claim> &claims);

} // namespace dwb
