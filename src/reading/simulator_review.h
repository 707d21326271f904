#pragma once

#include "reading/queries.h"

namespace dwb {

struct PastedReply
{
    Episode episode;
    int reply = 0; // From 1.
    int words = 0;
};

// What can be said of a run's simulated user without a model.
struct SimulatorReview
{
    int replies = 0;
    int drafts = 0; // Replies whose draft is known.
    int changedDrafts = 0;
    int comparedReplies = 0; // Those whose issue is known.
    QList<PastedReply> pasted;
};

// Reads every dialogue of the run.
Result<SimulatorReview> reviewSimulator(Database &database, const RunOverview &overview);

} // namespace dwb
