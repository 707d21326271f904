#include "analysis/endings.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace dwb {
namespace {

// Three digits are kept, since they may be an HTTP status.
QString gistOf(const Episode &episode)
{
    static const QRegularExpression particular(R"(\S*/\S*|\b(?!\d{3}\b)\w*\d[\w.-]*)");
    return episode.problem.section('\n', 0, 0).remove(episode.taskId).remove(particular);
}

} // namespace

QList<EndingGroup> groupEndings(const QList<Episode> &episodes)
{
    QList<EndingGroup> groups;
    QHash<QString, qsizetype> placeOfKey;
    for (const Episode &episode : episodes) {
        const bool isError = episode.state == EpisodeState::Error;
        const bool hasEnded =
            episode.isImported
                ? episode.ending.has_value()
                : episode.resolved || (episode.ending == Ending::Cancelled && !episode.isSuspended);
        if (!isError && !hasEnded)
            continue;
        const Ending ending =
            isError ? Ending::InfrastructureError : episode.ending.value_or(Ending::Finished);
        const QString key = nameOf(ending) + (isError ? gistOf(episode) : QString());
        if (!placeOfKey.contains(key)) {
            placeOfKey[key] = groups.size();
            groups.append(
                {key, ending, isError ? episode.problem.section('\n', 0, 1).simplified() : QString()});
        }
        EndingGroup &group = groups[placeOfKey[key]];
        group.episodeIds << episode.id;
        group.resolved += episode.resolved.value_or(false) ? 1 : 0;
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [](const EndingGroup &group) { return group.episodeIds.size(); });
    return groups;
}

} // namespace dwb
