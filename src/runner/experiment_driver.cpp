#include "runner/experiment_driver.h"

#include "base/language.h"
#include "formats/experiment/experiment_file.h"
#include "runner/episode_runner.h"
#include "store/episodes.h"

#include <utility>

namespace dwb {

ExperimentDriver::ExperimentDriver(RunContext context, ExperimentRecord record,
                                   std::unique_ptr<FileLock> lock)
    : m_context(std::move(context)), m_record(std::move(record)), m_lock(std::move(lock)),
      m_work(m_context.plan.work),
      m_stopRules(m_context.workspace->path(), m_context.plan.experiment.limits.errorsInARow),
      m_replies(*m_context.workspace, m_record), m_snapshots(*m_context.workspace),
      m_queue(m_record.orderSeed, m_context.plan.experiment.containers.removeImages),
      m_earlyStop(*m_context.workspace, m_record.id)
{
    for (const Task &task : std::as_const(m_context.plan.tasks))
        m_tasks[task.id] = task;
}

DriveResult ExperimentDriver::drive(const Cancellation &interruption, const Observer &observer)
{
    // What goes wrong is stored, for whoever opens the workspace.
    const InEnglish english;
    const Result<DriveResult> concluded =
        m_context.workspace->reader().and_then([&](const auto &database) -> Result<DriveResult> {
            DWB_TRY(start(*database));
            supervise(*database, interruption, observer);
            DWB_TRY(sweep(*database));
            return conclude(*database);
        });
    DriveResult result = concluded ? *concluded : failedWith(concluded.error());
    // The caller gets the reason even if the workspace cannot take it.
    std::ignore = m_context.workspace->write(
        [&](Database &database) { return setStopReason(database, m_record.id, result.reason); });
    m_replies.withdraw();
    m_lock.reset();
    // A shard's workspace is only a carrier, whose results go home.
    if (!m_work.onlyEpisodes)
        m_snapshots.finish(result);
    return result;
}

bool ExperimentDriver::awaitsVerdict(const Episode &episode) const
{
    return episode.needsVerdict() && m_work.grades;
}

bool ExperimentDriver::awaitsScoring(const Episode &episode) const
{
    return episode.awaitsScoring() && m_context.judges.contains(m_runs.value(episode.runId).name);
}

Result<QList<Episode>> ExperimentDriver::episodesIn(const Work &wanted, Database &database) const
{
    QList<Episode> episodes = DWB_TRY(listEpisodes(database, m_record.id));
    const Plan &plan = m_context.plan;
    // What an earlier request for probes has left half done is not in this one's forecast.
    const auto isLeftOver = [&](const Episode &episode) {
        return plan.isLeftOver(m_runs.value(episode.runId).name, episode.taskId, episode.repeat);
    };
    episodes.removeIf([&](const Episode &episode) {
        return !(awaitsVerdict(episode) || awaitsScoring(episode)) || !wanted.covers(episode)
               || isLeftOver(episode);
    });
    return episodes;
}

Result<void> ExperimentDriver::start(Database &database)
{
    const QList<Run> runs = DWB_TRY(listRuns(database, m_record.id));
    for (const Run &run : runs)
        m_runs[run.id] = run;
    if (m_work.plays)
        DWB_TRY(reviewAllSkipping(database));
    const QList<Episode> episodes = DWB_TRY(episodesIn(m_work, database));
    for (const Episode &episode : episodes)
        m_inScope << episode.id;
    m_queue.add(episodes);
    // A program that was killed has left its last replies behind.
    m_replies.withdraw();
    m_context.workspace->keepRoomForOpening();
    m_stopRules.addSpend(DWB_TRY(knownSpend(database, m_record.id)));
    return sweep(database);
}

void ExperimentDriver::supervise(Database &database, const Cancellation &interruption,
                                 const Observer &observer)
{
    WorkerPool pool([&](const WorkerPool::IsWanted &isWanted) {
        if (const Result<void> worked = work(observer, isWanted); !worked)
            m_stopRules.stop(pausedBy({StopReason::Kind::Other, worked.error().message}));
    });
    do {
        if (interruption.early().isCancelled())
            pause();
        if (interruption.isCancelled())
            m_cancellation.cancel();
        if (const Result<void> followed = followWorkspace(database); !followed)
            m_stopRules.stop(pausedBy({StopReason::Kind::Other, followed.error().message}));
        m_snapshots.tick();
        m_replies.publish();
        if (observer.tick) {
            const InUsersLanguage shown;
            const std::scoped_lock lock(m_observerMutex);
            observer.tick();
        }
    } while (pool.keepStaffed(m_wantedWorkers, episodesToStart()));
}

void ExperimentDriver::pause()
{
    m_stopRules.stop(pausedBy({StopReason::Kind::Paused}));
    m_cancellation.early().cancel();
}

Result<void> ExperimentDriver::followWorkspace(Database &database)
{
    Workspace &workspace = *m_context.workspace;
    // This runs many times a second, and mostly nothing has been committed in between.
    const auto load = [&]() -> Result<std::pair<ExperimentRecord, QString>> {
        const ExperimentRecord record = DWB_TRY(loadExperiment(database, m_record.name));
        const QString text = DWB_TRY(loadDefinitionText(database, record.id));
        return std::pair(record, text);
    };
    const std::pair<ExperimentRecord, QString> stored =
        DWB_TRY(database.remembered("driven " + m_record.key, load));
    const ExperimentRecord &now = stored.first;
    if (now.instruction == Instruction::Pause) {
        pause();
    } else if (now.instruction == Instruction::Cancel) {
        m_stopRules.abandon();
        m_cancellation.cancel();
    } else if (now.instruction == Instruction::RetryErrors) {
        DWB_TRY(workspace.write(
            [&](Database &writer) { return clearInstruction(writer, now.id, now.instruction); }));
        // Read under the lock, or a worker could finish one of them in between.
        const std::scoped_lock lock(m_mutex);
        if (m_work.callsModels())
            m_queue.add(DWB_TRY(episodesIn(m_work.with(Work::Errors::Only), database)));
    }
    const QString &definition = stored.second;
    if (definition != m_definition || m_work.unneededRuns)
        DWB_TRY(updateSkipping(database, [&] { return reviewAllSkipping(database); }));
    if (definition != m_definition) {
        m_definition = definition;
        const Experiment experiment = DWB_TRY(parseExperiment(definition));
        m_stopRules.setBudget(experiment.limits.totalUsd);
        m_wantedWorkers = experiment.workers;
    }
    // It is only for show and is tried again, so a disk that is full for a moment must not pause the run.
    if (const QString text = activity(); text != now.activity)
        std::ignore = workspace.write([&](Database &writer) { return setActivity(writer, now.id, text); },
                                      Survives::Crash);
    return {};
}

QString ExperimentDriver::activity()
{
    // It is only for whoever is watching now.
    const InUsersLanguage shown;
    // Each change is a write, which makes the window read the workspace again.
    if (m_slowCallsExpire.hasExpired()) {
        m_slowCalls = m_calls.describeSlowCalls();
        m_slowCallsExpire.setRemainingTime(std::chrono::seconds(2));
    }
    QStringList lines = m_slowCalls;
    if (m_context.sandboxes)
        lines.prepend(m_context.sandboxes->activity());
    return lines.join('\n').trimmed();
}

// An attempt that a full disk has spoiled starts over at once, if giving it up has made room.
Result<void> ExperimentDriver::bringToVerdict(const Episode &episode, const Worker &worker)
{
    const Run run = m_runs.value(episode.runId);
    const Task task = m_tasks.value(episode.taskId);
    Result<void> outcome;
    bool hadReplies = false;
    Episode current = episode;
    for (int tries = 0; tries < 2; ++tries) {
        EpisodeRunner runner(m_context, run, task, worker);
        outcome = runner.complete(current);
        hadReplies = hadReplies || runner.hadReplies();
        const bool lackedRoom = !outcome && outcome.error().kind == ErrorKind::DiskFull;
        if (!lackedRoom || !m_stopRules.check(false))
            break;
        current = loadEpisode(worker.database, episode.id).value_or(episode);
    }
    m_stopRules.note(episode, outcome, hadReplies);
    if (hadReplies)
        m_snapshots.notePaidWork();
    return outcome;
}

qsizetype ExperimentDriver::episodesToStart()
{
    const std::scoped_lock lock(m_mutex);
    return m_stopRules.stopped() ? 0 : m_queue.waitingCount();
}

Result<void> ExperimentDriver::work(const Observer &observer, const WorkerPool::IsWanted &isWanted)
{
    const auto database = DWB_TRY(m_context.workspace->reader());
    HttpClient network;
    const auto announce = [&](const Run &run, const QString &taskId) {
        if (const std::scoped_lock lock(m_observerMutex); observer.waiting)
            observer.waiting(run, taskId);
    };
    SlowCalls::Slot call(m_calls);
    LiveReplies::Slot reply(m_replies);
    network.onReceived = [&](QByteArrayView piece) {
        call.receive(piece);
        reply.receive(piece);
    };
    const Worker worker{*database, network, m_stopRules, call, reply, m_cancellation, announce};
    while (isWanted()) {
        const std::optional<Episode> episode = takeNext();
        if (!episode)
            break;
        const Run run = m_runs.value(episode->runId);
        const Task task = m_tasks.value(episode->taskId);
        const Result<void> outcome =
            awaitsVerdict(*episode) ? bringToVerdict(*episode, worker) : Result<void>();
        DWB_TRY(score(episode->id, worker));
        DWB_TRY(doFurtherWork(episode->id, worker));
        DWB_TRY(updateSkipping(*database, [&] { return m_earlyStop.reviewRun(*database, run.id); }));
        if (observer.rested) {
            const Episode rested = DWB_TRY(loadEpisode(*database, episode->id));
            const std::scoped_lock lock(m_observerMutex);
            observer.rested(run, rested);
        }
        std::unique_lock lock(m_mutex);
        if (!m_queue.finish(*episode))
            continue;
        lock.unlock();
        if (m_context.sandboxes && !task.id.isEmpty()) {
            // An attempt can go on only in the very image that it started in.
            const bool keepsImage = (!outcome && m_stopRules.stopped())
                                    || hasSuspendedAttempt(*database, m_record.id, task.id).value_or(true);
            m_context.sandboxes->release(task, keepsImage);
        }
        lock.lock();
        m_queue.released(episode->taskId);
    }
    return {};
}

// The judge's failure is no failure of the worker's: the episode stays as it is, and awaits scoring.
Result<void> ExperimentDriver::score(qint64 episodeId, const Worker &worker)
{
    const Episode episode = DWB_TRY(loadEpisode(worker.database, episodeId));
    if (!awaitsScoring(episode))
        return {};
    const Result<QString> scored = scoreEpisode(m_context, m_runs.value(episode.runId), episode, worker);
    worker.call.end();
    m_snapshots.notePaidWork();
    // One refusal is stored as that dialogue's outcome. Many in a row are the judge's fault, and must stop
    // it.
    const auto asOutcome = [](const QString &complaint) -> Result<void> {
        return complaint.isEmpty() ? Result<void>() : fail(ErrorKind::Failed, complaint);
    };
    m_stopRules.noteSideWork(episode.taskId, scored.and_then(asOutcome));
    const std::scoped_lock lock(m_mutex);
    if (!scored && m_scoringProblem.isEmpty())
        m_scoringProblem = withArgs("%1: %2", episode.taskId, scored.error().message);
    return {};
}

Result<void> ExperimentDriver::doFurtherWork(qint64 episodeId, const Worker &worker)
{
    if (!m_context.afterEpisode)
        return {};
    const Episode episode = DWB_TRY(loadEpisode(worker.database, episodeId));
    m_stopRules.noteSideWork(episode.taskId,
                             m_context.afterEpisode(m_runs.value(episode.runId), episode, worker));
    worker.call.end();
    return {};
}

Result<bool> ExperimentDriver::reviewAllSkipping(Database &database)
{
    if (!m_work.unneededRuns)
        return m_earlyStop.reviewAll(database);
    const QStringList keys = m_work.unneededRuns();
    QSet<qint64> runIds;
    for (const Run &run : std::as_const(m_runs)) {
        if (keys.contains(run.key))
            runIds << run.id;
    }
    return m_earlyStop.skipOnly(runIds);
}

// No worker takes an episode in the meantime, so none starts one that a verdict has just made needless.
Result<void> ExperimentDriver::updateSkipping(Database &database, const std::function<Result<bool>()> &review)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_work.plays || !DWB_TRY(review()))
        return {};
    m_queue.skip(m_earlyStop.skippedRuns());
    QList<Episode> planned = DWB_TRY(episodesIn(m_work, database));
    planned.removeIf([](const Episode &episode) { return episode.state != EpisodeState::Planned; });
    for (const Episode &episode : std::as_const(planned))
        m_inScope << episode.id;
    m_queue.add(planned);
    return {};
}

std::optional<Episode> ExperimentDriver::takeNext()
{
    const std::scoped_lock lock(m_mutex);
    const Episode *next = m_queue.next();
    if (next == nullptr)
        return std::nullopt;
    const bool isPaid = !next->needsOnlyGrading() && !m_runs.value(next->runId).calibrates();
    return m_stopRules.check(isPaid) ? std::optional(m_queue.take()) : std::nullopt;
}

Result<void> ExperimentDriver::sweep(Database &database) const
{
    if (!m_context.sandboxes)
        return {};
    QSet<QString> kept;
    const QList<Episode> episodes = DWB_TRY(listEpisodes(database, m_record.id));
    for (const Episode &episode : episodes) {
        if (episode.hasOpenAttempt())
            kept << DWB_TRY(copyNameOf(database, episode.attemptId.value_or(0)));
    }
    m_context.sandboxes->sweep(kept);
    return {};
}

Result<DriveResult> ExperimentDriver::conclude(Database &database) const
{
    using Reason = StopReason::Kind;
    using Status = DriveResult::Status;
    QList<Episode> left = DWB_TRY(episodesIn(Work(), database));
    const auto others = static_cast<int>(
        left.removeIf([this](const Episode &episode) { return !m_inScope.contains(episode.id); }));
    if (left.isEmpty() && others == 0)
        return DriveResult();
    if (left.isEmpty())
        return DriveResult{Status::Complete, {.kind = Reason::EpisodesPassedOver, .count = others}};
    if (const std::optional<DriveResult> stop = m_stopRules.stopped())
        return *stop;

    const QString firstTask = left.first().taskId;
    const auto unscored =
        static_cast<int>(left.removeIf([this](const Episode &episode) { return !awaitsVerdict(episode); }));
    if (left.isEmpty()) {
        // If the judge met no problem, the dialogues that it scored are no longer the episodes' own.
        const QString replaced =
            firstTask + ": "
            + Tr::tr("An import replaced it while it was being scored. Score the run again.");
        const QString problem = m_scoringProblem.isEmpty() ? replaced : m_scoringProblem;
        return DriveResult{Status::Failed, {.kind = Reason::Unscored, .detail = problem, .count = unscored}};
    }
    return DriveResult{
        Status::Failed,
        {Reason::Errors, left.first().problem, left.first().taskId, static_cast<int>(left.size())}};
}

} // namespace dwb
