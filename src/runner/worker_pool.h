#pragma once

#include <QThread>

#include <condition_variable>
#include <functional>
#include <list>

namespace dwb {

// The threads of a batch of model work: episodes, scores or drafts. They run below the window's priority, and
// write English, since what goes wrong is stored. One thread owns the pool and calls keepStaffed() in a loop.
class WorkerPool
{
public:
    // A worker asks before each item, and must return after a no. That is how the pool shrinks.
    using IsWanted = std::function<bool()>;
    // Takes items until it finds none.
    using Job = std::function<void(const IsWanted &)>;

    explicit WorkerPool(Job job) : m_job(std::move(job)) {}
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    // Starts workers for the items that are waiting, up to the number wanted, and waits a moment. False once
    // no worker is left.
    bool keepStaffed(int wanted, qsizetype waiting);

private:
    void work();

    Job m_job;
    std::list<std::unique_ptr<QThread>> m_threads;

    std::mutex m_mutex; // For what follows.
    std::condition_variable m_workerLeft;
    int m_wanted = 0;
    int m_workers = 0;
};

} // namespace dwb
