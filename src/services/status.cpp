#include "services/status.h"

#include "core/text.h"
#include "services/calibration.h"
#include "services/wording.h"

#include <QRegularExpression>

namespace dwb {

QString describeSpend(const ExperimentOverview &overview)
{
    const RunSummary all = overview.total();
    if (overview.record.isImported)
        return Tr::tr("Agents' cost: %1").arg(describe(all.agentSpend));
    const QString spent = describe(all.totalSpend(), all.active);
    const std::optional<double> budget = overview.definition.limits.totalUsd;
    return budget ? Tr::tr("Spent: %1 of %2").arg(spent, describe(Spend{*budget}))
                  : Tr::tr("Spent: %1").arg(spent);
}

QString describeTimeLeft(const ExperimentOverview &overview)
{
    const Forecast outlook = overview.outlook();
    const std::optional<double> seconds = outlook.seconds(overview.definition.workers);
    return overview.isRunning && seconds && outlook.episodes > 0
               ? Tr::tr("%1 left").arg(describeDuration(*seconds))
               : QString();
}

QStringList noticesOf(const ExperimentOverview &overview)
{
    constexpr int mostActivities = 3;
    const ExperimentRecord &record = overview.record;
    const RunSummary all = overview.total();
    QStringList notices;
    if (!overview.isRunning && overview.isUnfinished())
        notices << (record.stopReason.isEmpty() ? Tr::tr("The program stopped before this experiment ended.")
                                                : record.stopReason);
    else if (overview.isRunning && record.instruction == Instruction::Pause)
        notices << Tr::tr("Pausing once the steps under way have ended…");
    else if (overview.isRunning && record.instruction == Instruction::Cancel)
        notices << Tr::tr("Cancelling…");
    else if (overview.isRunning)
        notices << record.activity.split('\n').mid(0, mostActivities).join("; ");
    if (const auto n = std::ranges::count(overview.runs, true,
                                          [](const RunOverview &run) { return run.run.awaitsSuite; }))
        notices << Tr::tr("%n run(s) listed only the resolved tasks. Import the suite to get a rate.",
                          nullptr, static_cast<int>(n));
    if (all.awaitingRegrading > 0 && record.isImported)
        notices << Tr::tr("%n patch(es) still to be graded.", nullptr, all.awaitingRegrading);
    else if (all.awaitingRegrading > 0)
        notices << Tr::tr("%n episode(s) still to be regraded. Until then, the old verdicts count.", nullptr,
                          all.awaitingRegrading);
    notices << describeFailedCalibration(overview.failedCalibration);
    notices.removeAll(QString());
    return notices;
}

QString describe(const EndingGroup &group)
{
    // An endpoint's address would crowd out what it said.
    static const QRegularExpression address(R"( \(https?://[^)]*\))");
    return group.cause.isEmpty() ? describe(group.ending)
                                 : excerpt(QString(group.cause).remove(address), 300);
}

} // namespace dwb
