#include "sandbox/disk_watch.h"

#include "base/disk_space.h"

#include <condition_variable>

namespace dwb {

DiskWatch::DiskWatch(QString path)
    : m_path(std::move(path)), m_thread([this](const std::stop_token &stop) { watch(stop); })
{
}

bool DiskWatch::ranOutSince(Mark mark) const
{
    return m_exhaustedSamples != mark || isDiskExhausted(m_path);
}

void DiskWatch::watch(const std::stop_token &stop)
{
    constexpr std::chrono::milliseconds interval(20);
    std::mutex mutex;
    std::condition_variable_any stopped;
    std::unique_lock lock(mutex);
    while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        if (isDiskExhausted(m_path))
            ++m_exhaustedSamples;
    }
}

} // namespace dwb
