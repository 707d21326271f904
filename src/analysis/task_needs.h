#pragma once

#include "core/episode.h"

namespace dwb {

// Whether a task needs a question, going by runs in which nobody answers.
enum class TaskNeed {
    Guessable,     // Some episode resolved it from the first message.
    NeedsQuestion, // None did, and some episode resolved it with the full issue.
    NeverSolved,
};

template <>
struct Names<TaskNeed>
{
    static constexpr std::array all{"guessable", "needs-question", "never-solved"};
};

// By task. One that lacks the verdicts to decide on is left out.
QMap<QString, TaskNeed> taskNeedsOf(const QList<Episode> &fromFirstMessage,
                                    const QList<Episode> &withFullIssue);

} // namespace dwb
