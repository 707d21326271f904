#include "experiments/preflight.h"

#include "base/disk_space.h"
#include "endpoints/endpoint_trial.h"
#include "experiments/forecasting.h"
#include "experiments/own_agents.h"
#include "reading/calibration.h"
#include "reading/wording.h"
#include "runner/planner.h"
#include "runner/sandboxes.h"
#include "store/episodes.h"

#include <QScopeGuard>

namespace dwb {
namespace {

using Level = Finding::Level;
using Report = std::function<void(const Finding &)>;

Finding checkTasks(const Plan &plan)
{
    const auto count = static_cast<int>(plan.tasks.size());
    const bool allHaveOne =
        std::ranges::none_of(plan.tasks, [](const Task &task) { return task.firstMessage.isEmpty(); });
    return {"tasks", Level::Ok,
            allHaveOne ? Tr::tr("%n task(s), each with a first message.", nullptr, count)
                       : Tr::tr("%n task(s). These runs need no first messages.", nullptr, count)};
}

Finding describeImages(const Readiness &readiness)
{
    const QString counts = withArgs(Tr::tr("%1 of %n image(s) on this machine.", nullptr, readiness.images),
                                    readiness.images - readiness.missingImages);
    if (readiness.shortage)
        return {"images", Level::Failed,
                Tr::tr("%1 The rest will not fit: %2 Make room, or remove images after use.")
                    .arg(counts, readiness.shortage->message)};
    if (readiness.missingImages > 0)
        return {
            "images", Level::Warning,
            Tr::tr("%1 The rest will be pulled when needed. Docker Hub allows 100 pulls in 6 hours, or 200 "
                   "with an account. At that limit the experiment pauses, unless it is set to wait.")
                .arg(counts)};
    return {"images", Level::Ok, counts};
}

Result<void> checkSandboxes(const Workspace &workspace, const Plan &plan, const Report &report,
                            const Cancellation &cancellation)
{
    DWB_TRY(checkAgentFolders(workspace, plan));
    const auto sandboxes = DWB_TRY(openSandboxes(workspace, plan, newKey()));
    const auto sweep = qScopeGuard([&] { sandboxes->sweep({}); });
    const Readiness readiness = DWB_TRY(sandboxes->inspect(plan.tasks, cancellation));
    QString works = Tr::tr("%1 works.");
    if (readiness.presentTask) {
        const Task &task = *readiness.presentTask;
        const auto sandbox =
            DWB_TRY(at(task.id, sandboxes->create(task, sandboxes->testNetwork(task), cancellation)));
        DWB_TRY(runChecked(
            sandbox->wrap({"/bin/bash", "-c", "[[ ! -d /opt/miniconda3 ]] || touch /opt/miniconda3/trial"}),
            {}, cancellation,
            Tr::tr("The tests' containers cannot write to their image, and so cannot install.")));
    } else if (readiness.images > 0) {
        works = Tr::tr("%1 answers. With no image here, no container was tried.");
    }
    report({"sandbox", readiness.warnings.isEmpty() ? Level::Ok : Level::Warning,
            (QStringList{works.arg(sandboxes->description())} + readiness.warnings).join(' ')});
    if (readiness.images > 0)
        report(describeImages(readiness));
    return {};
}

Finding checkDisk(const Workspace &workspace, const Plan &plan)
{
    constexpr qint64 bytesOfWorkingCopy = 200000000;
    constexpr qint64 bytesOfEpisode = 500000;
    if (const Result<void> room = checkDiskNotFull(workspace.path()); !room)
        return {"disk", Level::Failed, room.error().message};
    const qint64 wanted = std::min<qint64>(plan.experiment.workers, plan.episodeCount()) * bytesOfWorkingCopy
                          + plan.episodeCount() * bytesOfEpisode;
    const std::optional<qint64> room = freeSpace(workspace.path());
    if (!room)
        return {"disk", Level::Warning, Tr::tr("The workspace's disk does not say how much room it has.")};
    return {"disk", *room < wanted ? Level::Warning : Level::Ok,
            Tr::tr("%1 free beside the workspace. Episodes and working copies may take %2.")
                .arg(describeSize(*room), describeSize(wanted))};
}

Result<Finding> checkForecast(Database &database, const Plan &plan, const Forecast &forecast)
{
    Finding finding{"forecast", forecast.usd ? Level::Ok : Level::Warning,
                    describe(forecast, plan.experiment.episodesAtOnce())};
    const QString warning = DWB_TRY(budgetWarning(database, plan, forecast));
    if (!warning.isEmpty()) {
        finding.level = Level::Warning;
        finding.message += ' ' + warning;
    }
    return finding;
}

} // namespace

Result<Forecast> runPreflight(const Workspace &workspace, const Plan &plan, const ClusterCheck &checkCluster,
                              const Report &report, const Cancellation &cancellation)
{
    const auto database = DWB_TRY(workspace.reader());
    report(checkTasks(plan));
    for (const QString &warning : plan.warnings)
        report({"settings", Level::Warning, warning});
    if (const QString flagged = describeFailedCalibration(DWB_TRY(failedCalibration(*database, plan)));
        !flagged.isEmpty())
        report({"calibration", Level::Warning, flagged});
    if (plan.experiment.cluster)
        report(checkCluster(*plan.experiment.cluster, cancellation));
    else if (const Result<void> sandboxes = checkSandboxes(workspace, plan, report, cancellation); !sandboxes)
        report({"sandbox", Level::Failed, sandboxes.error().message});
    report(checkDisk(workspace, plan));
    for (const Endpoint &endpoint : endpointsInUse(plan)) {
        const bool playsAgent = std::ranges::find(plan.runs, endpoint.name, &Run::model) != plan.runs.end();
        report(tryEndpoint(endpoint, playsAgent ? Caller::Agent : Caller::User, cancellation));
    }
    if (cancellation.isCancelled())
        return cancelled();
    const Forecast forecast = DWB_TRY(forecastPlan(*database, plan));
    report(DWB_TRY(checkForecast(*database, plan, forecast)));
    return forecast;
}

} // namespace dwb
