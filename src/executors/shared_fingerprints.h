#pragma once

#include "base/cancellation.h"
#include "core/episode.h"
#include "core/experiment.h"
#include "store/workspace.h"

namespace dwb {

// An own agent's folders are on the cluster, so only a job can take their fingerprint. The first job leaves
// it in the submission's folder, every job holds the agent to it, and their results bring it home.

// Those that have none yet. One that has run without it gets none, since its files may be others by now.
QStringList agentsToFingerprint(const Experiment &experiment, const QList<Run> &runs,
                                const QList<Episode> &episodes);

// Stores the submission's fingerprint of this agent with the shard's runs of it.
Result<void> adoptSharedFingerprint(Workspace &workspace, qint64 experimentId, const QString &agent,
                                    const AgentProgram &program, const QString &submissionFolder,
                                    const Cancellation &cancellation);

} // namespace dwb
