#pragma once

#include "grading/grader.h"
#include "store/turn_verdicts.h"

namespace dwb {

// Tests the trees that an attempt has stored at its turns. A tree that is empty, that is the final one, or
// that has been tested before in any episode costs no run of the tests.
struct TurnGrader
{
    Database &database;
    Grader grader;
    const Task &task;
    bool reusesVerdicts = true;

    // The tree that was first handed over for review, or the final one if none was.
    Result<TurnVerdict> gradeBeforeReview(qint64 attemptId, bool resolvedAtEnd) const;
    // Each turn's tree and then the final one. `keep` gets each verdict at once, so that a stop loses none.
    Result<void> gradeAll(qint64 attemptId, bool resolvedAtEnd,
                          const std::function<Result<void>(const TurnVerdict &)> &keep) const;
};

} // namespace dwb
