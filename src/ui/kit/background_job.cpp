#include "ui/kit/background_job.h"

namespace dwb {

void BackgroundJob::start(const std::function<void(const Cancellation &, const Deliver &)> &work)
{
    stop();
    m_cancellation = std::make_unique<Cancellation>();
    m_thread.reset(QThread::create([work, &cancellation = *m_cancellation] {
        // The thread's object lives on the GUI thread, and takes undelivered calls with it when it goes.
        work(cancellation, [](const std::function<void()> &call) {
            QMetaObject::invokeMethod(QThread::currentThread(), call);
        });
    }));
    m_thread->setObjectName("background");
    m_thread->start();
}

void BackgroundJob::cancel()
{
    if (m_cancellation)
        m_cancellation->cancel();
}

void BackgroundJob::stop()
{
    if (!m_thread)
        return;
    m_cancellation->cancel();
    m_thread->wait();
    m_thread.reset();
}

} // namespace dwb
