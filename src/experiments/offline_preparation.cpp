#include "experiments/offline_preparation.h"

#include "base/folders.h"
#include "formats/experiment/experiment_file.h"
#include "runner/worker_pool.h"
#include "sandbox/sandbox_provider.h"

#include <QDir>
#include <QUuid>

namespace dwb {
namespace {

Result<std::unique_ptr<SandboxProvider>> openForFilling(const QString &folder, const QList<Task> &tasks,
                                                        const QString &kind)
{
    if (!sandboxKinds().contains(kind))
        return badInput(Tr::tr("The sandbox must be one of: %1"), sandboxKinds().join(", "));
    // A cache is made private, which must not happen to a folder that has other uses.
    const QDir cache(QDir(folder).absolutePath());
    if (folder.isEmpty()
        || (cache.exists() && !cache.isEmpty() && !cache.exists(QString(cacheLockName).mid(1))))
        return badInput(Tr::tr("%1 holds other files. Name a new folder, or one that was prepared before."),
                        cache.path());
    const QString scratch = cache.filePath("work/" + QUuid::createUuid().toString(QUuid::Id128));
    DWB_TRY(makeFolder(scratch));
    const SandboxSettings settings{.cache = cache.path(),
                                   .scratch = scratch,
                                   .secrets = {cache.path()},
                                   .containers = {.waitsForPulls = true},
                                   .expectsBrokenTasks = true};
    return SandboxProvider::open(kind, settings, tasks);
}

} // namespace

Result<QMap<QString, QString>> prepareInto(const QString &folder, const QList<Task> &tasks,
                                           const PreparationRequest &request, const Progress &say,
                                           const Cancellation &cancellation)
{
    const auto sandboxes = DWB_TRY(openForFilling(folder, tasks, request.sandbox));
    std::atomic<qsizetype> next = 0;
    std::mutex mutex; // For the failures, and for `say`.
    QMap<QString, QString> failures;
    const auto prepareOne = [&](const Task &task) {
        QString lastActivity;
        const Progress progress = [&](const QString &activity) {
            const std::scoped_lock lock(mutex);
            if (activity != lastActivity)
                say(task.id + ": " + activity);
            lastActivity = activity;
        };
        const Result<void> prepared = sandboxes->prepareForOthers(task, progress, cancellation);
        if (prepared || cancellation.isCancelled())
            return;
        progress(prepared.error().message);
        const std::scoped_lock lock(mutex);
        failures[task.id] = prepared.error().message;
    };
    const auto tasksLeft = [&] {
        return cancellation.early().isCancelled() ? 0 : std::max<qsizetype>(0, tasks.size() - next);
    };
    WorkerPool pool([&](const WorkerPool::IsWanted &isWanted) {
        while (isWanted() && tasksLeft() > 0) {
            if (const qsizetype index = next++; index < tasks.size())
                prepareOne(tasks[index]);
        }
    });
    while (pool.keepStaffed(request.workers, tasksLeft())) {
    }
    sandboxes->sweep({});
    if (cancellation.early().isCancelled())
        return cancelled();
    return failures;
}

} // namespace dwb
