#include "ui/session/launcher.h"

#include "endpoints/key_pairings.h"
#include "executors/staging.h"
#include "executors/submitting.h"
#include "experiments/own_agents.h"
#include "runner/control.h"
#include "runner/desktop.h"
#include "sandbox/toolchains.h"
#include "ui/kit/widgets.h"
#include "upkeep/example.h"

#include <QPointer>
#include <QWidget>

namespace dwb {
namespace {

Result<void> confirmFolders(QWidget *asker, const Plan &plan)
{
    for (const QString &folder : unconfirmedFolders(plan)) {
        const QString question =
            Launcher::tr("Let the agent read %1?\n\nIts model may then be sent whatever is there.")
                .arg(folder);
        if (!confirm(asker, Launcher::tr("New folder"), question, Launcher::tr("Let it read")))
            return fail(ErrorKind::Cancelled, Launcher::tr("Nothing was started."));
        confirmFolder(folder);
    }
    return {};
}

Result<void> confirmClusterArchive(QWidget *asker, const Plan &plan)
{
    const QString archive = unconfirmedArchive(plan.experiment.cluster);
    if (archive.isEmpty())
        return {};
    const QString question =
        Launcher::tr("Run the programs in %1 on the cluster?\n\nThey run as you, outside any sandbox.")
            .arg(archive);
    if (!confirm(asker, Launcher::tr("New archive"), question, Launcher::tr("Run them")))
        return fail(ErrorKind::Cancelled, Launcher::tr("Nothing was started."));
    confirmArchive(archive);
    return {};
}

Result<void> confirmLaunch(const Workspace &workspace, QWidget *asker, const Plan &plan)
{
    DWB_TRY(checkNotExample(workspace));
    if (plan.work.plays) {
        DWB_TRY(confirmFolders(asker, plan));
        DWB_TRY(confirmClusterArchive(asker, plan));
    }
    if (plan.work.grades)
        DWB_TRY(confirmToolchains(asker, plan.tasks));
    if (plan.work.callsModels())
        DWB_TRY(confirmHosts(asker, keyDestinations(plan)));
    return {};
}

} // namespace

Result<void> confirmHosts(QWidget *asker, const QList<Endpoint> &endpoints)
{
    for (const KeyPairing &pairing : unconfirmedPairings(endpoints)) {
        const QString question =
            Launcher::tr("Send the API key in %1 to %2?\n\nThis key has not gone to this host before.")
                .arg(pairing.variable, pairing.origin.toString());
        if (!confirm(asker, Launcher::tr("New host"), question, Launcher::tr("Send the key")))
            return fail(ErrorKind::Cancelled, Launcher::tr("Nothing was started, and the key was not sent."));
        confirmPairing(pairing);
    }
    return {};
}

Result<void> confirmToolchains(QWidget *asker, const QList<Task> &tasks)
{
    for (const QString &folder : unconfirmedToolchains(tasks)) {
        const QString question =
            Launcher::tr("Let tasks use %1 as a toolchain?\n\nTheir set-up commands have a "
                         "network, and could send whatever is there to anyone.")
                .arg(folder);
        if (!confirm(asker, Launcher::tr("New folder"), question, Launcher::tr("Let them use it")))
            return fail(ErrorKind::Cancelled, Launcher::tr("Nothing was started."));
        allowToolchain(folder);
    }
    return {};
}

Launcher::Launcher(std::shared_ptr<Workspace> workspace) : m_workspace(std::move(workspace)) {}

Launcher::~Launcher()
{
    for (Job &job : m_jobs) {
        if (!job.cancellation.early().isCancelled())
            job.cancellation.cancel();
    }
    for (const Job &job : m_jobs)
        job.thread->wait();
}

void Launcher::launch(const Plan &plan, QWidget *asker,
                      const std::function<void(const Result<qint64> &)> &done, const ClusterOptions &options)
{
    if (const Result<void> confirmed = confirmLaunch(*m_workspace, asker, plan); !confirmed) {
        done(tl::unexpected(confirmed.error()));
        return;
    }
    Job &job = m_jobs.emplace_back();
    job.experimentName = plan.experiment.name;
    job.resumeCommand = plan.work.resumeCommand();
    const auto report = [this, done, &job, guard = QPointer(asker)](const Result<qint64> &started) {
        QMetaObject::invokeMethod(this, [done, &job, guard, started] {
            job.hasStarted = started.has_value();
            if (guard)
                done(started);
        });
    };
    job.thread.reset(QThread::create([workspace = m_workspace, plan, options, report, &job] {
        const auto driver = prepareDriver(workspace, plan, options, job.cancellation.early());
        report(driver.map([](const auto &ready) { return ready->record().id; }));
        if (!driver)
            return;
        const DriveResult result = (*driver)->drive(
            job.cancellation,
            {.waiting = [](const Run &run, const QString &taskId) { notifyWaiting(run.name, taskId); }});
        job.stopReason = result.reason.text();
        if (!job.cancellation.early().isCancelled())
            notifyStopped(plan.experiment.name, result);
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

void Launcher::pauseAll()
{
    for (Job &job : m_jobs)
        job.cancellation.early().cancel();
}

Result<void> Launcher::handOverAll()
{
    const auto database = DWB_TRY(m_workspace->reader());
    for (Job &job : m_jobs) {
        if (!job.hasStarted)
            return badInput(tr("\"%1\" is still starting. Try again in a moment."), job.experimentName);
        const ExperimentRecord record = DWB_TRY(loadExperiment(*database, job.experimentName));
        const bool isStopping =
            record.instruction == Instruction::Pause || record.instruction == Instruction::Cancel;
        if (!job.isHandedOver && !isStopping)
            DWB_TRY(resumeInBackground(*m_workspace, record, job.resumeCommand));
        job.isHandedOver = true;
        // Its jobs keep their places in the queue.
        if (record.isSubmitted && !isStopping)
            job.cancellation.cancel();
    }
    pauseAll();
    return {};
}

} // namespace dwb
