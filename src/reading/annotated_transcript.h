#pragma once

#include "reading/queries.h"
#include "reading/transcript.h"

namespace dwb {

// The transcript with what became of each question, the simulator's faults, and the reader's notes.
QList<TranscriptEntry> annotatedTranscriptOf(const EpisodeDetail &detail);

} // namespace dwb
