#pragma once

#include "reading/queries.h"
#include "reading/run_matrix.h"

namespace dwb {

// Resolve rates in rows and columns, ready to be drawn.
struct RateTable
{
    struct Entry
    {
        QString name; // What its episodes are called. Empty if no run belongs here.
        std::optional<Estimate> rate;
        QString aside; // Such as "2.1 turns", or why it has no rate.
        QString toolTip;
        bool isBest = false; // Among the rivals of its row, or of the table where each row has one.
        bool isStopped = false;
        QList<qint64> episodeIds;

        bool operator==(const Entry &) const = default;
    };

    struct Row
    {
        QStringList labels;
        QList<Entry> entries; // One for each column, or one that spans them.

        bool operator==(const Row &) const = default;
    };

    QStringList columns;
    QList<Row> rows;

    bool operator==(const RateTable &) const = default;
};

// "15.4% [12.5, 18.8]"
QString describeWithBrackets(const std::optional<Estimate> &rate);

// `shared` is a level of all these runs that tells their episodes from others.
RateTable ratesByFactors(const RunMatrix &matrix, const QList<RunOverview> &runs, const QString &shared = {});
// A row for each run, and a column for each difficulty.
RateTable ratesByDifficulty(const RunMatrix &matrix, const QList<RunOverview> &runs);

} // namespace dwb
