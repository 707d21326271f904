#pragma once

#include "reading/queries.h"

namespace dwb {

struct ForkRequest
{
    qint64 episodeId = 0;
    int turn = 1;
    ForkReply reply = ForkReply::Same;
    QString text;
    bool staysAway = false;        // Later replies are withheld too.
    std::optional<Endpoint> model; // In place of the parent's.
    QString scaffold; // In place of the parent's: the name of one as it is now, or the path of a prompt.
    int times = 1;
    QString name; // Of its experiment. By default the parent's, with a number.
};

// The experiment with only this one of its runs, on these tasks.
Experiment narrowedTo(Experiment experiment, const Run &run, const QStringList &taskIds);

// A fork is an experiment of its own, with its parent's task, prompts, limits and judge, and an episode for
// each time.
Result<Plan> planFork(const Workspace &workspace, const ForkRequest &request);

// "Fork at turn 2, reply withheld"
QString describe(const Fork &fork);
// The same, with its run and verdict.
QString describe(const Relative &relative);

} // namespace dwb
