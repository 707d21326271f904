#include "analysis/dialogue_gap.h"

#include "analysis/resampling.h"

namespace dwb {

std::optional<Estimate> recoveredShare(const QStringList &tasks, const ValuesByTask &fullIssue,
                                       const ValuesByTask &dialogue, const ValuesByTask &firstMessage)
{
    QList<QList<double>> columns;
    QList<double> totals;
    for (const ValuesByTask *run : {&fullIssue, &dialogue, &firstMessage}) {
        const QMap<QString, double> means = run->means();
        QList<double> &outcomes = columns.emplaceBack();
        for (const QString &task : tasks)
            outcomes << means[task];
        totals << sumOf(outcomes);
    }
    const auto shareOf = [](const QList<double> &sums) {
        const double lost = sums[0] - sums[2];
        return lost > 1e-9 ? std::optional((sums[1] - sums[2]) / lost) : std::nullopt;
    };

    const std::optional<double> value = shareOf(totals);
    const std::optional<Interval> interval = value ? bootstrap(columns, shareOf) : std::nullopt;
    if (!value || !interval)
        return std::nullopt;
    const Estimate estimate{*value, interval->first, interval->second};
    return estimate.hasInterval() ? std::optional(estimate) : std::nullopt;
}

} // namespace dwb
