#include "scans/running.h"

#include "base/file_lock.h"
#include "base/text.h"
#include "endpoints/api_keys.h"
#include "runner/worker_pool.h"
#include "scans/patterns.h"
#include "store/scan_results.h"
#include "store/scans.h"
#include "store/side_calls.h"

#include <QThread>

namespace dwb {
namespace {

// Deals out the numbers from 0 to `count` to workers, each of which has its own connection.
struct ScanPool
{
    using Job = std::function<void(Database &, HttpClient &, qsizetype index)>;

    Workspace &workspace;
    StopRules &stopRules;
    qsizetype count = 0;
    int workers = 1;

    // `tick` is called on this thread, many times a second. Its error is a pause.
    void run(const Job &job, const std::function<Result<void>()> &tick) const
    {
        std::atomic<qsizetype> taken = 0;
        WorkerPool pool([&](const WorkerPool::IsWanted &) {
            const auto database = workspace.reader();
            if (!database) {
                stopRules.stop(failedWith(database.error()));
                return;
            }
            HttpClient network;
            for (qsizetype index = taken++; index < count && stopRules.check(false); index = taken++)
                job(**database, network, index);
        });
        while (pool.keepStaffed(workers, stopRules.stopped() ? 0 : count - taken)) {
            if (!tick())
                stopRules.stop(pausedBy({StopReason::Kind::Paused}));
        }
    }
};

Result<void> matchEpisodes(Workspace &workspace, Database &database, const ScanPlan &plan,
                           const QList<Episode> &episodes)
{
    const PatternMatcher matcher(plan.scanner.scan);
    QList<QList<ScanAnswer>> answers;
    DWB_TRY(database.atomically([&]() -> Result<void> {
        for (const Episode &episode : episodes) {
            const Run &run = *plan.chosen.runs.constFind(episode.runId);
            const ScanRecord record = DWB_TRY(loadScanRecord(database, plan.scanner.scan, run, episode));
            answers << DWB_TRY(matcher.answersIn(record));
        }
        return {};
    }));
    const auto store = [&](Database &writer) -> Result<void> {
        for (qsizetype index = 0; index < episodes.size(); ++index)
            DWB_TRY(storeScanResult(writer, plan.scanner, episodes[index], answers[index]));
        return {};
    };
    return workspace.write(store, Survives::Crash);
}

DriveResult runPattern(Workspace &workspace, const ScanPlan &plan, const Watcher &watcher)
{
    constexpr qsizetype batchSize = 200;
    const qsizetype total = plan.pending.size();
    StopRules stopRules(workspace.path(), 1);
    std::atomic<qsizetype> done = 0;
    const auto matchBatch = [&](Database &database, HttpClient &, qsizetype batch) {
        const QList<Episode> episodes = plan.pending.mid(batch * batchSize, batchSize);
        if (const Result<void> matched = matchEpisodes(workspace, database, plan, episodes))
            done += episodes.size();
        else
            stopRules.stop(failedWith(matched.error()));
    };
    // One more than there are processors, since each waits while its results are written.
    const ScanPool pool{workspace, stopRules, (total + batchSize - 1) / batchSize,
                        QThread::idealThreadCount() + 1};
    pool.run(matchBatch, [&] { return watcher(Tr::tr("Scanning"), done, total); });
    return done == total ? DriveResult() : stopRules.stopped().value_or(pausedBy({StopReason::Kind::Paused}));
}

Result<void> storeForRun(Database &database, ScanPlan &plan)
{
    plan.scanner.id = DWB_TRY(storeScanner(database, plan.scanner));
    DWB_TRY(storeScanBudget(database, plan.scanner.id, plan.request.totalUsd));
    return plan.request.trialSize ? Result<void>() : makeScannerCurrent(database, plan.scanner.id);
}

} // namespace

Result<EndpointAccess> unlockForScan(const Scanner &scanner, const ScanRequest &request,
                                     const Cancellation &cancellation)
{
    if (!scanner.hasModel())
        return badInput(Tr::tr("\"%1\" has no model yet to answer it."), scanner.scan.name);
    if (request.workers < 1)
        return badInput(Tr::tr("It needs at least one worker."));
    if (request.totalUsd && !scanner.endpoint.prices)
        return badInput(
            Tr::tr("\"%1\" has no prices, so it cannot keep to a budget. Give it usd_per_million."),
            scanner.endpoint.name);
    return unlock(scanner.endpoint, cancellation);
}

Result<DriveResult> runPaidBatch(Workspace &workspace, const PaidBatch &batch, const EndpointAccess &access,
                                 const Watcher &watcher, const Cancellation &cancellation)
{
    StopRules stopRules(workspace.path(), Limits().errorsInARow);
    stopRules.setBudget(batch.request.totalUsd);
    const auto reader = DWB_TRY(workspace.reader());
    stopRules.addSpend(DWB_TRY(loadScannerCalls(*reader, batch.scanner.key)).spend.knownUsd);

    std::mutex mutex;
    std::atomic<qsizetype> done = 0;
    QStringList problems;
    const auto work = [&](Database &database, HttpClient &network, qsizetype index) {
        const Episode &episode = batch.episodes[index];
        const ScanAsker asker{workspace, database,        network,
                              stopRules, cancellation,    batch.scanner,
                              access,    Caller::Scanner, batch.request.retriesMissing};
        const Result<void> outcome = batch.job(asker, episode);
        stopRules.noteSideWork(episode.taskId, outcome);
        const std::scoped_lock lock(mutex);
        // An episode whose replies were of no use has its result, in which the answers are missing.
        if (outcome || outcome.error().kind == ErrorKind::MalformedReply)
            ++done;
        else if (outcome.error().kind != ErrorKind::Cancelled)
            problems << withArgs("%1: %2", episode.taskId, outcome.error().message);
    };
    const auto tick = [&]() -> Result<void> {
        if (cancellation.early().isCancelled())
            return cancelled();
        return watcher(batch.activity, done, batch.episodes.size());
    };
    ScanPool{workspace, stopRules, batch.episodes.size(), batch.request.workers}.run(work, tick);

    if (const Result<void> renewed = done > 0 ? workspace.renewSnapshot() : Result<void>(); !renewed)
        qWarning("%s", qUtf8Printable(renewed.error().message));
    if (done == batch.episodes.size())
        return DriveResult();
    if (const std::optional<DriveResult> stop = stopRules.stopped())
        return *stop;
    if (problems.isEmpty())
        return pausedBy({StopReason::Kind::Paused});
    return failedWith(
        {ErrorKind::Failed, Tr::tr("The model could not be asked about %n episode(s). The first: %1", nullptr,
                                   static_cast<int>(problems.size()))
                                .arg(problems.first())});
}

Result<DriveResult> runScan(Workspace &workspace, ScanPlan &plan, const Watcher &watcher,
                            const Cancellation &cancellation)
{
    const Scan &scan = plan.scanner.scan;
    const auto turn =
        DWB_TRY(FileLock::tryAcquire(workspace.lockPath(sha256("scanning " + scan.name.toUtf8()))));
    if (!turn)
        return badInput(Tr::tr("The scan \"%1\" is already running."), scan.name);
    const bool callsModel = !scan.isPattern() && !plan.pending.isEmpty();
    const EndpointAccess access =
        callsModel ? DWB_TRY(unlockForScan(plan.scanner, plan.request, cancellation)) : EndpointAccess();
    DWB_TRY(workspace.write([&](Database &database) { return storeForRun(database, plan); }));
    if (!callsModel)
        return runPattern(workspace, plan, watcher);
    const auto scanOne = [&runs = std::as_const(plan.chosen.runs)](const ScanAsker &asker,
                                                                   const Episode &episode) {
        return asker.scan(runs[episode.runId], episode);
    };
    return runPaidBatch(workspace, {plan.scanner, plan.request, plan.pending, Tr::tr("Scanning"), scanOne},
                        access, watcher, cancellation);
}

} // namespace dwb
