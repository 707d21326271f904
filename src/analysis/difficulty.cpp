#include "analysis/difficulty.h"

#include <QHash>

#include <algorithm>

namespace dwb {

QString difficultyGroup(const QString &label, Grouping grouping)
{
    if (grouping == Grouping::MergeHardest && (label == "1-4 hours" || label == ">4 hours"))
        return ">1 hour";
    return label.isEmpty() ? "unknown" : label;
}

bool isEasier(const QString &group, const QString &other)
{
    const auto rank = [](const QString &label) {
        static const QStringList order{"<15 min fix", "15 min - 1 hour", ">1 hour", "1-4 hours", ">4 hours"};
        const bool unlabelled = label.isEmpty() || label == "unknown";
        return std::tuple(unlabelled, !order.contains(label), order.indexOf(label), label);
    };
    return rank(group) < rank(other);
}

DifficultyTable rateByDifficulty(const QList<QList<Episode>> &runs, Grouping grouping)
{
    DifficultyTable table;
    QList<QHash<QString, QList<Episode>>> groupedRuns;
    for (const QList<Episode> &episodes : runs) {
        auto &grouped = groupedRuns.emplaceBack();
        for (const Episode &episode : episodes)
            grouped[difficultyGroup(episode.difficulty, grouping)] << episode;
        table.groups << grouped.keys();
    }
    table.groups.removeDuplicates();
    std::ranges::sort(table.groups, isEasier);
    for (const auto &grouped : std::as_const(groupedRuns)) {
        QList<Rate> &rates = table.rates.emplaceBack();
        for (const QString &group : std::as_const(table.groups))
            rates << resolveRate(grouped.value(group));
    }
    return table;
}

} // namespace dwb
