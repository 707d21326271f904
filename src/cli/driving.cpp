#include "cli/driving.h"

#include "cli/command.h"
#include "cli/hosts.h"
#include "cli/output.h"
#include "cli/progress_display.h"
#include "executors/submitting.h"
#include "formats/experiment/experiment_file.h"
#include "runner/desktop.h"

#include <cmath>
#include <utility>

namespace dwb::cli {
namespace {

using Status = DriveResult::Status;

DriveResult driveWithProgress(const Invocation &call, Driver &driver)
{
    const Cancellation &signal = interruption();
    ProgressDisplay display(*call.workspace, call.database, driver.record().name);
    bool hasExplained = false;
    const auto tick = [&] {
        if (signal.early().isCancelled() && !signal.isCancelled() && !hasExplained) {
            hasExplained = true;
            display.note(
                Tr::tr("Pausing once the steps under way have ended. Press Ctrl-C again to cut them short."));
        }
        display.tick();
    };
    const auto waiting = [&](const Run &run, const QString &taskId) {
        display.note(
            withArgs(Tr::tr("%1 waits for your reply on %2. Use `dwb answer`, or the window's Answer page."),
                     run.name, taskId));
        if (call.has("--notify"))
            notifyWaiting(run.name, taskId);
    };
    return driver.drive(
        signal,
        {[&](const Run &run, const Episode &episode) { display.rested(run, episode); }, tick, waiting});
}

} // namespace

Result<Exit> drivePlan(const Invocation &call, const Plan &plan, const std::function<void()> &report)
{
    const QString &name = plan.experiment.name;
    printWarnings(plan.warnings);
    if (plan.work.callsModels())
        DWB_TRY(confirmHosts(call, keyDestinations(plan)));
    if (plan.work.plays) {
        DWB_TRY(confirmFolders(call, plan));
        DWB_TRY(confirmClusterArchive(call, plan));
    }
    const auto driver =
        prepareDriver(call.workspace, plan, {.detaches = call.has("--detach")}, interruption());
    const DriveResult result = driver ? driveWithProgress(call, **driver) : failedWith(driver.error());
    if (call.has("--notify"))
        notifyStopped(name, result);
    if (!driver)
        return tl::unexpected(driver.error());

    report();
    if (const QString reason = result.reason.text(); !reason.isEmpty())
        printNote(reason);
    if (result.status == Status::Complete)
        return Exit::Done;
    const ExperimentRecord record = DWB_TRY(loadExperiment(call.database, name));
    if (record.isSubmitted)
        printNote(Tr::tr("To follow it again, resume \"%1\". To stop its jobs, cancel it.").arg(name));
    else if (record.holdsProbes)
        printNote(Tr::tr("To go on, resume \"%1\". If its budget is spent, first raise it with dwb set %1 "
                         "--total-usd.")
                      .arg(name));
    else if (!plan.work.grades)
        printNote(Tr::tr("To go on, resume \"%1\", or score again with a mended endpoint or --total-usd.")
                      .arg(name));
    else if (plan.experiment.cluster && result.status != Status::Paused)
        printNote(Tr::tr("To go on, resume \"%1\", or mend its file and run that again.").arg(name));
    else if (record.isImported || !plan.work.callsModels())
        printNote(Tr::tr("To go on, resume \"%1\".").arg(name));
    else
        printNote(Tr::tr("To go on, resume \"%1\", or run its file again with a mended endpoint or budget.")
                      .arg(name));
    return result.status == Status::Paused ? Exit::Paused : Exit::Failed;
}

Option notifyOption()
{
    return {"--notify", Tr::tr("Show a desktop notification when it ends or pauses"), Option::Kind::Switch};
}

Option nameOption()
{
    return {"--name", Tr::tr("Of the experiment, in place of the one in its file"), Option::Kind::Optional};
}

Result<Experiment> namedExperiment(const Invocation &call, const QString &path)
{
    Experiment experiment = DWB_TRY(readExperimentFile(path));
    if (!call.has("--name"))
        return experiment;
    experiment.name = call.value("--name");
    return at("--name", checked(experiment));
}

QList<Option> adjustmentOptions()
{
    return {{"--workers", Tr::tr("How many to work on at once"), Option::Kind::Optional},
            {"--total-usd", Tr::tr("The budget, or none"), Option::Kind::Optional}};
}

Result<Adjustment> adjustmentIn(const Invocation &call)
{
    Adjustment adjustment{.setsBudget = call.has("--total-usd")};
    bool isNumber = true;
    if (call.has("--workers"))
        adjustment.workers = call.value("--workers").toInt(&isNumber);
    if (!isNumber)
        return badInput(Tr::tr("--workers must be a whole number."));
    if (adjustment.setsBudget && call.value("--total-usd") != "none")
        adjustment.totalUsd = call.value("--total-usd").toDouble(&isNumber);
    if (!isNumber || !std::isfinite(adjustment.totalUsd.value_or(0)))
        return badInput(Tr::tr("--total-usd must be a number such as 2.5, or none."));
    return adjustment;
}

} // namespace dwb::cli
