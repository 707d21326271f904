#pragma once

#include "core/event.h"

namespace dwb {

// One thing to read in an episode. All of it is plain text.
struct TranscriptEntry
{
    enum class Kind { User, Agent, Step, Note };

    Kind kind = Kind::Note;
    QString heading;
    QString text;
    QString detail; // Shown on request: a command's output, the simulator's draft.
    bool failed = false;

    bool operator==(const TranscriptEntry &) const = default;
};

QList<TranscriptEntry> transcriptOf(const QList<Event> &events, bool isImported = false);

// What an episode that is running is waiting for.
QString currentActivity(const QList<Event> &events);

} // namespace dwb
