#pragma once

#include "core/episode.h"
#include "store/database.h"

#include <QMap>

namespace dwb {

// One job array. It is stored before it is submitted, and forgotten once all its results are in.
struct Submission
{
    QString name; // Of its jobs, and of its folder.
    QString host;
    QString folder;
    int pollSeconds = 1;
    bool hasFolder = false;       // Certainly, so that its absence is a fault.
    QMap<int, int> mergedResults; // By shard.
    QString executor = "slurm";   // A submission of format 10 names none, and is Slurm's.
};

Result<std::optional<Submission>> loadSubmission(Database &database, qint64 experimentId);
Result<void> storeSubmission(Database &database, qint64 experimentId,
                             const std::optional<Submission> &submission);

// Takes over what no event says of a shard's episode: its time, and why grading failed. Gives its id here.
Result<qint64> adoptShardState(Database &database, qint64 runId, const Episode &theirs);
Result<void> storeProvenance(Database &database, qint64 runId, const QJsonObject &provenance);

} // namespace dwb
