#include "cli/command.h"
#include "cli/driving.h"
#include "cli/hosts.h"
#include "cli/output.h"
#include "experiments/imported_grading.h"
#include "experiments/planning.h"
#include "experiments/score_planning.h"
#include "formats/experiment/experiment_file.h"
#include "reading/status.h"

namespace dwb::cli {
namespace {

Result<Exit> drive(const Invocation &call, const Plan &plan)
{
    const Exit exit = DWB_TRY(drivePlan(call, plan, [&] {
        const auto overview = loadOverview(*call.workspace, call.database, plan.experiment.name);
        if (!overview)
            return;
        printRuns(overview->runs, call.json);
        printWarnings(caveatsOf(*overview));
        if (overview->total().skipped > 0)
            printNote(Tr::tr("To run them after all: dwb resume --all %1").arg(plan.experiment.name));
    }));
    return exit == Exit::Done ? calibrationExit(call, plan.experiment.name) : exit;
}

// Someone who stops the experiment in the meantime wants it to stay stopped.
Result<void> waitIfAsked(const Invocation &call)
{
    while (call.has("--wait")) {
        const ExperimentRecord record = DWB_TRY(loadExperiment(call.database, call.value("NAME")));
        if (!isRunning(*call.workspace, record))
            break;
        if (record.instruction == Instruction::Pause || record.instruction == Instruction::Cancel)
            return cancelled();
        DWB_TRY(interruption().early().sleep(std::chrono::milliseconds(25)));
    }
    return {};
}

Result<Exit> run(const Invocation &call)
{
    const QString path = call.value("FILE");
    const Experiment experiment = DWB_TRY(namedExperiment(call, path));
    const Growth growth = call.has("--extend") ? Growth::Allowed : Growth::Refused;
    return drive(call, DWB_TRY(at(path, planExperiment(*call.workspace, experiment, growth))));
}

Result<Exit> resume(const Invocation &call)
{
    DWB_TRY(waitIfAsked(call));
    const QString name = call.value("NAME");
    if (call.has("--all")) {
        DWB_TRY(liftStoppingRule(*call.workspace, name));
        if (isRunning(*call.workspace, DWB_TRY(loadExperiment(call.database, name)))) {
            printNote(Tr::tr("The program that is running \"%1\" will run them.").arg(name));
            return printStatus(call);
        }
    }
    if (call.has("--grading-only"))
        return drive(call, DWB_TRY(planAwaitedGrading(*call.workspace, name)));
    const auto planner = call.has("--scoring-only") ? planRemainingScoring : planContinuation;
    Plan plan = DWB_TRY(planner(*call.workspace, name));
    if (call.has("--skip-errors"))
        plan.work.errors = Work::Errors::Skipped;
    return drive(call, plan);
}

Result<Exit> retry(const Invocation &call)
{
    DWB_TRY(waitIfAsked(call));
    const QString name = call.value("NAME");
    if (!isRunning(*call.workspace, DWB_TRY(loadExperiment(call.database, name))))
        return drive(call, DWB_TRY(planRetry(*call.workspace, name)));
    DWB_TRY(instruct(*call.workspace, name, Instruction::RetryErrors));
    printNote(Tr::tr("The program that is running \"%1\" will try them again.").arg(name));
    if (call.json)
        printRuns(DWB_TRY(loadOverview(*call.workspace, call.database, name)).runs, true);
    return Exit::Done;
}

Result<Exit> regrade(const Invocation &call)
{
    if (const auto run = DWB_TRY(findRunNamed(call.database, call.value("NAME"))); run && run->isImported)
        return drive(call, DWB_TRY(planGrading(*call.workspace, {.runIds = {run->id}, .again = true})));
    const SuiteVersion version =
        call.has("--current-suite") ? SuiteVersion::Current : SuiteVersion::AsStarted;
    return drive(call, DWB_TRY(planRegrading(*call.workspace, call.value("NAME"), version)));
}

Result<Exit> grade(const Invocation &call)
{
    GradingRequest request{.suite = call.value("--suite"), .again = call.has("--again")};
    request.runIds << DWB_TRY(findRun(*call.workspace, call.database, call.value("RUN"))).run.id;
    request.workers = DWB_TRY(call.count("--workers"));
    if (call.has("--sandbox"))
        request.sandbox = call.value("--sandbox");
    return drive(call, DWB_TRY(planGrading(*call.workspace, request)));
}

} // namespace

QList<Subcommand> runCommands()
{
    const Option name = experimentOption();
    const Option notify = notifyOption();
    const Option wait{"--wait", Tr::tr("If another program is running it, wait until that has stopped"),
                      Option::Kind::Switch};
    const Option detach{"--detach", Tr::tr("On a cluster: submit or catch up, and do not wait"),
                        Option::Kind::Switch};
    const Option extend{
        "--extend", Tr::tr("Add the file's further tasks, repeats and runs to the experiment of that name"),
        Option::Kind::Switch};
    const Option all{"--all", Tr::tr("Also those that were skipped, and stop early no more"),
                     Option::Kind::Switch};
    const Option gradingOnly{"--grading-only", Tr::tr("Only grade the patches that await a verdict"),
                             Option::Kind::Switch};
    const Option scoringOnly{"--scoring-only", Tr::tr("Only score the dialogues that await their judge"),
                             Option::Kind::Switch};
    const Option skipErrors{"--skip-errors", Tr::tr("Leave out those that met an infrastructure error"),
                            Option::Kind::Switch};
    const Option currentSuite{"--current-suite", Tr::tr("Use the suite's tests as they are now"),
                              Option::Kind::Switch};
    return {{"run",
             Tr::tr("Run an experiment"),
             {{"FILE", Tr::tr("The experiment, in TOML")},
              nameOption(),
              extend,
              failIfBrokenOption(),
              detach,
              notify,
              allowHostOption(),
              allowFolderOption(),
              allowArchiveOption()},
             run},
            {"resume",
             Tr::tr("Run an experiment's episodes that have no verdict or no scores yet"),
             {name, all, failIfBrokenOption(), gradingOnly, scoringOnly, skipErrors, detach, wait, notify,
              allowHostOption(), allowFolderOption(), allowArchiveOption()},
             resume},
            {"retry",
             Tr::tr("Run only the episodes that met an infrastructure error"),
             {name, wait, notify, allowHostOption(), allowFolderOption(), allowArchiveOption()},
             retry},
            {"regrade",
             Tr::tr("Test every patch again, without calling a model"),
             {name, currentSuite, failIfBrokenOption(), notify},
             regrade},
            {"grade",
             Tr::tr("Test an imported run's patches"),
             {{"RUN", Tr::tr("The run's name, as `runs` lists it")},
              {"--suite", Tr::tr("The suite that has their tasks"), Option::Kind::Optional},
              {"--again", Tr::tr("Also those that have a verdict"), Option::Kind::Switch},
              {"--sandbox", sandboxKinds().join(", "), Option::Kind::Optional},
              {"--workers", Tr::tr("Episodes at once"), Option::Kind::Optional},
              notify},
             grade}};
}

} // namespace dwb::cli
