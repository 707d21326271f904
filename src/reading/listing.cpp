#include "reading/listing.h"

#include "reading/queries.h"
#include "store/episodes.h"
#include "store/filtered_episodes.h"
#include "store/notes.h"
#include "store/search.h"

namespace dwb {
namespace {

constexpr std::chrono::milliseconds slice(150);

// What the index tells of one text test without reading an episode.
class IndexAnswer
{
public:
    static Result<IndexAnswer> ask(Database &database, const TextTest &test, const QList<qint64> &ids)
    {
        IndexAnswer answer;
        answer.m_test = test;
        if (!answer.isOfUse())
            return answer;
        // The backlog is read first, so that an episode that is indexed meanwhile is in one of the two.
        const QList<qint64> unindexed = DWB_TRY(listUnindexed(database));
        const auto [first, last] = std::ranges::minmax(ids);
        const QList<qint64> hits = DWB_TRY(searchIndex(database, test.text, first, last));
        answer.m_unindexed = {unindexed.begin(), unindexed.end()};
        answer.m_hits = {hits.begin(), hits.end()};
        return answer;
    }

    // Absent if only reading the episode can tell. The index does not know who has said a text.
    std::optional<bool> passes(qint64 id) const
    {
        if (!isOfUse())
            return std::nullopt;
        const bool isHit = m_hits.contains(id);
        if (m_test.place == TextPlace::Indexed)
            return isHit != m_test.isNegated;
        if (m_unindexed.contains(id))
            return std::nullopt;
        const bool isDecided = m_test.place == TextPlace::Anywhere ? isHit : !isHit;
        return isDecided ? std::optional(isHit != m_test.isNegated) : std::nullopt;
    }

private:
    bool isOfUse() const { return !m_test.isRegex && m_test.place != TextPlace::Output; }

    TextTest m_test;
    QSet<qint64> m_unindexed;
    QSet<qint64> m_hits;
};

// Takes in those of the episodes that the index does not rule out, and notes which have to be read.
Result<void> addCandidates(Database &database, const QList<qint64> &ids, const QList<TextTest> &texts,
                           Listing &listing)
{
    if (ids.isEmpty())
        return {};
    QList<IndexAnswer> answers;
    for (const TextTest &test : texts)
        answers << DWB_TRY(IndexAnswer::ask(database, test, ids));
    QList<qint64> undecided;
    for (const qint64 id : ids) {
        const auto fails = [id](const IndexAnswer &answer) { return !answer.passes(id).value_or(true); };
        const auto isOpen = [id](const IndexAnswer &answer) { return !answer.passes(id).has_value(); };
        if (std::ranges::any_of(answers, fails))
            continue;
        listing.candidates << id;
        if (std::ranges::any_of(answers, isOpen))
            undecided << id;
        else
            listing.scans.remove(id);
    }
    const QHash<qint64, QString> stamps = DWB_TRY(loadStamps(database, undecided));
    for (const qint64 id : std::as_const(undecided)) {
        // What an earlier scan has shown stands until the next, so that a live list does not flicker.
        Listing::Scan &scan = listing.scans[id];
        if (scan.stamp != stamps[id])
            listing.unscanned << id;
        scan.stamp = stamps[id];
    }
    return {};
}

// The usual order starts with the latest experiment, so the top of the list need not wait for the rest.
Result<void> listFurther(Database &database, const EpisodeFilter &filter, const FilterChoices &choices,
                         Listing &listing)
{
    constexpr int fewEnough = 1000;
    const QDeadlineTimer deadline(listing.candidates.isEmpty() ? std::chrono::milliseconds(0) : slice / 3);
    qsizetype examined = 0;
    while (!listing.unlistedExperiments.isEmpty() && (examined < fewEnough || !deadline.hasExpired())) {
        const qint64 experimentId = listing.unlistedExperiments.takeFirst();
        QList<qint64> runIds;
        for (const Run &run : choices.runs) {
            if (run.experimentId == experimentId)
                runIds << run.id;
        }
        EpisodeFilter part = filter;
        part.scope.prepend(testOfIds(EpisodeTest::Subject::RunId, runIds));
        const QList<qint64> ids = DWB_TRY(listEpisodeIds(database, part));
        examined += ids.size();
        DWB_TRY(addCandidates(database, ids, filter.texts, listing));
    }
    return {};
}

// The latest first.
QList<qint64> experimentsOf(const QList<Run> &runs)
{
    QList<qint64> ids;
    for (const Run &run : runs) {
        if (!ids.contains(run.experimentId))
            ids << run.experimentId;
    }
    std::ranges::sort(ids, std::greater());
    return ids;
}

Result<bool> passesOnReading(Database &database, qint64 id, const QList<TextTest> &texts)
{
    const Episode episode = DWB_TRY(loadEpisode(database, id));
    for (const TextTest &test : texts) {
        if (test.place == TextPlace::Indexed)
            continue;
        const bool holds = DWB_TRY(findText(database, episode, test)).has_value();
        if (holds == test.isNegated)
            return false;
    }
    return true;
}

Result<void> scanFurther(Database &database, const QList<TextTest> &texts, Listing &listing)
{
    const QDeadlineTimer deadline(listing.episodeIds.isEmpty() ? slice / 3 : slice);
    while (!listing.unscanned.isEmpty() && !deadline.hasExpired()) {
        const qint64 id = listing.unscanned.takeFirst();
        listing.scans[id].passes = DWB_TRY(passesOnReading(database, id, texts));
    }
    return {};
}

} // namespace

QList<Run> runsWithin(const EpisodeFilter &filter, QList<Run> runs)
{
    for (const EpisodeTest &test : filter.scope) {
        if (test.subject == EpisodeTest::Subject::RunId)
            runs.removeIf([&](const Run &run) { return test.values.contains(run.id) == test.isNegated; });
    }
    return runs;
}

Result<void> advanceIndex(Workspace &workspace)
{
    return indexBacklog(workspace, QDeadlineTimer(slice));
}

Result<Listing> advanceListing(Database &database, const EpisodeFilter &filter, const EpisodeOrder &order,
                               const FilterChoices &choices, Listing listing)
{
    if (!listing.hasMoreParts()) {
        const bool needsIndex =
            std::ranges::find(filter.texts, TextPlace::Indexed, &TextTest::place) != filter.texts.end();
        listing.unindexed = needsIndex ? DWB_TRY(countUnindexed(database)) : 0;
        listing.candidates.clear();
        if (listing.isNew && order.key.isEmpty() && listing.unindexed == 0) {
            listing.unlistedExperiments = experimentsOf(runsWithin(filter, choices.runs));
        } else {
            const QList<qint64> ids = DWB_TRY(listEpisodeIds(database, filter, order, choices.difficulties));
            DWB_TRY(addCandidates(database, ids, filter.texts, listing));
        }
        listing.isNew = false;
    }
    DWB_TRY(listFurther(database, filter, choices, listing));
    DWB_TRY(scanFurther(database, filter.texts, listing));
    listing.episodeIds = listing.candidates;
    listing.episodeIds.removeIf([&](qint64 id) { return !listing.scans.value(id, {.passes = true}).passes; });
    return listing;
}

Result<QList<qint64>> listWhole(Workspace &workspace, Database &database, const EpisodeFilter &filter,
                                const EpisodeOrder &order, const FilterChoices &choices,
                                const Watcher &watcher)
{
    if (std::ranges::find(filter.texts, TextPlace::Indexed, &TextTest::place) != filter.texts.end()) {
        // A running experiment adds to the backlog all the time, so it is enough that it stops shrinking.
        qint64 before = std::numeric_limits<qint64>::max();
        qint64 unindexed = DWB_TRY(countUnindexed(database));
        while (unindexed > 0 && unindexed < before) {
            DWB_TRY(watcher(describeProgress({.unindexed = unindexed}), 0, 0));
            DWB_TRY(advanceIndex(workspace));
            before = unindexed;
            unindexed = DWB_TRY(countUnindexed(database));
        }
    }
    Listing listing = DWB_TRY(advanceListing(database, filter, order, choices));
    while (listing.hasMoreParts()) {
        DWB_TRY(watcher(describeProgress(listing), 0, 0));
        listing = DWB_TRY(advanceListing(database, filter, order, choices, listing));
    }
    return listing.episodeIds;
}

QString describeProgress(const Listing &listing)
{
    if (!listing.unlistedExperiments.isEmpty())
        return Tr::tr("%1 so far").arg(listing.episodeIds.size());
    return listing.unindexed > 0 ? Tr::tr("Indexing: %1 to go").arg(listing.unindexed)
                                 : Tr::tr("Scanning: %1 to go").arg(listing.unscanned.size());
}

std::optional<TextTest> soughtBy(const EpisodeFilter &filter)
{
    const auto first = std::ranges::find(filter.texts, false, &TextTest::isNegated);
    return first == filter.texts.end() ? std::nullopt : std::optional(*first);
}

Result<QList<ListedEpisode>> loadListed(const Workspace &workspace, Database &database,
                                        const QList<qint64> &episodeIds,
                                        const std::optional<TextTest> &sought)
{
    QList<ListedEpisode> listed;
    QHash<qint64, QString> runs;
    for (const qint64 id : episodeIds) {
        const Episode episode = DWB_TRY(loadCurrentEpisode(workspace, database, id));
        if (!runs.contains(episode.runId))
            runs[episode.runId] = DWB_TRY(loadRun(database, episode.runId)).name;
        ListedEpisode row{episode, runs[episode.runId]};
        for (const Note &note : DWB_TRY(listNotes(database, id)))
            row.tags << note.tags;
        row.tags.sort();
        row.tags.removeDuplicates();
        if (sought) {
            const FoundText found = DWB_TRY(findText(database, episode, *sought)).value_or(FoundText());
            row.found = found.text;
            row.excerpt = found.excerpt;
        }
        listed << row;
    }
    return listed;
}

} // namespace dwb
