#include "runner/experiment_driver.h"

#include "sandbox/folders.h"
#include "store/episodes.h"

#include <QNetworkAccessManager>

namespace dwb {
namespace {

using Status = DriveResult::Status;

Result<QList<Episode>> ungradedEpisodes(const Workspace &workspace, qint64 experimentId)
{
    QList<Episode> episodes = DWB_TRY(listEpisodes(*DWB_TRY(workspace.reader()), experimentId));
    episodes.removeIf([](const Episode &episode) { return episode.state == EpisodeState::Graded; });
    return episodes;
}

} // namespace

QString scratchFolder(const Workspace &workspace, const QString &experimentKey)
{
    return workspace.cacheFolder() + "/work/" + experimentKey;
}

ExperimentDriver::ExperimentDriver(RunContext context, ExperimentRecord record,
                                   std::unique_ptr<FileLock> lock)
    : m_context(std::move(context)), m_record(std::move(record)), m_lock(std::move(lock))
{
    for (const Task &task : std::as_const(m_context.plan.tasks))
        m_tasks[task.id] = task;
}

DriveResult ExperimentDriver::drive(const Cancellation &cancellation, const Observer &observer)
{
    const Result<DriveResult> concluded =
        runWorkers(cancellation, observer).and_then([&] { return conclude(cancellation); });
    DriveResult result = concluded ? *concluded : DriveResult{Status::Failed, concluded.error().message};
    // The caller gets the reason even if the workspace cannot take it.
    std::ignore = m_context.workspace->write(
        [&](Database &database) { return setStopReason(database, m_record.id, result.reason); });
    removeFolder(scratchFolder(*m_context.workspace, m_record.key));
    m_lock.reset();
    return result;
}

Result<void> ExperimentDriver::runWorkers(const Cancellation &cancellation, const Observer &observer)
{
    Workspace &workspace = *m_context.workspace;
    DWB_TRY(workspace.write([&](Database &database) { return setStopReason(database, m_record.id, {}); }));
    const QList<Run> runs = DWB_TRY(listRuns(*DWB_TRY(workspace.reader()), m_record.id));
    for (const Run &run : runs)
        m_runs[run.id] = run;
    m_queue = DWB_TRY(ungradedEpisodes(workspace, m_record.id));

    std::vector<std::unique_ptr<QThread>> workers(
        std::min<qsizetype>(m_context.plan.experiment.workers, m_queue.size()));
    for (auto &worker : workers) {
        worker.reset(QThread::create([&] {
            if (const Result<void> worked = work(cancellation, observer); !worked)
                stopStarting(Status::Failed, worked.error().message);
        }));
        worker->setObjectName("episodes");
        worker->start();
    }
    for (const auto &worker : workers)
        worker->wait();
    return {};
}

Result<void> ExperimentDriver::work(const Cancellation &cancellation, const Observer &observer)
{
    const auto database = DWB_TRY(m_context.workspace->reader());
    QNetworkAccessManager network;
    while (!cancellation.isCancelled()) {
        const std::optional<Episode> episode = DWB_TRY(takeNext(*database));
        if (!episode)
            break;
        const Run run = m_runs.value(episode->runId);
        const Task task = m_tasks.value(episode->taskId);
        if (const Result<void> done =
                EpisodeRunner(m_context, run, task, network, cancellation).complete(*episode);
            !done) {
            const ErrorKind kind = done.error().kind;
            if (kind == ErrorKind::QuotaExhausted)
                stopStarting(Status::Paused, Tr::tr("The account has run out. %1").arg(done.error().message));
            else if (kind == ErrorKind::EndpointUnusable || kind == ErrorKind::Storage)
                stopStarting(Status::Failed, done.error().message);
        }
        if (observer) {
            const Episode rested = DWB_TRY(loadEpisode(*database, episode->id));
            const std::scoped_lock lock(m_mutex);
            observer(run, rested);
        }
    }
    return {};
}

Result<std::optional<Episode>> ExperimentDriver::takeNext(Database &database)
{
    const std::optional<double> budget = m_context.plan.experiment.limits.totalUsd;
    const double spent = budget ? DWB_TRY(knownSpend(database, m_record.id)) : 0;
    const std::scoped_lock lock(m_mutex);
    if (m_stop || m_queue.isEmpty())
        return std::nullopt;
    if (budget && spent > 0 && spent >= *budget) {
        m_stop = DriveResult{
            Status::Paused,
            Tr::tr("The budget of $%1 is spent. Raise it (total_usd) to go on.").arg(*budget, 0, 'f', 2)};
        return std::nullopt;
    }
    return m_queue.takeFirst();
}

void ExperimentDriver::stopStarting(Status status, const QString &reason)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_stop)
        m_stop = DriveResult{status, reason};
}

Result<DriveResult> ExperimentDriver::conclude(const Cancellation &cancellation) const
{
    const QList<Episode> left = DWB_TRY(ungradedEpisodes(*m_context.workspace, m_record.id));
    if (left.isEmpty())
        return DriveResult();
    if (cancellation.isCancelled())
        return DriveResult{Status::Paused, Tr::tr("Cancelled.")};
    if (m_stop)
        return *m_stop;
    return DriveResult{
        Status::Failed,
        Tr::tr("%n episode(s) met an infrastructure error and so got no verdict. The first, %1: %2", nullptr,
               static_cast<int>(left.size()))
            .arg(left.first().taskId, left.first().problem)};
}

} // namespace dwb
