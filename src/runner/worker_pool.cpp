#include "runner/worker_pool.h"

#include "base/language.h"

#include <unistd.h>

namespace dwb {

WorkerPool::~WorkerPool()
{
    for (const auto &thread : m_threads)
        thread->wait();
}

bool WorkerPool::keepStaffed(int wanted, qsizetype waiting)
{
    m_threads.remove_if([](const auto &thread) { return thread->isFinished() && thread->wait(); });
    std::unique_lock lock(m_mutex);
    m_wanted = wanted;
    // Hundreds of sandboxes at one stroke would leave the desktop no processor for seconds.
    const qsizetype atOnce = std::max({1, 8 - m_workers, QThread::idealThreadCount() / 2});
    const auto lacking = std::min<qsizetype>({wanted - m_workers, waiting, atOnce});
    for (qsizetype started = 0; started < lacking; ++started) {
        ++m_workers;
        const auto &thread = m_threads.emplace_back(QThread::create([this] { work(); }));
        thread->setObjectName("worker");
        thread->start();
    }
    if (m_workers == 0)
        return false;
    // Waking costs more than the rest of a round, and a run spends hours with its workers all at work.
    m_workerLeft.wait_for(lock, std::chrono::milliseconds(lacking > 0 ? 50 : 125));
    return true;
}

void WorkerPool::work()
{
    // On Linux this is the thread's own priority, and that of its children.
    constexpr int belowTheWindow = 5;
    std::ignore = nice(belowTheWindow);
    const InEnglish english;

    // A worker that is sent away stops counting at once, or the others would be sent away with it.
    bool isCounted = true;
    m_job([&] {
        const std::scoped_lock lock(m_mutex);
        if (isCounted && m_workers > m_wanted) {
            isCounted = false;
            --m_workers;
        }
        return isCounted;
    });
    const std::scoped_lock lock(m_mutex);
    if (isCounted)
        --m_workers;
    m_workerLeft.notify_one();
}

} // namespace dwb
