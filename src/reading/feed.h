#pragma once

#include "reading/queries.h"
#include "runner/live_replies.h"

namespace dwb {

// One episode in the list of what is happening.
struct FeedItem
{
    enum class Doing { Working, Asking, Answering, Waiting, Testing, Resting };

    Episode episode;
    Doing doing = Doing::Resting;
    QString detail; // Its latest step, or its result.
    bool isCode = false;
    bool awaitsModel = false; // A call is under way, so its reply may be streaming.

    // "working", "resolved" and so on.
    QString state() const;
    // "step 6", or "41 steps · 2 turns" once it rests.
    QString effort() const;
    // As it reads while the model is writing this.
    FeedItem with(const LiveReply &reply) const;
};

// The episodes that are under way, the oldest first, and then those that have come to rest last. Of an
// import, it is a few episodes of each run. `known` is the last feed, whose resting episodes are not read
// again.
Result<QList<FeedItem>> loadFeed(Database &database, const ExperimentOverview &overview,
                                 const QList<FeedItem> &known = {});

} // namespace dwb
