#include "executors/cluster_driver.h"

#include "agents/program/fingerprint.h"
#include "base/language.h"
#include "executors/job_reports.h"
#include "executors/shard_files.h"
#include "executors/submitting.h"
#include "runner/early_stop.h"
#include "runner/sandboxes.h"
#include "runner/snapshot_keeper.h"
#include "store/episodes.h"
#include "store/migrations.h"
#include "tasks/fact_editing.h"

namespace dwb {
namespace {

using Cause = StopReason::Kind;

// Only the nodes know these.
void copySandboxFacts(const QJsonObject &from, QJsonObject &to)
{
    if (!from.contains("sandbox"))
        return;
    to["sandbox"] = mergeSandboxNames(to.value("sandbox").toString(), from["sandbox"].toString());
    to["tests_with_network"] = to.value("tests_with_network").toBool() || from["tests_with_network"].toBool();
    if (from.contains("containers"))
        to["containers"] = from["containers"];
}

class ClusterDriver final : public Driver
{
public:
    ClusterDriver(std::shared_ptr<Workspace> workspace, Plan plan, Launched launched, ClusterOptions options)
        : m_workspace(std::move(workspace)), m_plan(std::move(plan)), m_record(std::move(launched.record)),
          m_lock(std::move(launched.lock)), m_options(options), m_earlyStop(*m_workspace, m_record.id)
    {
    }

    const ExperimentRecord &record() const override { return m_record; }

    DriveResult drive(const Cancellation &interruption, const Observer &observer) override
    {
        // What goes wrong is stored, for whoever opens the workspace.
        const InEnglish english;
        m_interruption = &interruption;
        m_observer = observer;
        const Result<DriveResult> driven = m_workspace->reader().and_then([&](const auto &database) {
            m_database = database.get();
            return driveRounds();
        });
        DriveResult result = driven.value_or(DriveResult());
        if (!driven && driven.error().kind == ErrorKind::Cancelled)
            result = pausedBy({Cause::Detached});
        else if (!driven)
            result = failedWith(driven.error());
        std::ignore = m_workspace->write(
            [&](Database &database) { return setStopReason(database, m_record.id, result.reason); });
        m_lock.reset();
        SnapshotKeeper snapshots(*m_workspace);
        snapshots.notePaidWork();
        snapshots.finish(result);
        return result;
    }

private:
    // Of the episodes that were asked for. Regrading is not a cluster's work.
    Result<QSet<qint64>> episodesLeft(Work::Errors errors) const
    {
        const Work wanted = m_plan.work.with(errors);
        QSet<qint64> ids;
        for (const Episode &episode : DWB_TRY(listEpisodes(*m_database, m_record.id))) {
            const bool lacksVerdict = episode.state != EpisodeState::Graded && !episode.isSkipped();
            if ((lacksVerdict || episode.awaitsScoring()) && wanted.covers(episode))
                ids << episode.id;
        }
        return m_asked ? ids & *m_asked : ids;
    }

    Result<DriveResult> driveRounds()
    {
        DWB_TRY(m_earlyStop.reviewAll(*m_database));
        m_asked = DWB_TRY(episodesLeft(m_plan.work.errors));
        JobReport report;
        // An error is tried once for each time that someone asks, and catching up is not asking.
        const std::optional<Submission> earlier = DWB_TRY(loadSubmission(*m_database, m_record.id));
        m_retriesErrors = !earlier || m_plan.work.errors == Work::Errors::Only;
        if (earlier)
            report = DWB_TRY(follow(*earlier));
        // Whoever cancels the jobs by hand wants them to stay cancelled.
        while (m_plan.experiment.cluster && !report.wasCancelled) {
            DWB_TRY(listen());
            const QSet<qint64> work =
                DWB_TRY(episodesLeft(m_retriesErrors ? Work::Errors::Included : Work::Errors::Skipped));
            m_retriesErrors = false;
            m_hasReopened = false;
            if (m_stop || work.isEmpty())
                break;
            DWB_TRY(say([] { return Tr::tr("Sending the experiment to the cluster"); }));
            const Submission submission =
                DWB_TRY(submitJobs(*m_workspace, *m_database, m_plan, m_record, work, *m_interruption));
            report = DWB_TRY(follow(submission));
            // Jobs that got nowhere are not repeated.
            const bool gotSomewhere = !DWB_TRY(episodesLeft(Work::Errors::Included)).contains(work);
            if (!m_retriesErrors && !m_hasReopened && !(report.wasCutShort && gotSomewhere))
                break;
        }
        return conclude(report);
    }

    Result<ClusterFiles> poll(const Submission &submission) const
    {
        QStringList arguments{"poll", submission.folder};
        for (const auto &[shard, count] : submission.mergedResults.asKeyValueRange())
            arguments << withArgs("%1:%2", shard, count);
        ClusterFiles files =
            DWB_TRY(askCluster(submission.executor, submission.host, arguments, {}, *m_interruption));
        // Silence must not pass for the end of the jobs.
        if (!files.contains("states"))
            return fail(ErrorKind::Transient, Tr::tr("The cluster's shell ended without an answer."));
        if (submission.hasFolder && !files.contains("folder"))
            return fail(ErrorKind::Transient, Tr::tr("The folder %1 is not there."), submission.folder);
        return files;
    }

    Result<JobReport> follow(Submission submission)
    {
        const Executor executor = findExecutor(submission.executor).value_or(Executor());
        Instruction passedOn = Instruction::None;
        std::optional<QSet<qint64>> toldToSkip;
        for (;;) {
            DWB_TRY(listen());
            if (m_options.instruction != passedOn
                && askCluster(submission.executor, submission.host,
                              {"stop", submission.folder, nameOf(m_options.instruction)}, {},
                              *m_interruption))
                passedOn = m_options.instruction;
            const Result<ClusterFiles> polled = poll(submission);
            if (!polled && (m_options.detaches || m_options.instruction != Instruction::None))
                return fail(polled.error().kind, Tr::tr("%1 The jobs may still be running."),
                            polled.error().message);
            JobReport report =
                polled ? JobReport(executor, *polled, submission.mergedResults.keys()) : JobReport();

            const bool hadNews = polled && DWB_TRY(merge(submission, *polled));
            DWB_TRY(reviewSkipping(submission, toldToSkip));
            if (polled && report.isOver() && !hadNews) {
                DWB_TRY(closeSubmission(*m_workspace, m_record.id, submission, *m_interruption));
                return report;
            }
            if (m_options.detaches && !hadNews)
                return cancelled();
            DWB_TRY(say([&] {
                return polled ? report.describe() : Tr::tr("%1 Trying again.").arg(polled.error().message);
            }));
            if (!(hadNews && (report.isOver() || m_options.detaches)))
                DWB_TRY(rest(std::chrono::seconds(m_stop && polled ? std::min(2, submission.pollSeconds)
                                                                   : submission.pollSeconds)));
        }
    }

    // Only here are all tasks in view, so the stopping rule is applied here, and the shards are told.
    Result<void> reviewSkipping(const Submission &submission, std::optional<QSet<qint64>> &told)
    {
        const QSet<qint64> before = m_earlyStop.skippedRuns();
        DWB_TRY(m_earlyStop.reviewAll(*m_database));
        const QSet<qint64> skipped = m_earlyStop.skippedRuns();
        if (!skipped.contains(before)) {
            m_hasReopened = true;
            m_asked.reset();
        }
        if (told == skipped || !m_record.hadStopRule)
            return {};

        QStringList arguments{"skip", submission.folder};
        for (const qint64 runId : skipped)
            arguments << DWB_TRY(loadRun(*m_database, runId)).key;
        // If this does not get through, the next poll tries again.
        if (askCluster(submission.executor, submission.host, arguments, {}, *m_interruption))
            told = skipped;
        return {};
    }

    // Ends early for a new instruction.
    Result<void> rest(std::chrono::seconds time)
    {
        const Instruction before = m_options.instruction;
        for (const QDeadlineTimer end(time); !end.hasExpired() && m_options.instruction == before;) {
            if (m_observer.tick) {
                const InUsersLanguage shown;
                m_observer.tick();
            }
            DWB_TRY(m_interruption->sleep(std::chrono::milliseconds(200)));
            DWB_TRY(listen());
        }
        return {};
    }

    Result<void> listen()
    {
        if (m_interruption->isCancelled())
            return cancelled();
        Instruction &wanted = m_options.instruction;
        const Instruction given = DWB_TRY(loadExperiment(*m_database, m_record.id)).instruction;
        if (given == Instruction::RetryErrors) {
            m_retriesErrors = true;
            m_asked.reset();
            DWB_TRY(m_workspace->write(
                [&](Database &database) { return clearInstruction(database, m_record.id, given); }));
        }
        if (given == Instruction::Cancel || wanted == Instruction::Cancel) {
            wanted = Instruction::Cancel;
            m_stop = {Cause::Cancelled};
        } else if (given == Instruction::Pause || m_interruption->early().isCancelled()
                   || (wanted == Instruction::Pause && !m_stop)) {
            wanted = Instruction::Pause;
            m_stop = {Cause::Paused};
        } else if (const auto budget = DWB_TRY(loadDefinition(*m_database, m_record.id)).limits.totalUsd) {
            // The shards keep to their parts, but the budget may have been lowered since.
            if (const double spent = DWB_TRY(knownSpend(*m_database, m_record.id));
                spent > 0 && spent >= *budget) {
                wanted = Instruction::Pause;
                m_stop = {.kind = Cause::Budget, .usd = *budget};
            }
        }
        return {};
    }

    // Whether there were any results. One shard's damaged file does not hold up the others.
    Result<bool> merge(Submission &submission, const ClusterFiles &polled)
    {
        const QMap<int, int> before = submission.mergedResults;
        Result<void> outcome;
        for (const int shard : before.keys()) {
            if (const Result<void> merged = mergeShard(submission, shard, polled); outcome)
                outcome = merged;
        }
        return outcome.map([&] { return submission.mergedResults != before; });
    }

    Result<void> mergeShard(Submission &submission, int shard, const ClusterFiles &polled)
    {
        for (QString name;
             polled.contains(name = withArgs("%1-%2.result", shard, submission.mergedResults[shard] + 1));) {
            const ShardFileContents result =
                DWB_TRY(at(submission.folder + '/' + name, mergeShardFile(*m_workspace, polled[name])));
            ++submission.mergedResults[shard];
            DWB_TRY(m_workspace->write([&](Database &database) -> Result<void> {
                for (Run run : DWB_TRY(listRuns(database, m_record.id))) {
                    copySandboxFacts(result.runs.value(0).provenance, run.provenance);
                    copyFingerprint(result.runs, run);
                    DWB_TRY(storeProvenance(database, run.id, run.provenance));
                }
                return storeSubmission(database, m_record.id, submission);
            }));
            DWB_TRY(announce(result.episodes.keys()));
        }
        return {};
    }

    Result<void> announce(const QList<qint64> &episodeIds)
    {
        for (const qint64 id : episodeIds) {
            const Episode episode = DWB_TRY(loadEpisode(*m_database, id));
            if (episode.isActive() || episode.state == m_restingStates[id])
                continue;
            m_restingStates[id] = episode.state;
            const InUsersLanguage shown;
            if (m_observer.rested)
                m_observer.rested(DWB_TRY(loadRun(*m_database, episode.runId)), episode);
        }
        return {};
    }

    // The activity is only for whoever is watching now, so it is in their language.
    Result<void> say(const std::function<QString()> &words)
    {
        const InUsersLanguage shown;
        const QString activity = words();
        return m_workspace->write(
            [&](Database &database) { return setActivity(database, m_record.id, activity); });
    }

    Result<DriveResult> conclude(const JobReport &report)
    {
        DWB_TRY(listen());
        const QSet<qint64> left = DWB_TRY(episodesLeft(Work::Errors::Included));
        if (left.isEmpty())
            return DriveResult();
        if (m_stop)
            return pausedBy(*m_stop);
        if (report.wasCancelled)
            return pausedBy({Cause::JobsCancelled});
        return report.complaint.value_or(
            pausedBy({.kind = Cause::JobsEnded, .count = static_cast<int>(left.size())}));
    }

    std::shared_ptr<Workspace> m_workspace;
    Plan m_plan;
    ExperimentRecord m_record;
    std::unique_ptr<FileLock> m_lock;
    ClusterOptions m_options; // Its instruction is the one that the shards are to get.
    EarlyStop m_earlyStop;

    // These three last as long as drive().
    const Cancellation *m_interruption = nullptr;
    Database *m_database = nullptr;
    Observer m_observer;

    std::optional<StopReason> m_stop;
    std::optional<QSet<qint64>> m_asked;

    bool m_retriesErrors = false;
    bool m_hasReopened = false; // Episodes that the shards may have skipped are needed after all.
    QHash<qint64, EpisodeState> m_restingStates;
};

} // namespace

Result<std::unique_ptr<Driver>> prepareClusterDriver(const std::shared_ptr<Workspace> &workspace, Plan plan,
                                                     const ClusterOptions &options,
                                                     const Cancellation &cancellation)
{
    const auto reader = DWB_TRY(workspace->reader());
    const ExperimentRecord existing = DWB_TRY(recordFor(*reader, plan));
    DWB_TRY(checkIntact(*reader, workspace->path()));
    DWB_TRY(attachFactLists(*reader, plan));
    const QJsonObject stored = DWB_TRY(listRuns(*reader, existing.id)).value(0).provenance;
    for (Run &run : plan.runs)
        copySandboxFacts(stored, run.provenance);
    if (!existing.isSubmitted)
        DWB_TRY(checkSubmittable(plan, cancellation));
    Launched launched = DWB_TRY(storeLaunch(*workspace, existing.key, plan, DrivenOn::Cluster));
    return std::make_unique<ClusterDriver>(workspace, plan, std::move(launched), options);
}

} // namespace dwb
