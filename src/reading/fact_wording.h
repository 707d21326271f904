#pragma once

#include "reading/queries.h"
#include "reading/transcript.h"

namespace dwb {

// An episode's fact list, with what became of each fact. Empty if its task has none.
QList<TranscriptEntry> factReportOf(const EpisodeDetail &detail);

// "knew" or "never-learned", if it is unresolved and its needed facts are traced.
std::optional<QString> failureOf(const Episode &episode);

} // namespace dwb
