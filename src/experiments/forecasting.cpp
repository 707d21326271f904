#include "experiments/forecasting.h"

#include "core/user_axes.h"
#include "reading/wording.h"
#include "store/episodes.h"

#include <QJsonArray>

namespace dwb {
namespace {

QJsonArray kindOf(const Run &run)
{
    const QJsonValue provenance = run.provenance;
    QJsonArray kind{run.agent,
                    run.condition,
                    provenance["suite"].toString(),
                    provenance["limits"]["steps"].toInt(),
                    provenance["simulator"]["self_revision"].toBool(),
                    userSetupOf(run).reviewRounds};
    for (const QJsonValue &model : {provenance["model"], provenance["simulator"]["model"]})
        kind << model["model"].toString() << model["usd_per_million"].toObject()
             << model["extra_body"].toObject();
    return kind;
}

} // namespace

Result<QList<Workload>> workloadsOf(Database &database, const Plan &plan)
{
    QList<Workload> workloads(plan.runs.size(), {.remaining = plan.tasks.size() * plan.experiment.repeats});
    const QList<ExperimentRecord> records = DWB_TRY(listExperiments(database));
    for (const ExperimentRecord &record : records) {
        const QList<Run> earlierRuns =
            record.isImported || record.holdsProbes ? QList<Run>() : DWB_TRY(listRuns(database, record.id));
        for (const Run &earlier : earlierRuns) {
            for (qsizetype index = 0; index < plan.runs.size(); ++index) {
                const bool isItself = earlier.name == plan.runs[index].name;
                if (!isItself && kindOf(earlier) != kindOf(plan.runs[index]))
                    continue;
                const QList<Episode> graded =
                    workloadOf(DWB_TRY(listEpisodesOfRun(database, earlier.id))).precedents;
                workloads[index].precedents << graded;
                workloads[index].remaining -= isItself ? graded.size() : 0;
            }
        }
    }
    for (qsizetype index = 0; index < plan.runs.size(); ++index)
        workloads[index].isFree = isCalibration(plan.runs[index].agent);
    return workloads;
}

Result<Forecast> forecastPlan(Database &database, const Plan &plan)
{
    return workloadsOf(database, plan).map(forecast);
}

QString describe(const Forecast &forecast, int workers)
{
    if (forecast.episodes == 0)
        return Tr::tr("Nothing is left to run.");
    const std::optional<double> seconds = forecast.seconds(workers);
    if (!forecast.usd && !seconds)
        return Tr::tr("Cost and time cannot be forecast: not every run has earlier episodes of its kind. Run "
                      "a small sample first.");
    const QString cost =
        forecast.usd ? Tr::tr("Cost to come: about %1.").arg(describe(Spend{*forecast.usd}))
                     : Tr::tr("The cost cannot be forecast, since that of earlier episodes is unknown.");
    const QString time =
        seconds ? Tr::tr("Time: about %1.").arg(describeDuration(*seconds))
                : Tr::tr("The time cannot be forecast, since not every run has timed episodes of its kind.");
    const QString basis =
        Tr::tr("This goes by %n earlier episode(s).", nullptr, static_cast<int>(forecast.precedents));
    return (QStringList{cost, time, forecast.precedents > 0 ? basis : QString()}).join(' ').trimmed();
}

Result<QString> budgetWarning(Database &database, const Plan &plan, const Forecast &forecast)
{
    const std::optional<ExperimentRecord> existing = DWB_TRY(findExperiment(database, plan.experiment.name));
    const double spent = existing ? DWB_TRY(knownSpend(database, existing->id)) : 0;
    const std::optional<double> budget = plan.experiment.limits.totalUsd;
    if (budget && forecast.usd && spent + *forecast.usd > *budget)
        return Tr::tr("The budget of %1 will probably pause it.").arg(describe(Spend{*budget}));
    return QString();
}

} // namespace dwb
