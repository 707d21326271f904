#include "cli/command.h"
#include "cli/driving.h"
#include "cli/output.h"
#include "executors/submitting.h"
#include "experiments/planning.h"
#include "runner/control.h"

namespace dwb::cli {
namespace {

template <Instruction Wanted>
Result<Exit> stop(const Invocation &call)
{
    const ExperimentRecord record = DWB_TRY(loadExperiment(call.database, call.value("NAME")));
    if (call.has("--forget")) {
        DWB_TRY(forgetSubmission(*call.workspace, record.name));
        return printStatus(call);
    }
    if (record.isSubmitted && !isRunning(*call.workspace, record)) {
        const Plan plan = DWB_TRY(planContinuation(*call.workspace, record.name));
        const DriveResult result =
            DWB_TRY(prepareDriver(call.workspace, plan, {.instruction = Wanted}))->drive(interruption());
        if (DWB_TRY(loadExperiment(call.database, record.id)).isSubmitted)
            return fail(ErrorKind::Failed, result.reason.text());
        return printStatus(call);
    }
    DWB_TRY(instruct(*call.workspace, record.name, Wanted));
    while (isRunning(*call.workspace, record)
           && DWB_TRY(loadExperiment(call.database, record.name)).instruction != Instruction::None)
        DWB_TRY(interruption().early().sleep(std::chrono::milliseconds(20)));
    // The instruction is cleared a moment before the lock is given up.
    for (int tries = 0; tries < 50 && isRunning(*call.workspace, record); ++tries)
        DWB_TRY(interruption().early().sleep(std::chrono::milliseconds(10)));
    return printStatus(call);
}

Result<Exit> set(const Invocation &call)
{
    const Adjustment adjustment = DWB_TRY(adjustmentIn(call));
    if (!adjustment.workers && !adjustment.setsBudget)
        return badInput(Tr::tr("Give --workers, --total-usd or both."));
    DWB_TRY(adjust(*call.workspace, call.value("NAME"), adjustment));
    return printStatus(call);
}

} // namespace

QList<Subcommand> controlCommands()
{
    return {{"pause",
             Tr::tr("Stop a running experiment once its steps under way have ended"),
             {experimentOption()},
             stop<Instruction::Pause>},
            {"cancel",
             Tr::tr("Stop a running experiment at once, and give up its attempts under way"),
             {experimentOption(),
              {"--forget", Tr::tr("Forget its jobs, and their results, on a cluster that is out of reach"),
               Option::Kind::Switch}},
             stop<Instruction::Cancel>},
            {"set", Tr::tr("Change an experiment's workers or budget, also while it runs"),
             QList{experimentOption()} + adjustmentOptions(), set}};
}

} // namespace dwb::cli
