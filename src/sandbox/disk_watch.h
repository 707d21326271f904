#pragma once

#include <QString>

#include <atomic>
#include <thread>

namespace dwb {

// Looks at a disk many times a second. One agent can fill it and empty it again while another's command runs,
// and the state of the disk afterwards would not show that the other's writes had failed.
class DiskWatch
{
public:
    using Mark = qint64;

    explicit DiskWatch(QString path);

    Mark mark() const { return m_exhaustedSamples; }
    // Whether the disk has had no room at some moment between the mark and now.
    bool ranOutSince(Mark mark) const;

private:
    void watch(const std::stop_token &stop);

    QString m_path;
    std::atomic<Mark> m_exhaustedSamples = 0;
    std::jthread m_thread;
};

} // namespace dwb
