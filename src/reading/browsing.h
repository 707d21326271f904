#pragma once

#include "core/episode_filter.h"
#include "core/experiment.h"
#include "store/workspace.h"

namespace dwb {

// What there is to filter by.
struct FilterChoices
{
    QList<Run> runs;
    QStringList difficulties; // The easiest first.
    QMap<QString, QStringList> tasksOfRepo;
    QStringList tags;
    QStringList scales = builtInScales();

    bool operator==(const FilterChoices &) const = default;
};

// The repositories are slow to find, so those of `known` are kept while the tasks are the same.
Result<FilterChoices> loadFilterChoices(Database &database, const FilterChoices &known = {});

struct EpisodeQuery
{
    EpisodeFilter filter;
    EpisodeOrder order;
    QString text; // A task's name matches too.
    bool scansOutput = false;

    bool operator==(const EpisodeQuery &) const = default;
};

// A list on its way to being whole. Listing and scanning go on a little with each call of advanceListing(),
// and indexing with each call of advanceIndex().
struct Listing
{
    QList<qint64> episodeIds;
    qint64 unindexed = 0;
    qsizetype unscanned = 0;
    QHash<qint64, bool> scanned; // Whether the episode's output holds the text.

    bool isNew = true;
    QList<qint64> unlistedExperiments;

    bool isWhole() const { return unlistedExperiments.isEmpty() && unindexed == 0 && unscanned == 0; }
};

Result<void> advanceIndex(Workspace &workspace);
Result<Listing> advanceListing(Database &database, const EpisodeQuery &query, const FilterChoices &choices,
                               Listing listing = {});

// What a list that is not whole is waiting for.
QString describeProgress(const Listing &listing);

struct ListedEpisode
{
    Episode episode;
    QString runName;
    QStringList tags;
    QString excerpt;
};

Result<QList<ListedEpisode>> loadListed(const Workspace &workspace, Database &database,
                                        const QList<qint64> &episodeIds, const EpisodeQuery &query);

} // namespace dwb
