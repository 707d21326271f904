#pragma once

#include "cli/command.h"
#include "reading/queries.h"

namespace dwb::cli {

QList<Option> episodeOptions();
// The one that those options name.
Result<EpisodeDetail> namedEpisode(const Invocation &call);

} // namespace dwb::cli
