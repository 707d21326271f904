#pragma once

#include "base/result.h"

#include <QDeadlineTimer>
#include <QEventLoop>

#include <atomic>
#include <chrono>
#include <memory>

namespace dwb {

// Cancels work on any number of threads, and wakes those that are waiting.
class Cancellation
{
public:
    Cancellation() : Cancellation(std::unique_ptr<Cancellation>(new Cancellation(nullptr))) {}
    ~Cancellation();
    Q_DISABLE_COPY_MOVE(Cancellation)

    // Safe to call from any thread, and from a signal handler.
    void cancel();
    bool isCancelled() const { return m_cancelled; }

    // For waits, and for work that costs nothing to do again. A pause cancels this alone, so that
    // what is being paid for can end.
    Cancellation &early() { return m_early ? *m_early : *this; }
    const Cancellation &early() const { return m_early ? *m_early : *this; }

    enum class Wake { Quit, TimedOut, Cancelled };
    // Runs the loop until someone quits it, the deadline passes or the work is cancelled.
    Wake wait(QEventLoop &loop, QDeadlineTimer deadline) const;
    Result<void> sleep(std::chrono::milliseconds time) const;
    // A sleep that is cheap enough for many in a second, since the thread handles no events meanwhile.
    void block(std::chrono::milliseconds time) const;

private:
    explicit Cancellation(std::unique_ptr<Cancellation> early);

    std::unique_ptr<Cancellation> m_early;
    std::atomic_bool m_cancelled = false;
    int m_descriptor; // Readable for good once cancelled.
};

} // namespace dwb
