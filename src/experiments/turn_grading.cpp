#include "experiments/turn_grading.h"

#include "base/file_lock.h"
#include "experiments/planning.h"
#include "runner/sandboxes.h"
#include "runner/turn_grader.h"
#include "runner/worker_pool.h"
#include "store/episodes.h"
#include "store/experiments.h"

namespace dwb {
namespace {

// The runs of one experiment. One worker takes all episodes of a task, so that equal trees are tested once.
class TurnGradingJob
{
public:
    TurnGradingJob(Workspace &workspace, const Cancellation &cancellation, TurnGrading &outcome)
        : m_workspace(workspace), m_cancellation(cancellation), m_outcome(outcome)
    {
    }

    Result<void> run(const QList<Run> &runs, const Watcher &watcher)
    {
        const auto database = DWB_TRY(m_workspace.reader());
        const qsizetype episodes = DWB_TRY(findEpisodes(*database, runs));
        if (episodes == 0)
            return {};
        const ExperimentRecord record = DWB_TRY(loadExperiment(*database, runs.first().experimentId));
        // With a folder and a lock of its own, it can work while the experiment is running.
        const QString key = "turns-" + record.key;
        const auto lock = DWB_TRY(FileLock::tryAcquire(m_workspace.lockPath(key)));
        if (!lock)
            return badInput(Tr::tr("The turns of \"%1\" are being graded already."), record.name);
        const QList<Episode> all = DWB_TRY(listEpisodes(*database, record.id));
        m_keepsImages = std::ranges::any_of(all, &Episode::needsVerdict);
        m_plan = DWB_TRY(planResume(m_workspace, record.name));
        m_plan.tasks.removeIf([this](const Task &task) { return !m_episodesOfTask.contains(task.id); });
        m_sandboxes = DWB_TRY(openSandboxes(m_workspace, m_plan, key));

        WorkerPool pool([this](const WorkerPool::IsWanted &isWanted) { work(isWanted); });
        while (pool.keepStaffed(m_plan.experiment.workers, tasksLeft())) {
            if (!watcher(Tr::tr("Grading the tree at each turn"), m_done, episodes))
                m_isStopped = true;
        }
        return m_isStopped || m_cancellation.isCancelled() ? cancelled() : Result<void>();
    }

private:
    Result<qsizetype> findEpisodes(Database &database, const QList<Run> &runs)
    {
        qsizetype count = 0;
        for (const Run &run : runs) {
            for (const Episode &episode : DWB_TRY(listEpisodesOfRun(database, run.id))) {
                if (!episode.hasVerdict() || !episode.resolvedByTurn.isEmpty())
                    continue;
                m_episodesOfTask[episode.taskId] << episode;
                ++count;
            }
        }
        return count;
    }

    qsizetype tasksLeft() const
    {
        return m_isStopped || m_cancellation.isCancelled()
                   ? 0
                   : std::max<qsizetype>(0, m_plan.tasks.size() - m_taken);
    }

    void work(const WorkerPool::IsWanted &isWanted)
    {
        while (isWanted() && tasksLeft() > 0) {
            const qsizetype place = m_taken++;
            if (place >= m_plan.tasks.size())
                return;
            const Task &task = m_plan.tasks.at(place);
            for (const Episode &episode : m_episodesOfTask.value(task.id))
                note(task, m_isStopped ? cancelled() : grade(task, episode));
            m_sandboxes->release(task, m_keepsImages);
        }
    }

    Result<void> grade(const Task &task, const Episode &episode) const
    {
        const auto database = DWB_TRY(m_workspace.reader());
        const std::chrono::seconds timeout(m_plan.experiment.limits.testSeconds);
        const TurnGrader turns{*database, Grader(*m_sandboxes, timeout, m_cancellation), task};
        const qint64 attemptId = episode.attemptId.value_or(0);
        return turns.gradeAll(attemptId, episode.resolved == true, [&](const TurnVerdict &verdict) {
            return m_workspace.write(
                [&](Database &writer) { return storeTurnVerdicts(writer, attemptId, {verdict}); },
                Survives::Crash);
        });
    }

    void note(const Task &task, const Result<void> &graded)
    {
        const std::scoped_lock lock(m_mutex);
        ++m_done;
        if (graded)
            ++m_outcome.graded;
        else if (graded.error().kind != ErrorKind::Cancelled)
            m_outcome.failures << withArgs("%1: %2", task.id, graded.error().message);
    }

    Workspace &m_workspace;
    const Cancellation &m_cancellation;
    Plan m_plan;
    QHash<QString, QList<Episode>> m_episodesOfTask;
    std::unique_ptr<SandboxProvider> m_sandboxes;
    bool m_keepsImages = false; // An unfinished experiment may still need them.
    std::atomic<qsizetype> m_taken = 0;
    std::atomic<qsizetype> m_done = 0;
    std::atomic_bool m_isStopped = false;
    std::mutex m_mutex; // For the outcome.
    TurnGrading &m_outcome;
};

} // namespace

Result<TurnGrading> gradeTurns(Workspace &workspace, QList<Run> runs, const Watcher &watcher,
                               const Cancellation &cancellation)
{
    runs.removeIf([](const Run &run) { return run.isImported; });
    if (runs.isEmpty())
        return badInput(
            Tr::tr("An imported run holds only its final patches, so its turns cannot be graded."));
    QMap<qint64, QList<Run>> runsOfExperiment;
    for (const Run &run : std::as_const(runs))
        runsOfExperiment[run.experimentId] << run;
    TurnGrading outcome;
    for (const QList<Run> &ofOne : std::as_const(runsOfExperiment))
        DWB_TRY(TurnGradingJob(workspace, cancellation, outcome).run(ofOne, watcher));
    outcome.failures.removeDuplicates();
    return outcome;
}

} // namespace dwb
