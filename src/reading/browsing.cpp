#include "reading/browsing.h"

#include "analysis/asking.h"
#include "analysis/difficulty.h"
#include "reading/queries.h"
#include "store/episode_lists.h"
#include "store/episodes.h"
#include "store/judgements.h"
#include "store/notes.h"
#include "store/search.h"
#include "store/suites.h"

#include <QRegularExpression>

namespace dwb {
namespace {

constexpr std::chrono::milliseconds slice(150);

// A task that no suite has may still be named as SWE-bench's are.
Result<QMap<QString, QStringList>> groupByRepo(Database &database, const QStringList &taskIds)
{
    static const QRegularExpression official(R"(\A(.+)__(.+)-\d+\z)");
    QMap<QString, QString> repos;
    for (const Suite &suite : DWB_TRY(listSuites(database)))
        repos.insert(DWB_TRY(loadTaskColumn(database, suite.id, "repo")));
    QMap<QString, QStringList> tasks;
    for (const QString &id : taskIds) {
        const QRegularExpressionMatch name = official.match(id);
        tasks[repos.value(id, name.hasMatch() ? name.captured(1) + '/' + name.captured(2) : QString())] << id;
    }
    return tasks;
}

Result<QSet<qint64>> matchesAmong(Database &database, const QList<qint64> &ids, const QString &text)
{
    if (ids.isEmpty())
        return {};
    const auto [first, last] = std::ranges::minmax(ids);
    QList<qint64> found = DWB_TRY(searchIndex(database, text, first, last));
    found << DWB_TRY(episodesOfTasksLike(database, text, first, last));
    return QSet(found.begin(), found.end());
}

ListingContext contextOf(const EpisodeQuery &query, const FilterChoices &choices, qint64 experimentId = 0)
{
    return {choices.tasksOfRepo.value(query.filter.repo), choices.difficulties, usualDumpSize, experimentId};
}

// The usual order starts with the latest experiment, so the top of the list need not wait for the rest.
Result<Listing> listFurther(Database &database, const EpisodeQuery &query, const FilterChoices &choices,
                            Listing listing)
{
    constexpr int fewEnough = 1000;
    const qsizetype shown = listing.episodeIds.size();
    const QDeadlineTimer deadline(shown == 0 ? std::chrono::milliseconds(0) : slice / 3);
    for (qsizetype examined = 0;
         !listing.unlistedExperiments.isEmpty() && (examined < fewEnough || !deadline.hasExpired());) {
        QList<qint64> ids = DWB_TRY(listEpisodeIds(
            database, query.filter, {}, contextOf(query, choices, listing.unlistedExperiments.takeFirst())));
        examined += ids.size();
        if (!query.text.isEmpty()) {
            const QSet<qint64> matching = DWB_TRY(matchesAmong(database, ids, query.text));
            ids.removeIf([&](qint64 id) { return !matching.contains(id); });
        }
        if (!ids.isEmpty())
            listing.episodeIds << ids;
    }
    return listing;
}

} // namespace

Result<FilterChoices> loadFilterChoices(Database &database, const FilterChoices &known)
{
    FilterChoices choices{.tasksOfRepo = known.tasksOfRepo};
    for (const ExperimentRecord &record : DWB_TRY(listExperiments(database)))
        choices.runs = DWB_TRY(database.remembered(withArgs("runs of %1", record.id),
                                                   [&] { return listRuns(database, record.id); }))
                       + choices.runs;
    choices.difficulties = DWB_TRY(listDifficulties(database));
    std::ranges::sort(choices.difficulties, isEasier);
    choices.tags = DWB_TRY(listTags(database));
    QStringList scales = DWB_TRY(listImportedScales(database));
    for (const Run &run : std::as_const(choices.runs))
        scales << run.scaleVersions.keys();
    choices.scales = scalesAmong(scales);
    const QStringList taskIds = DWB_TRY(listAllTaskIds(database));
    qsizetype grouped = 0;
    for (const QStringList &tasks : known.tasksOfRepo)
        grouped += tasks.size();
    if (grouped != taskIds.size() || choices.difficulties != known.difficulties)
        choices.tasksOfRepo = DWB_TRY(groupByRepo(database, taskIds));
    return choices;
}

Result<void> advanceIndex(Workspace &workspace)
{
    return indexBacklog(workspace, QDeadlineTimer(slice));
}

Result<Listing> advanceListing(Database &database, const EpisodeQuery &query, const FilterChoices &choices,
                               Listing listing)
{
    listing.unindexed = query.text.isEmpty() ? 0 : DWB_TRY(countUnindexed(database));
    const bool isNew = std::exchange(listing.isNew, false);
    if (isNew && query.order.key.isEmpty() && !query.scansOutput && listing.unindexed == 0
        && query.filter.episodeIds.isEmpty()) {
        for (const ExperimentRecord &record : DWB_TRY(listExperiments(database)))
            listing.unlistedExperiments.prepend(record.id);
    }
    if (!listing.unlistedExperiments.isEmpty())
        return listFurther(database, query, choices, listing);

    listing.episodeIds =
        DWB_TRY(listEpisodeIds(database, query.filter, query.order, contextOf(query, choices)));
    if (query.text.isEmpty())
        return listing;
    const QSet<qint64> matching = DWB_TRY(matchesAmong(database, listing.episodeIds, query.text));
    const QDeadlineTimer deadline(slice);
    listing.unscanned = 0;
    for (const qint64 id : std::as_const(listing.episodeIds)) {
        if (!query.scansOutput || matching.contains(id) || listing.scanned.contains(id))
            continue;
        if (deadline.hasExpired()) {
            ++listing.unscanned;
            continue;
        }
        const Episode episode = DWB_TRY(loadEpisode(database, id));
        listing.scanned[id] = !DWB_TRY(findExcerptInOutput(database, episode, query.text)).isEmpty();
    }
    listing.episodeIds.removeIf([&](qint64 id) {
        return !matching.contains(id) && !(query.scansOutput && listing.scanned.value(id));
    });
    return listing;
}

QString describeProgress(const Listing &listing)
{
    if (!listing.unlistedExperiments.isEmpty())
        return Tr::tr("%1 so far").arg(listing.episodeIds.size());
    return listing.unindexed > 0 ? Tr::tr("Indexing: %1 to go").arg(listing.unindexed)
                                 : Tr::tr("Scanning: %1 to go").arg(listing.unscanned);
}

Result<QList<ListedEpisode>> loadListed(const Workspace &workspace, Database &database,
                                        const QList<qint64> &episodeIds, const EpisodeQuery &query)
{
    QList<ListedEpisode> listed;
    QHash<qint64, QString> runs;
    for (const qint64 id : episodeIds) {
        ListedEpisode &row =
            listed.emplaceBack(ListedEpisode{DWB_TRY(loadCurrentEpisode(workspace, database, id))});
        if (!runs.contains(row.episode.runId))
            runs[row.episode.runId] = DWB_TRY(loadRun(database, row.episode.runId)).name;
        row.runName = runs[row.episode.runId];
        for (const Note &note : DWB_TRY(listNotes(database, id)))
            row.tags << note.tags;
        row.tags.sort();
        row.tags.removeDuplicates();
        if (!query.text.isEmpty())
            row.excerpt = DWB_TRY(findExcerpt(database, row.episode, query.text));
        if (!query.text.isEmpty() && row.excerpt.isEmpty() && query.scansOutput)
            row.excerpt = DWB_TRY(findExcerptInOutput(database, row.episode, query.text));
    }
    return listed;
}

} // namespace dwb
