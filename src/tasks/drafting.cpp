#include "tasks/drafting.h"

#include "base/file_lock.h"
#include "base/text.h"
#include "endpoints/api_keys.h"
#include "formats/experiment/prompt_folder.h"
#include "runner/stop_rules.h"
#include "runner/worker_pool.h"
#include "store/side_calls.h"

namespace dwb {

Result<Drafting> runDrafting(Workspace &workspace, const DraftingRequest &request, const DraftingJob &job,
                             const Watcher &watcher, const Cancellation &cancellation)
{
    if (request.workers < 1 || request.totalUsd.value_or(0) < 0)
        return badInput(Tr::tr("Drafting needs at least one worker, and a budget that is not negative."));
    if (request.totalUsd && !request.endpoint.prices)
        return badInput(
            Tr::tr("\"%1\" has no prices, so it cannot keep to a budget. Give it usd_per_million."),
            request.endpoint.name);
    const auto turn =
        DWB_TRY(FileLock::tryAcquire(workspace.lockPath(sha256("drafting " + request.suiteName.toUtf8()))));
    if (!turn)
        return badInput(Tr::tr("Another program is drafting for \"%1\"."), request.suiteName);
    const auto reader = DWB_TRY(workspace.reader());
    const QList<Task> tasks = DWB_TRY(job.chooseTasks(*reader));
    const Prompts prompts = DWB_TRY(readPrompts(workspace.promptFolder()));
    const EndpointAccess access = DWB_TRY(unlock(request.endpoint, cancellation));
    StopRules stopRules(workspace.path(), Limits().errorsInARow);
    stopRules.setBudget(request.totalUsd);
    const auto draft = [&](const Task &task) -> Result<void> {
        DWB_TRY(stopRules.check(true));
        const EventSink record = sideCallRecorder(workspace, {.suiteName = request.suiteName});
        const EventSink sink = stopRules.metered({request.endpoint}, record);
        HttpClient network;
        ChatClient model(access, Caller::Writer, network, sink, cancellation);
        return job.draft(task, prompts, model);
    };

    std::mutex mutex;
    Drafting drafting;
    std::atomic<qsizetype> taken = 0;
    WorkerPool pool([&](const WorkerPool::IsWanted &) {
        for (qsizetype index = taken++; index < tasks.size(); index = taken++) {
            const Task &task = tasks[index];
            const Result<void> drafted = draft(task);
            stopRules.noteSideWork(task.id, drafted);
            const std::scoped_lock lock(mutex);
            if (drafted)
                ++drafting.drafted;
            else if (drafted.error().kind != ErrorKind::Cancelled)
                drafting.failures << withArgs("%1: %2", task.id, drafted.error().message);
        }
    });
    while (pool.keepStaffed(request.workers, tasks.size() - taken)) {
        const std::scoped_lock lock(mutex);
        if (!watcher(job.activity, drafting.drafted + drafting.failures.size(), tasks.size()))
            stopRules.abandon();
    }
    if (const Result<void> renewed = drafting.drafted > 0 ? workspace.renewSnapshot() : Result<void>();
        !renewed)
        qWarning("%s", qUtf8Printable(renewed.error().message));
    if (drafting.drafted + drafting.failures.size() == tasks.size()
        && (drafting.drafted > 0 || !stopRules.stopped()))
        return drafting;
    const DriveResult stop = stopRules.stopped().value_or(pausedBy({StopReason::Kind::Cancelled}));
    return fail(
        stop.status == DriveResult::Status::Paused ? ErrorKind::Cancelled : ErrorKind::Failed,
        Tr::tr("%1 %n draft(s) were made and kept. Draft again to do the rest.", nullptr, drafting.drafted),
        stop.reason.text());
}

} // namespace dwb
