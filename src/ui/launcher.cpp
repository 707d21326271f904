#include "ui/launcher.h"

#include "runner/planner.h"
#include "services/key_pairings.h"
#include "services/launch.h"
#include "ui/widgets.h"

#include <QPointer>
#include <QWidget>

namespace dwb {

Launcher::Launcher(std::shared_ptr<Workspace> workspace) : m_workspace(std::move(workspace)) {}

Launcher::~Launcher()
{
    for (Job &job : m_jobs)
        job.cancellation.cancel();
    for (const Job &job : m_jobs)
        job.thread->wait();
}

void Launcher::launch(const Plan &plan, QWidget *asker,
                      const std::function<void(const Result<qint64> &)> &done)
{
    for (const KeyPairing &pairing : unconfirmedPairings(endpointsInUse(plan))) {
        const QString question =
            tr("Send the API key in %1 to %2?\n\nThis key has not gone to this host before.")
                .arg(pairing.variable, pairing.origin.toString());
        if (!confirm(asker, tr("New Host"), question, tr("Send the Key"))) {
            done(fail(ErrorKind::Cancelled, tr("Nothing was started, and the key was not sent.")));
            return;
        }
        confirmPairing(pairing);
    }

    Job &job = m_jobs.emplace_back();
    job.experimentName = plan.experiment.name;
    const auto report = [this, done, guard = QPointer(asker)](const Result<qint64> &started) {
        QMetaObject::invokeMethod(this, [done, guard, started] {
            if (guard)
                done(started);
        });
    };
    job.thread.reset(QThread::create([workspace = m_workspace, plan, report, &job] {
        const auto driver = prepareDriver(workspace, plan);
        report(driver.map([](const auto &ready) { return ready->record().id; }));
        if (driver)
            job.stopReason = (*driver)->drive(job.cancellation).reason;
    }));
    connect(job.thread.get(), &QThread::finished, this, [this, &job] {
        job.thread->wait();
        const QString name = job.experimentName;
        const QString reason = job.stopReason;
        m_jobs.remove_if([&](const Job &other) { return &other == &job; });
        emit stopped(name, reason);
    });
    job.thread->setObjectName("driver");
    job.thread->start();
}

bool Launcher::isDriving(const QString &experimentName) const
{
    return std::ranges::find(m_jobs, experimentName, &Job::experimentName) != m_jobs.end();
}

void Launcher::cancel(const QString &experimentName)
{
    for (Job &job : m_jobs) {
        if (job.experimentName == experimentName)
            job.cancellation.cancel();
    }
}

} // namespace dwb
