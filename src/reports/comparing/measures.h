#pragma once

#include "analysis/asking.h"
#include "analysis/means.h"
#include "analysis/measures.h"
#include "reports/comparing/study.h"

namespace dwb {

std::optional<double> verdictOf(const Episode &episode);

// Of an episode with a whole dialogue.
std::optional<int> askingCount(const Episode &episode, AskingUnit unit, Counter counter);

// Naturalness, coherence, and any added scale that the study's episodes have.
QList<Measure> scalesOf(const Study &study);
// The resolve rate, and then all else in which runs are tested for a difference.
QList<Measure> testedMeasuresOf(const Study &study);
QList<Measure> allMeasuresOf(const Study &study);
Result<Measure> measureIn(const Study &study, const QString &key);

template <typename Test>
QList<Episode> episodesWhere(QList<Episode> episodes, Test test)
{
    episodes.removeIf([&](const Episode &episode) { return !std::invoke(test, episode); });
    return episodes;
}

template <typename Test>
QList<qint64> idsWhere(const QList<Episode> &episodes, const Test &test)
{
    QList<qint64> ids;
    for (const Episode &episode : episodes) {
        if (std::invoke(test, episode))
            ids << episode.id;
    }
    return ids;
}

// How many dialogues each system has on each scale, where it has any.
QList<int> scoredCounts(const Study &study);

} // namespace dwb
