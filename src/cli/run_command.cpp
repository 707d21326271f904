#include "cli/command.h"
#include "cli/output.h"
#include "formats/experiment_file.h"
#include "runner/planner.h"
#include "services/key_pairings.h"
#include "services/launch.h"
#include "services/wording.h"

#include <csignal>

namespace dwb::cli {
namespace {

// Lives as long as the process, since a signal may come at any time.
Cancellation &interruption()
{
    static auto *cancellation = new Cancellation;
    return *cancellation;
}

// A second signal of the same kind ends the program at once.
void pauseOnSignals()
{
    interruption();
    struct sigaction action = {};
    action.sa_handler = [](int) { interruption().cancel(); };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM})
        sigaction(signal, &action, nullptr);
    // A closed pipe, as after `| head`, must not cost the episodes under way.
    std::signal(SIGPIPE, SIG_IGN);
}

Result<void> confirmHosts(const Plan &plan, const QStringList &allowedHosts)
{
    for (const KeyPairing &pairing : unconfirmedPairings(endpointsInUse(plan))) {
        if (!allowedHosts.contains(pairing.origin.host(), Qt::CaseInsensitive))
            return badInput(Tr::tr("This would send the key in %1 to %2 for the first time. If you mean to, "
                                   "add: --allow-host %3"),
                            pairing.variable, pairing.origin.toString(), pairing.origin.host());
        confirmPairing(pairing);
    }
    return {};
}

Result<Exit> drive(const Invocation &call, const Plan &plan)
{
    printWarnings(plan.warnings);
    DWB_TRY(confirmHosts(plan, call.given.value("--allow-host")));
    pauseOnSignals();
    const auto driver = DWB_TRY(prepareDriver(call.workspace, plan));

    int planned = 0;
    int done = 0;
    const ExperimentOverview before = DWB_TRY(loadOverview(*call.workspace, call.database, driver->record()));
    for (const RunOverview &run : before.runs) {
        planned += run.summary.planned;
        done += run.summary.rate.graded;
    }
    printNote(withArgs(Tr::tr("%1: %2 of %n episode(s) to run.", nullptr, planned), plan.experiment.name,
                       planned - done));
    const DriveResult result = driver->drive(interruption(), [&](const Run &run, const Episode &episode) {
        printNote(
            withArgs("[%1/%2] %3 %4: %5", ++done, planned, run.name, episode.taskId, describeState(episode)));
    });

    printRuns(DWB_TRY(loadOverview(*call.workspace, call.database, driver->record())).runs, call.json);
    if (result.status == DriveResult::Status::Complete)
        return Exit::Done;
    printNote(result.reason);
    printNote(Tr::tr("To go on, resume \"%1\", or run its file again with a mended endpoint or budget.")
                  .arg(plan.experiment.name));
    return result.status == DriveResult::Status::Paused ? Exit::Paused : Exit::Failed;
}

Result<Exit> run(const Invocation &call)
{
    const QString path = call.value("FILE");
    const Experiment experiment = DWB_TRY(readExperimentFile(path));
    return drive(call, DWB_TRY(at(path, planExperiment(*call.workspace, experiment))));
}

Result<Exit> resume(const Invocation &call)
{
    return drive(call, DWB_TRY(planResume(*call.workspace, call.value("NAME"))));
}

} // namespace

QList<Command> runCommands()
{
    const Option allowHost{"--allow-host",
                           Tr::tr("Let the experiment send its API key to this host, now and later"),
                           Option::Kind::Repeated};
    return {
        {"run", Tr::tr("Run an experiment"), {{"FILE", Tr::tr("The experiment, in TOML")}, allowHost}, run},
        {"resume",
         Tr::tr("Run an experiment's episodes that have no verdict yet"),
         {{"NAME", Tr::tr("The experiment's name")}, allowHost},
         resume}};
}

} // namespace dwb::cli
