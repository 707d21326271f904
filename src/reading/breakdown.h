#pragma once

#include "analysis/rates.h"
#include "core/episode_filter.h"
#include "reading/browsing.h"

namespace dwb {

// Some episodes, and how many of them were resolved.
struct Portion
{
    QList<qint64> episodeIds;
    Rate rate;

    int size() const { return static_cast<int>(episodeIds.size()); }
    bool operator==(const Portion &) const = default;
};

// The episodes of one run, or of one level of a factor, that have all that the query asks about.
struct Subgroup
{
    QString label;
    QString term; // Narrows the query to them. Empty for those that have no level.
    Portion matching;
    Portion rest;

    std::optional<double> share() const { return ratio(matching.size(), matching.size() + rest.size()); }
    bool operator==(const Subgroup &) const = default;
};

// How the episodes that a query selects have done, beside the rest of its scope.
struct Breakdown
{
    Portion selected;
    bool hasRest = false; // Otherwise the query only chooses runs and tasks.
    Subgroup whole;
    int unknown = 0; // They lack what the query asks about, and so are in no subgroup.

    QStringList factors; // "run", those in which the episodes differ, and the scans.
    QString factor;
    QString scanId; // If the factor is a scan.
    QList<Subgroup> subgroups;
    QStringList doubts; // Of the runs.

    bool operator==(const Breakdown &) const = default;
};

inline constexpr QLatin1String runField("run");

// Without a factor, it is split by run if the runs are few, and otherwise by the first factor that differs.
Result<Breakdown> loadBreakdown(Database &database, const EpisodeFilter &filter, const QList<qint64> &matches,
                                const FilterChoices &choices, const QString &factor = {});

} // namespace dwb
