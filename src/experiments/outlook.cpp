#include "experiments/outlook.h"

#include "analysis/detectable.h"
#include "analysis/pairing.h"
#include "experiments/forecasting.h"
#include "runner/planner.h"
#include "store/episodes.h"

namespace dwb {
namespace {

bool isFreeToCall(const Endpoint &endpoint)
{
    return endpoint.prices && endpoint.prices->isFree();
}

bool hasUnscoredPrecedents(const Plan &plan, const QList<Workload> &workloads)
{
    const auto isUnscored = [](const Episode &episode) { return episode.judgeSpend.knownUsd == 0; };
    for (qsizetype index = 0; index < plan.runs.size(); ++index) {
        const Judging judging = plan.judgings.value(plan.runs[index].name);
        const bool willPay = !judging.rubrics.isEmpty() && !isFreeToCall(judging.judge.endpoint);
        if (willPay && std::ranges::any_of(workloads[index].precedents, isUnscored))
            return true;
    }
    return false;
}

} // namespace

Result<Outlook> outlookOf(Database &database, const Plan &plan)
{
    Outlook outlook;
    const QList<Workload> workloads = DWB_TRY(workloadsOf(database, plan));
    outlook.forecast = forecast(workloads);
    outlook.isFree = std::ranges::all_of(endpointsInUse(plan), isFreeToCall);
    outlook.leavesJudgeOut = hasUnscoredPrecedents(plan, workloads);

    const std::optional<double> budget = plan.experiment.limits.totalUsd;
    const double toCome = outlook.forecast.usd.value_or(0);
    if (!budget || toCome <= 0)
        return outlook;
    const std::optional<ExperimentRecord> existing = DWB_TRY(findExperiment(database, plan.experiment.name));
    const double spent = existing ? DWB_TRY(knownSpend(database, existing->id)) : 0;
    const double affordable = std::max(0.0, *budget - spent) / toCome;
    const double remaining =
        static_cast<double>(outlook.forecast.episodes) / static_cast<double>(plan.episodeCount());
    if (affordable < 1)
        outlook.pausesAt = 1 - remaining * (1 - affordable);
    return outlook;
}

std::optional<double> detectableInAdvance(qsizetype tasks, Stop stop)
{
    // Of the tasks of SWE-bench Verified, two public systems within ten points of each other disagree on
    // about this share.
    constexpr double usualDisagreement = 0.21;
    // Looking early takes half of the level.
    const double level = stop == Stop::Never ? significanceLevel : significanceLevel / 2;
    return detectableDifference(tasks, usualDisagreement * static_cast<double>(tasks), 1, level);
}

} // namespace dwb
