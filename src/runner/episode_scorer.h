#pragma once

#include "runner/episode_runner.h"

namespace dwb {

// Has the run's judge go through those aspects of the episode that await it, on the calling thread. Each is
// stored as it arrives, so after an error only the rest are still to do.
// Gives the last complaint if the judge was asked and gave nothing usable at all, and otherwise no text.
Result<QString> scoreEpisode(const RunContext &context, const Run &run, const Episode &episode,
                             const Worker &worker);

} // namespace dwb
