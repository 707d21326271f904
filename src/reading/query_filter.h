#pragma once

#include "core/episode_filter.h"
#include "reading/browsing.h"

namespace dwb {

// Where a query looks unless it says otherwise: the window's selection, or else all that is not archived.
struct QueryScope
{
    std::optional<QList<qint64>> runIds; // A query that names a run or an experiment overrides them.
    QString difficulty;                  // A query that names a task overrides these three.
    QString repo;
    QString tag;
};

// What a query means in a workspace. An error names the term at fault, and the nearest field or value.
Result<EpisodeFilter> filterOf(const QString &query, const FilterChoices &choices,
                               const QueryScope &scope = {});

} // namespace dwb
