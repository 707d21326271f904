#pragma once

#include "reading/queries.h"
#include "reading/transcript.h"

namespace dwb {

// An episode that waits for a person, with no more of it than a simulated user would know.
struct WaitingEpisode
{
    Episode episode;
    Run run;
    QString issue;
    QList<TranscriptEntry> messages;
    bool isRunning = false; // Otherwise a reply is kept until its experiment is resumed.

    bool operator==(const WaitingEpisode &) const = default;
};

// The longest waiting first.
Result<QList<WaitingEpisode>> loadWaiting(const Workspace &workspace, Database &database);
// The experiments that are not running, and have an episode that stopped at a question to a person.
Result<QStringList> listPausedWhileWaiting(const Workspace &workspace, Database &database);
// Answers the turn at which the episode waited when it was loaded.
Result<void> sendReply(Workspace &workspace, const Episode &episode, const QString &text);

} // namespace dwb
