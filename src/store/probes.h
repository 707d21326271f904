#pragma once

#include "core/probe.h"
#include "store/database.h"

namespace dwb {

// How one run of probes has fared on one task.
struct ProbeTally
{
    qint64 experimentId = 0;
    Probe probe;
    QString taskId;
    Tries tries;
};

// Those that measure this run, the oldest first.
Result<QList<Run>> listProbeRuns(Database &database, const Run &parent);
// Of all of those that are of this kind, by experiment.
Result<QList<ProbeTally>> loadProbeTallies(Database &database, const Run &parent, ProbeKind kind);
// The key of the attempt that a probe of this task is forked from. Empty if it is not in this workspace.
Result<QString> parentAttemptOf(Database &database, const Probe &probe, const QString &taskId);

} // namespace dwb
