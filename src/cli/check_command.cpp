#include "base/json.h"
#include "cli/command.h"
#include "cli/findings.h"
#include "cli/hosts.h"
#include "executors/launch.h"
#include "experiments/planning.h"
#include "experiments/preflight.h"
#include "formats/experiment/experiment_file.h"
#include "runner/planner.h"

namespace dwb::cli {
namespace {

Result<Exit> check(const Invocation &call)
{
    const Experiment experiment = DWB_TRY(readExperimentFile(call.value("FILE")));
    Findings report(call.json);
    const Result<Plan> plan = planExperiment(*call.workspace, experiment, Growth::Allowed);
    Forecast forecast;
    if (plan) {
        DWB_TRY(confirmHosts(call, endpointsInUse(*plan)));
        forecast = DWB_TRY(
            runPreflight(*call.workspace, *plan, checkCluster, std::ref(report), interruption().early()));
    } else {
        report({"plan", Finding::Level::Failed, plan.error().message});
    }
    const QJsonObject outlook{{"episodes", plan ? forecast.episodes : QJsonValue()},
                              {"based_on", forecast.precedents},
                              {"cost_usd", orNull(forecast.usd)},
                              {"seconds", orNull(forecast.seconds(experiment.episodesAtOnce()))}};
    const Exit exit = report.conclude({{"forecast", outlook}});
    if (!plan)
        return tl::unexpected(plan.error());
    return exit;
}

} // namespace

Subcommand checkCommand()
{
    return {"check",
            Tr::tr("Try an experiment's endpoints, sandbox, images and disk, and forecast its cost"),
            {{"FILE", Tr::tr("The experiment, in TOML")}, allowHostOption()},
            check};
}

} // namespace dwb::cli
