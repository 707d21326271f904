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
    bool isRunning = false;      // Otherwise a reply is kept until its experiment is resumed.
    bool isReview = false;       // The last message hands finished work over.
    std::optional<QString> diff; // Of that work, if this user sees it.

    bool operator==(const WaitingEpisode &) const = default;
};

// The longest waiting first.
Result<QList<WaitingEpisode>> loadWaiting(const Workspace &workspace, Database &database);
// The experiments that are not running, and have an episode that stopped at a question to a person.
Result<QStringList> listPausedWhileWaiting(const Workspace &workspace, Database &database);
// Answers the turn at which the episode waited when it was loaded. Only an acceptance may be empty.
Result<void> sendReply(Workspace &workspace, const Episode &episode, const QString &text,
                       std::optional<Review> review = {});

} // namespace dwb
