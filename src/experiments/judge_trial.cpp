#include "experiments/judge_trial.h"

#include "base/language.h"
#include "endpoints/api_keys.h"
#include "formats/experiment/prompt_folder.h"
#include "runner/stop_rules.h"
#include "runner/worker_pool.h"
#include "scoring/judging.h"
#include "scoring/planted_faults.h"
#include "store/judges.h"
#include "store/side_calls.h"

namespace dwb {
namespace {

Result<std::optional<int>> qualityByJudge(const Judge &judge, const Dialogue &dialogue, ChatClient &model)
{
    int quality = 0;
    for (const QString &scale : builtInScales()) {
        const Judgement judgement = DWB_TRY(askJudge(judge, scale, {dialogue}, model));
        if (!judgement.rating)
            return std::nullopt;
        quality += judgement.rating->score;
    }
    return quality;
}

} // namespace

Result<JudgeTrial> tryJudge(Workspace &workspace, const JudgeTrialRequest &request, const Watcher &watcher,
                            const Cancellation &cancellation)
{
    if (request.workers < 1)
        return badInput(Tr::tr("It needs at least one worker."));
    const Prompts prompts = inRubricEdition(DWB_TRY(readPrompts(workspace.promptFolder())), request.rubrics);
    const EndpointAccess access = DWB_TRY(unlock(request.endpoint, cancellation));
    const QList<TrialDialogue> dialogues = trialDialogues();
    JudgeTrial trial{makeJudge(request.endpoint, prompts)};

    // The first error stops them all, since a calibration of some dialogues is none.
    StopRules stopRules(workspace.path(), 1);
    std::mutex mutex;
    QList<std::optional<int>> qualities(dialogues.size());
    qsizetype done = 0;
    const auto judge = [&](qsizetype index) -> Result<void> {
        const EventSink record = sideCallRecorder(workspace, {});
        const auto countAndRecord = [&](const Event &event) {
            const std::scoped_lock lock(mutex);
            trial.spend.unknownCalls += std::holds_alternative<event::Request>(event) ? 1 : 0;
            if (const std::optional<double> cost = costOf(event))
                trial.spend += {.knownUsd = *cost, .unknownCalls = -1};
            return record(event);
        };
        HttpClient network;
        ChatClient model(access, Caller::Judge, network,
                         stopRules.metered({request.endpoint}, countAndRecord), cancellation);
        const std::optional<int> quality =
            DWB_TRY(qualityByJudge(trial.judge, dialogues[index].dialogue, model));
        const std::scoped_lock lock(mutex);
        qualities[index] = quality;
        ++done;
        return {};
    };

    std::atomic<qsizetype> taken = 0;
    WorkerPool pool([&](const WorkerPool::IsWanted &) {
        for (qsizetype index = taken++; index < dialogues.size(); index = taken++) {
            if (const Result<void> judged = judge(index); !judged)
                stopRules.stop(failedWith(judged.error()));
        }
    });
    while (pool.keepStaffed(request.workers, dialogues.size() - taken)) {
        const std::scoped_lock lock(mutex);
        if (!watcher(Tr::tr("Judging the dialogues with planted faults"), done, dialogues.size()))
            stopRules.abandon();
    }
    if (cancellation.early().isCancelled() || stopRules.isAbandoning())
        return cancelled();
    if (const std::optional<DriveResult> stop = stopRules.stopped())
        return fail(ErrorKind::Failed, "%1", stop->reason.text());

    trial.judge.calibration = calibrationOf(dialogues, qualities);
    DWB_TRY(workspace.write([&](Database &database) { return storeCalibration(database, trial.judge); }));
    return trial;
}

QStringList describe(const JudgeTrial &trial)
{
    const JudgeCalibration &all = trial.judge.calibration;
    QStringList lines{withArgs(Tr::tr("%1 caught %2 of %3 planted faults (%4). Cost: %5."),
                               trial.judge.name(), all.caught(), all.planted(),
                               describeShare(static_cast<double>(all.caught()) / all.planted()),
                               describe(trial.spend))};
    for (const PlantedFault fault : allOf<PlantedFault>()) {
        JudgeCalibration ofKind = all;
        ofKind.pairs.removeIf([fault](const JudgedPair &pair) { return pair.fault != fault; });
        lines << withArgs(Tr::tr("%1: %2 of %3"), titleOf(fault), ofKind.caught(), ofKind.planted());
    }
    const auto isUnread = [](const JudgedPair &pair) { return !pair.sound || !pair.faulty; };
    if (const auto unread = static_cast<int>(std::ranges::count_if(all.pairs, isUnread)))
        lines << Tr::tr("In %n pair(s) an answer could not be used, which counts as a miss.", nullptr,
                        unread);
    return lines;
}

QString titleOf(PlantedFault fault)
{
    const EnumArray<PlantedFault, QString> titles{{Tr::tr("A dump of questions"), Tr::tr("An ignored answer"),
                                                   Tr::tr("An echo of instructions"), Tr::tr("No closing")}};
    return titles[fault];
}

} // namespace dwb
