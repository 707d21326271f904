#pragma once

#include "core/episode.h"
#include "store/experiments.h"

namespace dwb {

// The rows above attempts, for copying between workspaces.

// With its key, name, kind, suite and stop reason.
Result<qint64> insertExperimentCopy(Database &database, const ExperimentRecord &record,
                                    const Experiment &definition, const Prompts &prompts);
Result<void> storePrompts(Database &database, qint64 experimentId, const Prompts &prompts);
Result<qint64> insertRunCopy(Database &database, const Run &run);
// Makes the episode if it is new, as planned. Of its summary, only what no event or verdict holds is copied.
Result<qint64> episodeIdForCopy(Database &database, qint64 runId, const Episode &episode);

} // namespace dwb
