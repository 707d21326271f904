#pragma once

#include "base/progress.h"
#include "core/episode_filter.h"
#include "reading/browsing.h"

namespace dwb {

// A list of episodes on its way to being whole. Listing and scanning go on a little with each call of
// advanceListing(), and indexing with each call of advanceIndex(). A whole list is brought up to date.
struct Listing
{
    // What reading an episode for the filter's texts has shown, and in which state the episode then was.
    struct Scan
    {
        QString stamp;
        bool passes = false;
    };

    QList<qint64> episodeIds;
    qint64 unindexed = 0;

    bool isNew = true;
    QList<qint64> unlistedExperiments;
    QList<qint64> candidates; // They pass, unless a scan says otherwise.
    QHash<qint64, Scan> scans;
    QList<qint64> unscanned;

    bool hasMoreParts() const { return !unlistedExperiments.isEmpty() || !unscanned.isEmpty(); }
    bool isWhole() const { return !hasMoreParts() && unindexed == 0; }
};

// Those of the runs that the filter's scope lets pass.
QList<Run> runsWithin(const EpisodeFilter &filter, QList<Run> runs);

Result<void> advanceIndex(Workspace &workspace);
Result<Listing> advanceListing(Database &database, const EpisodeFilter &filter, const EpisodeOrder &order,
                               const FilterChoices &choices, Listing listing = {});
// Does both until the list is whole.
Result<QList<qint64>> listWhole(Workspace &workspace, Database &database, const EpisodeFilter &filter,
                                const EpisodeOrder &order, const FilterChoices &choices,
                                const Watcher &watcher = unwatched);

// What a list that is not whole is waiting for.
QString describeProgress(const Listing &listing);

struct ListedEpisode
{
    Episode episode;
    QString runName;
    QStringList tags;
    QString found; // The text that it holds, and the same with a little around it.
    QString excerpt;
};

// The first of the filter's texts that an episode must hold, if there is one.
std::optional<TextTest> soughtBy(const EpisodeFilter &filter);
Result<QList<ListedEpisode>> loadListed(const Workspace &workspace, Database &database,
                                        const QList<qint64> &episodeIds,
                                        const std::optional<TextTest> &sought = {});

} // namespace dwb
