#include "analysis/task_needs.h"

namespace dwb {
namespace {

QHash<QString, bool> whetherEverResolved(const QList<Episode> &episodes)
{
    QHash<QString, bool> resolved;
    for (const Episode &episode : episodes) {
        if (episode.resolved)
            resolved[episode.taskId] = resolved.value(episode.taskId) || *episode.resolved;
    }
    return resolved;
}

} // namespace

QMap<QString, TaskNeed> taskNeedsOf(const QList<Episode> &fromFirstMessage,
                                    const QList<Episode> &withFullIssue)
{
    const QHash<QString, bool> guessed = whetherEverResolved(fromFirstMessage);
    const QHash<QString, bool> solved = whetherEverResolved(withFullIssue);
    QMap<QString, TaskNeed> needs;
    for (const auto &[taskId, wasGuessed] : guessed.asKeyValueRange()) {
        if (wasGuessed)
            needs[taskId] = TaskNeed::Guessable;
        else if (solved.contains(taskId))
            needs[taskId] = solved[taskId] ? TaskNeed::NeedsQuestion : TaskNeed::NeverSolved;
    }
    return needs;
}

} // namespace dwb
