#include "reading/status.h"

#include "base/text.h"
#include "core/budget_text.h"
#include "reading/calibration.h"
#include "reading/score_wording.h"
#include "reading/wording.h"

#include <QRegularExpression>

namespace dwb {

QString whyItHasStopped(const ExperimentOverview &overview)
{
    if (overview.record.isSubmitted)
        return Tr::tr(
            "Its jobs are on the cluster, and these figures are from the last contact. Resume to catch up.");
    const StopReason &reason = overview.record.stopReason;
    const double budget = overview.definition.limits.totalUsd.value_or(qInf());
    const bool hasMoreBudget = budget > reason.usd && budget > overview.total().totalSpend().knownUsd;
    if (reason.kind == StopReason::Kind::Budget && hasMoreBudget)
        return Tr::tr("The budget was spent, and has been raised since. Resume to go on.");
    return reason.text().isEmpty() ? Tr::tr("The program stopped before this experiment ended.")
                                   : reason.text();
}

QString describeSpend(const ExperimentOverview &overview)
{
    const RunSummary all = overview.total();
    const bool isImported = overview.record.isImported;
    const int underWay = overview.isRunning ? overview.definition.episodesAtOnce() : 0;
    if (isImported && all.judgeSpend == Spend())
        return Tr::tr("Agents' cost: %1").arg(describe(all.agentSpend));
    QString spent = describe(isImported ? all.judgeSpend : all.totalSpend(),
                             all.awaitingScoring > 0 ? underWay : all.active);
    if (const std::optional<double> budget = overview.definition.limits.totalUsd)
        spent = Tr::tr("%1 of %2").arg(spent, describeBudget(*budget));
    return (isImported ? Tr::tr("Spent on scoring: %1") : Tr::tr("Spent: %1")).arg(spent);
}

QStringList describeProbingSpend(const ExperimentOverview &overview)
{
    QStringList lines;
    for (const ProbingOverview &probing : overview.probings)
        lines << withArgs(Tr::tr("Spent besides on \"%1\": %2"), probing.name,
                          describe(probing.summary.totalSpend(), probing.summary.active));
    return lines;
}

QString describeTimeLeft(const ExperimentOverview &overview)
{
    const Forecast outlook = overview.outlook();
    const std::optional<double> seconds = outlook.seconds(overview.definition.episodesAtOnce());
    return overview.isRunning && seconds && outlook.episodes + outlook.dialogues > 0
               ? Tr::tr("%1 left").arg(describeDuration(*seconds))
               : QString();
}

QString describeSaving(const ExperimentOverview &overview)
{
    const RunSummary all = overview.total();
    if (all.skipped == 0)
        return {};
    QStringList sentences{
        withArgs(Tr::tr("%1 of %2 episodes are skipped, since their comparisons are decided."), all.skipped,
                 all.planned)};
    if (const std::optional<double> usd = overview.saving().usd; usd > 0)
        sentences << Tr::tr("That saves about %1.").arg(describe(Spend{usd.value_or(0)}));
    sentences << Tr::tr("The rate of a run that was stopped is not the suite's.");
    return sentences.join(' ');
}

QStringList awaitedWorkOf(const ExperimentOverview &overview)
{
    const RunSummary all = overview.total();
    QStringList notices;
    if (const auto n = std::ranges::count(overview.runs, true,
                                          [](const RunOverview &run) { return run.run.awaitsSuite; }))
        notices << Tr::tr("%n run(s) listed only the resolved tasks. Import the suite to get a rate.",
                          nullptr, static_cast<int>(n));
    if (all.awaitingRegrading > 0 && overview.record.isImported)
        notices << Tr::tr("%n patch(es) still to be graded.", nullptr, all.awaitingRegrading);
    else if (all.awaitingRegrading > 0)
        notices << Tr::tr("%n episode(s) still to be regraded. Until then, the old verdicts count.", nullptr,
                          all.awaitingRegrading);
    if (all.awaitingScoring > 0 && (!overview.isRunning || all.active == 0))
        notices << Tr::tr("%n dialogue(s) still to be scored.", nullptr, all.awaitingScoring);
    return notices;
}

QStringList noticesOf(const ExperimentOverview &overview)
{
    constexpr int mostActivities = 3;
    const ExperimentRecord &record = overview.record;
    QStringList notices;
    if (!overview.isRunning && overview.isUnfinished())
        notices << whyItHasStopped(overview);
    else if (overview.isRunning && record.instruction == Instruction::Pause)
        notices << Tr::tr("Pausing once the steps under way have ended…");
    else if (overview.isRunning && record.instruction == Instruction::Cancel)
        notices << Tr::tr("Cancelling…");
    else if (overview.isRunning)
        notices << record.activity.split('\n').mid(0, mostActivities).join("; ");
    for (const ProbingOverview &probing : overview.probings) {
        if (!probing.isRunning && probing.summary.done < probing.summary.planned)
            notices << withArgs(Tr::tr("\"%1\" has stopped at %2 of %3 episodes. Measure again to go on."),
                                probing.name, probing.summary.done, probing.summary.planned);
    }
    notices << awaitedWorkOf(overview) << caveatsOf(overview);
    notices.removeAll(QString());
    return notices;
}

QStringList caveatsOf(const ExperimentOverview &overview)
{
    QStringList caveats = healthWarningsOf(overview);
    caveats << describeSaving(overview);
    if (!overview.failedCalibration.isEmpty())
        caveats << describeFailedCalibration(overview.failedCalibration);
    if (const int n = overview.total().missingScores)
        caveats << Tr::tr("%n dialogue(s) lack a score or a part of one, and are left out of that figure.",
                          nullptr, n);
    int unjudged = 0;
    for (const RunOverview &run : overview.runs) {
        const auto isLeft = [](const Episode &episode) {
            return episode.hasWholeDialogue() && !episode.scores && !episode.awaitsScoring();
        };
        unjudged += run.run.judgeId == 0 ? 0 : static_cast<int>(std::ranges::count_if(run.episodes, isLeft));
    }
    if (unjudged > 0)
        caveats << Tr::tr(
            "Scoring is off, and has left out %n dialogue(s). Score the runs again to include them.", nullptr,
            unjudged);
    caveats << judgeMismatchIn(overview.runs) << countWarnings(overview.episodes());
    for (const RunOverview &run : overview.runs) {
        for (const QString &doubt : run.run.doubts())
            caveats << withArgs("%1: %2", run.run.name, doubt);
    }
    caveats.removeAll(QString());
    return caveats;
}

QString describe(const EndingGroup &group)
{
    // An endpoint's address would crowd out what it said.
    static const QRegularExpression address(R"( \(https?://[^)]*\))");
    return group.cause.isEmpty() ? describe(group.ending)
                                 : excerpt(QString(group.cause).remove(address), 300);
}

} // namespace dwb
