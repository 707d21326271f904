#pragma once

#include "reading/queries.h"
#include "reading/transcript.h"

namespace dwb {

struct EpisodeExport
{
    QString path; // It ends in .md or .html for the whole episode, or in .tex for its messages.
    // Narrows any of them to messages such as "0, 2-4": 0 is the first, and the closing one follows the last
    // turn.
    QString turns;
    bool withNotes = false;
};

// Gives warnings.
Result<QStringList> exportEpisode(EpisodeDetail detail, const EpisodeExport &wanted);
Result<void> checkTurns(const EpisodeDetail &detail, const QString &turns);

// The transcript with what became of each question, the simulator's faults, and the reader's notes.
QList<TranscriptEntry> annotatedTranscriptOf(const EpisodeDetail &detail);

} // namespace dwb
