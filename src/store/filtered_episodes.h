#pragma once

#include "core/episode_filter.h"
#include "store/database.h"

namespace dwb {

// What an episode can have besides a measure, such as "dump" or "patch".
QStringList episodeTraits();

// Those that pass the filter's scope and tests. Its texts are not looked at. Unknown values come last in
// either direction, and `difficulties` has the easiest first.
Result<QList<qint64>> listEpisodeIds(Database &database, const EpisodeFilter &filter,
                                     const EpisodeOrder &order = {}, const QStringList &difficulties = {});

// As much of an episode as a rate needs.
struct ScopedEpisode
{
    qint64 id = 0;
    qint64 runId = 0;
    QString taskId;
    QString difficulty;
    std::optional<bool> resolved;
    bool isOfSuccessList = false;
    bool isKnown = true; // It has all that the filter asks about, such as a recorded dialogue or a cost.
};

// All of the filter's scope, whether they pass its tests or not.
Result<QList<ScopedEpisode>> listScopedEpisodes(Database &database, const EpisodeFilter &filter);

// For each episode, a text that changes whenever its transcript, its patch or its notes do.
Result<QHash<qint64, QString>> loadStamps(Database &database, const QList<qint64> &episodeIds);

EpisodeTest testOfIds(EpisodeTest::Subject subject, const QList<qint64> &ids);

} // namespace dwb
