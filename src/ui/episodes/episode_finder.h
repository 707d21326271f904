#pragma once

#include "reading/breakdown.h"
#include "reading/listing.h"
#include "ui/session/live_query.h"

namespace dwb {

struct EpisodeQuery
{
    QString text;
    EpisodeOrder order;
    QList<qint64> episodeIds; // Those behind a mark of a chart, which show whatever the selection is,
    QString mark;             // and what that mark says.

    bool operator==(const EpisodeQuery &) const = default;
};

struct FoundEpisodes
{
    FilterChoices choices;
    EpisodeFilter filter;
    QString mistake; // In the query. The list is then empty.
    Listing listing;
    QHash<qint64, QString> runTitles;
};

struct QuerySummary
{
    Breakdown breakdown;
    // Matches that the window's selection hides. It is unknown where it would take a search of its own.
    std::optional<int> hidden = 0;
};

// Keeps the episodes of a query, and then their figures, up to date while a page is shown.
class EpisodeFinder : public QObject
{
    Q_OBJECT

public:
    EpisodeFinder(Session &session, QWidget *page);

    void find(const EpisodeQuery &query);
    // For the next find(), since another page may know of a run before this has heard of the change.
    void forgetChoices() { m_areChoicesStale = true; }
    // Empty leaves the choice to loadBreakdown().
    void splitBy(const QString &factor);
    const QString &factor() const { return m_factor; }
    const FoundEpisodes &found() const { return m_found; }

signals:
    void listed();
    void summarized(const dwb::QuerySummary &summary);
    void failed(const dwb::Error &error);

private:
    void loadList();
    void completeList();
    void loadSummary();

    Session &m_session;
    // The figures of a long list take a while, and on the window's own reader would hold up the next episode.
    Session m_summarySession;
    EpisodeQuery m_query;
    QString m_factor;
    FoundEpisodes m_found;
    bool m_areChoicesStale = true;
    bool m_isIndexing = false;
    bool m_awaitsSummary = true; // None has come for this query yet.
    QTimer m_beforeSummary;
    LiveQuery m_listQuery;
    LiveQuery m_summaryQuery;
};

} // namespace dwb
