#include "ui/episodes/episode_finder.h"

#include "reading/factor_names.h"
#include "reading/query_filter.h"
#include "store/filtered_episodes.h"

#include <QWidget>

namespace dwb {
namespace {

// The rows in view and the open episode are read before the rest of the list, and before its figures.
constexpr std::chrono::milliseconds timeForRows(60);

QList<qint64> idsOfRuns(const QList<Run> &runs)
{
    QList<qint64> ids;
    for (const Run &run : runs)
        ids << run.id;
    return ids;
}

// A chart's mark may be of one run, whose name the rows then need not repeat.
Result<QList<qint64>> runIdsOfEpisodes(Database &database, const QList<qint64> &episodeIds)
{
    const EpisodeFilter filter{.scope = {testOfIds(EpisodeTest::Subject::Id, episodeIds)}};
    QList<qint64> runIds;
    for (const ScopedEpisode &episode : DWB_TRY(listScopedEpisodes(database, filter))) {
        if (!runIds.contains(episode.runId))
            runIds << episode.runId;
    }
    return runIds;
}

Result<EpisodeFilter> filterWithin(Database &database, const EpisodeQuery &query,
                                   const SharedSelection &selection, const FilterChoices &choices)
{
    if (query.episodeIds.isEmpty())
        return filterOf(query.text, choices,
                        {idsOfRuns(selection.runsAmong(choices.runs)), selection.difficulty, selection.repo,
                         selection.tag});
    const QList<qint64> runIds = DWB_TRY(runIdsOfEpisodes(database, query.episodeIds));
    EpisodeFilter filter = DWB_TRY(filterOf(query.text, choices, {runIds}));
    filter.scope << testOfIds(EpisodeTest::Subject::Id, query.episodeIds);
    return filter;
}

QHash<qint64, QString> titlesOfRuns(const QList<Run> &runs)
{
    QHash<qint64, QString> titles;
    for (const QString &title : runTitles(runs))
        titles.insert(runs[titles.size()].id, title);
    return titles;
}

Result<FoundEpisodes> findFurther(Database &database, const EpisodeQuery &query,
                                  const SharedSelection &selection, FoundEpisodes found, bool reloadsChoices)
{
    if (!found.listing.hasMoreParts()) {
        const QList<Run> before = runsWithin(found.filter, found.choices.runs);
        if (reloadsChoices)
            found.choices = DWB_TRY(loadFilterChoices(database, found.choices));
        const Result<EpisodeFilter> filter = filterWithin(database, query, selection, found.choices);
        if (!filter)
            return FoundEpisodes{.choices = found.choices, .mistake = filter.error().message};
        found.filter = *filter;
        found.mistake.clear();
        const QList<Run> runs = runsWithin(found.filter, found.choices.runs);
        if (runs != before || found.runTitles.isEmpty())
            found.runTitles = titlesOfRuns(runs);
    }
    found.listing =
        DWB_TRY(advanceListing(database, found.filter, query.order, found.choices, found.listing));
    return found;
}

Result<std::optional<int>> countHidden(Database &database, const EpisodeQuery &query,
                                       const FoundEpisodes &found)
{
    EpisodeFilter wide = DWB_TRY(filterOf(query.text, found.choices));
    const bool hasSameTasks = wide.scope.size() == found.filter.scope.size();
    const bool hasSameRuns = runsWithin(wide, found.choices.runs).size() == found.runTitles.size();
    if (!query.episodeIds.isEmpty() || (hasSameTasks && hasSameRuns))
        return 0;
    if (!wide.texts.isEmpty())
        return std::nullopt;
    EpisodeTest isNotShown = testOfIds(EpisodeTest::Subject::Id, found.listing.episodeIds);
    isNotShown.isNegated = true;
    wide.tests << isNotShown;
    return static_cast<int>(DWB_TRY(listEpisodeIds(database, wide)).size());
}

} // namespace

EpisodeFinder::EpisodeFinder(Session &session, QWidget *page)
    : QObject(page), m_session(session), m_summarySession(session.workspace())
{
    connect(&session, &Session::changed, this, &EpisodeFinder::forgetChoices);
    m_beforeSummary.setSingleShot(true);
    connect(&m_beforeSummary, &QTimer::timeout, &m_summaryQuery, &LiveQuery::refresh);
    m_listQuery.attach(session, page, [this] { loadList(); });
    m_summaryQuery.attach(m_summarySession, page, [this] { loadSummary(); }, LiveQuery::Changes::Ignored);
}

void EpisodeFinder::find(const EpisodeQuery &query)
{
    m_query = query;
    m_found.listing = {};
    m_awaitsSummary = true;
    m_beforeSummary.stop();
    m_summaryQuery.restart();
    m_listQuery.restart();
}

void EpisodeFinder::splitBy(const QString &factor)
{
    m_factor = factor;
    m_summaryQuery.restart();
}

void EpisodeFinder::loadList()
{
    const bool reloadsChoices = m_areChoicesStale || !m_found.listing.isNew;
    m_listQuery.ask<FoundEpisodes>(
        [query = m_query, selection = m_session.selection(), known = m_found,
         reloadsChoices](const Workspace &, Database &database) {
            return findFurther(database, query, selection, known, reloadsChoices);
        },
        [this](const Result<FoundEpisodes> &found) {
            if (!found && found.error().kind != ErrorKind::BadInput) {
                emit failed(found.error());
                return;
            }
            m_areChoicesStale = false;
            m_found =
                found ? *found : FoundEpisodes{.choices = m_found.choices, .mistake = found.error().message};
            emit listed();
            completeList();
        });
}

void EpisodeFinder::completeList()
{
    // While an experiment runs, its figures are not worth working out after every step.
    constexpr std::chrono::milliseconds betweenSummaries(1000);
    if (m_found.listing.hasMoreParts())
        m_listQuery.continueAfter(m_found.listing.unscanned.isEmpty() ? timeForRows : timeForRows / 10);
    else if (!m_beforeSummary.isActive())
        m_beforeSummary.start(m_awaitsSummary ? timeForRows : betweenSummaries);
    if (m_found.listing.unindexed == 0 || m_isIndexing)
        return;
    m_isIndexing = true;
    m_session.perform(this, advanceIndex, [this](const Result<void> &indexed) {
        m_isIndexing = false;
        if (indexed)
            m_listQuery.refresh();
        else
            emit failed(indexed.error());
    });
}

// Figures of half a list would be wrong. A running experiment keeps a few episodes unindexed at any time.
void EpisodeFinder::loadSummary()
{
    constexpr qint64 fewUnindexed = 64;
    const Listing &listing = m_found.listing;
    if (listing.isNew || listing.hasMoreParts() || listing.unindexed > fewUnindexed)
        return;
    m_summaryQuery.ask<QuerySummary>(
        [query = m_query, found = m_found, factor = m_factor](const Workspace &,
                                                              Database &database) -> Result<QuerySummary> {
            const Breakdown breakdown = DWB_TRY(
                loadBreakdown(database, found.filter, found.listing.episodeIds, found.choices, factor));
            const std::optional<int> hidden = DWB_TRY(countHidden(database, query, found));
            return QuerySummary{breakdown, hidden};
        },
        [this, isWhole = listing.isWhole()](const Result<QuerySummary> &summary) {
            m_awaitsSummary = m_awaitsSummary && !isWhole;
            if (summary)
                emit summarized(*summary);
            else
                emit failed(summary.error());
        });
}

} // namespace dwb
