#include "base/cancellation.h"

#include <QSocketNotifier>
#include <QTimer>

#include <limits>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace dwb {

Cancellation::Cancellation(std::unique_ptr<Cancellation> early)
    : m_early(std::move(early)), m_descriptor(eventfd(0, EFD_CLOEXEC))
{
}

Cancellation::~Cancellation()
{
    close(m_descriptor);
}

void Cancellation::cancel()
{
    m_cancelled = true;
    eventfd_write(m_descriptor, 1);
    if (m_early)
        m_early->cancel();
}

Cancellation::Wake Cancellation::wait(QEventLoop &loop, QDeadlineTimer deadline) const
{
    if (isCancelled())
        return Wake::Cancelled;
    const QSocketNotifier notifier(m_descriptor, QSocketNotifier::Read);
    QObject::connect(&notifier, &QSocketNotifier::activated, &loop,
                     [&] { loop.exit(static_cast<int>(Wake::Cancelled)); });
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer, &QTimer::timeout, &loop, [&] { loop.exit(static_cast<int>(Wake::TimedOut)); });
    if (!deadline.isForever())
        timer.start(
            static_cast<int>(std::min<qint64>(deadline.remainingTime(), std::numeric_limits<int>::max())));
    const int code = loop.exec();
    // Loops refuse to run, with -1, once the application is quitting.
    return code < 0 ? Wake::Cancelled : static_cast<Wake>(code);
}

Result<void> Cancellation::sleep(std::chrono::milliseconds time) const
{
    QEventLoop loop;
    if (wait(loop, QDeadlineTimer(time)) == Wake::Cancelled)
        return cancelled();
    return {};
}

void Cancellation::block(std::chrono::milliseconds time) const
{
    pollfd watched{.fd = m_descriptor, .events = POLLIN, .revents = 0};
    poll(&watched, 1, static_cast<int>(time.count()));
}

} // namespace dwb
