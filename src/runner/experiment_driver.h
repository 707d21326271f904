#pragma once

#include "base/file_lock.h"
#include "runner/driver.h"
#include "runner/early_stop.h"
#include "runner/episode_queue.h"
#include "runner/episode_runner.h"
#include "runner/snapshot_keeper.h"
#include "runner/worker_pool.h"

namespace dwb {

// Runs an experiment on worker threads, as many as the workspace says at each moment.
class ExperimentDriver final : public Driver
{
public:
    ExperimentDriver(RunContext context, ExperimentRecord record, std::unique_ptr<FileLock> lock);

    const ExperimentRecord &record() const override { return m_record; }
    DriveResult drive(const Cancellation &interruption, const Observer &observer) override;

private:
    Result<void> start(Database &database);
    void supervise(Database &database, const Cancellation &interruption, const Observer &observer);
    Result<void> followWorkspace(Database &database);
    QString activity();
    void pause();
    qsizetype episodesToStart();
    Result<void> work(const Observer &observer, const WorkerPool::IsWanted &isWanted);
    Result<void> bringToVerdict(const Episode &episode, const Worker &worker);
    Result<void> score(qint64 episodeId, const Worker &worker);
    Result<void> doFurtherWork(qint64 episodeId, const Worker &worker);
    bool awaitsVerdict(const Episode &episode) const;
    bool awaitsScoring(const Episode &episode) const;
    Result<QList<Episode>> episodesIn(const Work &wanted, Database &database) const;
    std::optional<Episode> takeNext();
    Result<bool> reviewAllSkipping(Database &database);
    Result<void> updateSkipping(Database &database, const std::function<Result<bool>()> &review);
    Result<void> sweep(Database &database) const;
    Result<DriveResult> conclude(Database &database) const;

    RunContext m_context;
    ExperimentRecord m_record;
    std::unique_ptr<FileLock> m_lock;
    const Work &m_work; // The plan's.
    QHash<qint64, Run> m_runs;
    QHash<QString, Task> m_tasks;
    QSet<qint64> m_inScope;
    StopRules m_stopRules;
    SlowCalls m_calls;
    QStringList m_slowCalls; // As they were last shown.
    QDeadlineTimer m_slowCallsExpire;
    LiveReplies m_replies;
    SnapshotKeeper m_snapshots;
    Cancellation m_cancellation;
    int m_wantedWorkers = 0;
    QString m_definition;

    std::mutex m_observerMutex;
    std::mutex m_mutex; // For what follows.
    EpisodeQueue m_queue;
    QString m_scoringProblem; // The first.
    EarlyStop m_earlyStop;
};

} // namespace dwb
