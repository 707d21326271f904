#pragma once

#include "base/cancellation.h"

#include <QThread>

#include <functional>

namespace dwb {

// Slow work that a widget has asked for, such as a call to a server, on a thread of its own. Starting
// again or destroying this cancels the work, and nothing more of it is delivered.
class BackgroundJob
{
public:
    // Runs a function on the GUI thread.
    using Deliver = std::function<void(const std::function<void()> &)>;

    BackgroundJob() = default;
    ~BackgroundJob() { stop(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    // `work` may capture only values.
    void start(const std::function<void(const Cancellation &, const Deliver &)> &work);
    void stop();
    // Unlike stop(), this does not wait, and what the work delivers still arrives.
    void cancel();

private:
    std::unique_ptr<Cancellation> m_cancellation;
    std::unique_ptr<QThread> m_thread;
};

} // namespace dwb
