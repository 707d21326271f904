#pragma once

#include "core/file_lock.h"
#include "runner/episode_runner.h"

#include <mutex>

namespace dwb {

struct DriveResult
{
    enum class Status { Complete, Failed, Paused };

    Status status = Status::Complete;
    QString reason;
};

// Runs every episode of a stored experiment that has no verdict yet, on worker threads.
class ExperimentDriver
{
public:
    // Called by the workers, one at a time, as each episode comes to rest.
    using Observer = std::function<void(const Run &, const Episode &)>;

    ExperimentDriver(RunContext context, ExperimentRecord record, std::unique_ptr<FileLock> lock);

    const ExperimentRecord &record() const { return m_record; }

    // Blocks until all is done or something stops it, and then gives up the lock. Call it once.
    DriveResult drive(const Cancellation &cancellation, const Observer &observer = {});

private:
    Result<void> runWorkers(const Cancellation &cancellation, const Observer &observer);
    Result<void> work(const Cancellation &cancellation, const Observer &observer);
    Result<std::optional<Episode>> takeNext(Database &database);
    void stopStarting(DriveResult::Status status, const QString &reason);
    Result<DriveResult> conclude(const Cancellation &cancellation) const;

    RunContext m_context;
    ExperimentRecord m_record;
    std::unique_ptr<FileLock> m_lock;
    QHash<qint64, Run> m_runs;
    QHash<QString, Task> m_tasks;

    std::mutex m_mutex;
    QList<Episode> m_queue;
    std::optional<DriveResult> m_stop; // Episodes under way still run to their end.
};

// Where an experiment's working copies are.
QString scratchFolder(const Workspace &workspace, const QString &experimentKey);

} // namespace dwb
