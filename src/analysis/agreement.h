#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace dwb {

// Counts by the first party's category in rows, and the second's in columns.
using Confusion = QList<QList<int>>;

// The categories, from 0, that two parties gave to one thing.
struct RatedPair
{
    QString taskId;
    QString system;
    int first = 0;
    int second = 0;
};

struct Agreement
{
    int count = 0;
    Confusion confusion;
    // Cohen's, with quadratic weights if the categories are ordered. Unknown if chance alone would give
    // perfect agreement, as when both parties always give one and the same value.
    std::optional<double> kappa;
    // 95%, from a seeded percentile bootstrap over tasks, since ratings of one task are not independent.
    std::optional<std::pair<double, double>> interval;
    std::optional<double> exactShare;
    // Pairs of systems, and how many of them both parties' means put in the same order. Two ties are alike.
    int systemPairs = 0;
    int rankedAlike = 0;
};

// Categories without an order get the plain kappa, in which every disagreement weighs the same.
Agreement agreementOf(const QList<RatedPair> &pairs, int categories, bool areOrdered = true);

} // namespace dwb
