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
    // Writing cannot use up this much between two of the slower looks. Only reserving space can.
    constexpr qint64 plenty = qint64(10) << 30;
    std::chrono::milliseconds interval(0);
    std::mutex mutex;
    std::condition_variable_any stopped;
    std::unique_lock lock(mutex);
    while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        const bool hasPlenty = freeSpace(m_path).value_or(plenty) >= plenty;
        if (!hasPlenty && isDiskExhausted(m_path))
            ++m_exhaustedSamples;
        interval = std::chrono::milliseconds(hasPlenty ? 250 : 20);
    }
}

} // namespace dwb
