#pragma once

#include "base/cancellation.h"
#include "store/experiments.h"
#include "store/submissions.h"
#include "store/workspace.h"

namespace dwb {

// The endpoints in use, and once more with the cluster's address for each key that has to travel there.
QList<Endpoint> keyDestinations(const Plan &plan);

// Refuses unless the plan's keys are at hand and its cluster answers.
Result<void> checkSubmittable(const Plan &plan, const Cancellation &cancellation);

// Stages these episodes, and submits a job array for them.
Result<Submission> submitJobs(Workspace &workspace, Database &database, const Plan &plan,
                              const ExperimentRecord &record, const QSet<qint64> &episodeIds,
                              const Cancellation &cancellation);

// Removes its folder, with the keys, and forgets it.
Result<void> closeSubmission(Workspace &workspace, qint64 experimentId, Submission submission,
                             const Cancellation &cancellation);

// For a cluster that is gone for good. Whatever is there stays there.
Result<void> forgetSubmission(Workspace &workspace, const QString &experimentName);

} // namespace dwb
