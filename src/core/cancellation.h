#pragma once

#include "core/result.h"

#include <QDeadlineTimer>
#include <QEventLoop>

#include <atomic>
#include <chrono>

namespace dwb {

// Cancels work on any number of threads, and wakes those that are waiting.
class Cancellation
{
public:
    Cancellation();
    ~Cancellation();
    Q_DISABLE_COPY_MOVE(Cancellation)

    // Safe to call from any thread, and from a signal handler.
    void cancel();
    bool isCancelled() const { return m_cancelled; }

    enum class Wake { Quit, TimedOut, Cancelled };
    // Runs the loop until someone quits it, the deadline passes or the work is cancelled.
    Wake wait(QEventLoop &loop, QDeadlineTimer deadline) const;
    Result<void> sleep(std::chrono::milliseconds time) const;

private:
    std::atomic_bool m_cancelled = false;
    int m_descriptor; // Readable for good once cancelled.
};

} // namespace dwb
