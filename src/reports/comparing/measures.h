#pragma once

#include "analysis/asking.h"
#include "reports/comparing/study.h"

namespace dwb {

// What a graded episode took. A call of unknown price makes its cost unknown.
std::optional<double> costOf(const Episode &episode);
std::optional<double> turnsOf(const Episode &episode);
std::optional<double> stepsOf(const Episode &episode);
std::optional<double> verdictOf(const Episode &episode);

// Of an episode with a whole dialogue.
std::optional<int> askingCount(const Episode &episode, AskingUnit unit, Counter counter);

// One way to score an episode.
struct Yardstick
{
    QString key;
    QString title;
    std::optional<double> (*of)(const Episode &);
    bool isShare = false;
};

Yardstick resolveYardstick();
// Naturalness and coherence.
QList<Yardstick> scoreYardsticks();

template <typename Test>
QList<Episode> episodesWhere(QList<Episode> episodes, Test test)
{
    episodes.removeIf([&](const Episode &episode) { return !std::invoke(test, episode); });
    return episodes;
}

template <typename Test>
QList<qint64> idsWhere(const QList<Episode> &episodes, Test test)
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
