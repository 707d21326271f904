#include "cli/hosts.h"
#include "cli/model_choice.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "experiments/judge_trial.h"

namespace dwb::cli {
namespace {

QJsonObject trialToJson(const JudgeTrial &trial)
{
    const JudgeCalibration &calibration = trial.judge.calibration;
    QJsonArray pairs;
    for (const JudgedPair &pair : calibration.pairs) {
        QJsonObject item = toJson(pair);
        item["caught"] = pair.isCaught();
        pairs << item;
    }
    return {{"judge", trial.judge.name()},
            {"planted", calibration.planted()},
            {"caught", calibration.caught()},
            {"caught_share", orNull(ratio(calibration.caught(), calibration.planted()))},
            {"cost_usd", orNull(trial.spend.total())},
            {"pairs", pairs}};
}

Result<Exit> calibrateJudge(const Invocation &call)
{
    const int leastPercent = DWB_TRY(call.count("--min-caught")).value_or(0);
    if (leastPercent > 100)
        return badInput(Tr::tr("--min-caught is a percentage, and so at most 100."));
    const ModelChoice model = DWB_TRY(chosenJudge(call));
    JudgeTrialRequest request{.endpoint = model.endpoint, .rubrics = model.judge.rubrics};
    request.workers = DWB_TRY(call.count("--workers")).value_or(request.workers);
    DWB_TRY(confirmHosts(call, {request.endpoint}));

    const JudgeTrial trial =
        DWB_TRY(tryJudge(*call.workspace, request, ProgressLine().watcher(), interruption()));
    if (call.json)
        printJson(trialToJson(trial));
    else
        printLine(describe(trial).join('\n'));
    const JudgeCalibration &calibration = trial.judge.calibration;
    return 100 * calibration.caught() >= leastPercent * calibration.planted() ? Exit::Done : Exit::Failed;
}

} // namespace

Subcommand calibrateJudgeCommand()
{
    using enum Option::Kind;
    return {"judges calibrate", Tr::tr("Count how many planted faults a judge catches"),
            modelOptions()
                + QList<Option>{rubricsOption(),
                                {"--min-caught", Tr::tr("Exit with 1 below this percentage"), Optional},
                                {"--workers", Tr::tr("How many to work on at once"), Optional}},
            calibrateJudge};
}

} // namespace dwb::cli
