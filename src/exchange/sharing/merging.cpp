#include "exchange/sharing/merging.h"

#include "base/folders.h"
#include "base/text.h"
#include "exchange/imports/suite_links.h"
#include "exchange/sharing/assessment_copier.h"
#include "exchange/sharing/experiment_copy.h"
#include "exchange/sharing/experiment_merge.h"
#include "runner/control.h"
#include "sandbox/scratch_folder.h"
#include "store/episodes.h"
#include "store/imported_episodes.h"
#include "store/migrations.h"
#include "store/run_copies.h"
#include "store/staging.h"

#include <QFileInfo>

#include <deque>

namespace dwb {
namespace {

// What a workspace lacks of one attempt.
struct Addition
{
    qint64 attemptId = 0;
    bool isStaged = false;
    QList<EventRow> events; // These two only if the attempt is there already.
    QList<VerdictRow> verdicts;
};

struct EpisodeCopy
{
    Episode episode;
    std::deque<Addition> additions; // Queued jobs point into it.
};

// The first event in which they differ, if each side went on in its own way. Redaction changes only the data.
const EventRow *firstDeparture(const AttemptCopy &theirs, const AttemptCopy &ours)
{
    const auto [their, our] =
        std::ranges::mismatch(theirs.events, ours.events, [](const EventRow &one, const EventRow &other) {
            return one.kind == other.kind && one.at == other.at;
        });
    return their == theirs.events.end() || our == ours.events.end() ? nullptr : &*their;
}

class Copier
{
public:
    Copier(Database &from, Database &present, Staging &staging, const CopyOptions &options)
        : m_from(from), m_present(present), m_staging(staging), m_options(options),
          m_assessments(from, options.redaction)
    {
    }

    Result<void> stage(const Episode &episode)
    {
        EpisodeCopy &copy = m_episodes[episode.runId].emplace_back(EpisodeCopy{episode});
        const QList<qint64> attempts = DWB_TRY(listAttemptIds(m_from, episode.id));
        for (const qint64 id : attempts) {
            AttemptCopy attempt = m_options.redaction.attempt(DWB_TRY(loadAttemptCopy(m_from, id)));
            DWB_TRY(stageAttempt(attempt, copy.additions));
            DWB_TRY(m_assessments.readAttempt(id, attempt.key));
        }
        return {};
    }

    Result<void> finishStaging(const QList<Run> &runs)
    {
        DWB_TRY(m_assessments.readJudgesAndSamples(runs, m_options.isFromElsewhere));
        return m_staging.flush();
    }

    // After all experiments.
    Result<void> publishAssessments(Database &database, RunImport &import) const
    {
        import.changedEpisodes += static_cast<int>(
            (DWB_TRY(m_assessments.store(database, import.runIds, import.warnings)) & m_unchanged).size());
        return {};
    }

    Result<void> publish(Database &database, const ExperimentCopy &experiment, RunImport &import)
    {
        const auto store = m_options.isFromElsewhere ? mergeExperimentCopy : storeExperimentCopy;
        const QList<qint64> runIds = DWB_TRY(store(database, experiment, import.warnings));
        for (qsizetype index = 0; index < runIds.size(); ++index) {
            const qint64 runId = runIds[index];
            const QList<Episode> before = DWB_TRY(listEpisodesOfRun(database, runId));
            QSet<qint64> known;
            QSet<std::pair<QString, int>> knownTrials;
            for (const Episode &episode : before) {
                known << episode.id;
                knownTrials.insert({episode.taskId, episode.repeat});
            }
            import.runIds << runId;
            import.newRuns += before.isEmpty() ? 1 : 0;
            for (const EpisodeCopy &copy : m_episodes[experiment.runs[index].id]) {
                // All that is known of it is here already, perhaps among the episodes that its run has
                // dropped.
                if (copy.episode.isImported && copy.additions.empty()
                    && !knownTrials.contains({copy.episode.taskId, copy.episode.repeat}))
                    continue;
                const qint64 id = DWB_TRY(episodeIdForCopy(database, runId, copy.episode));
                DWB_TRY(publishEpisode(database, id, copy));
                import.newEpisodes += known.contains(id) ? 0 : 1;
                import.changedEpisodes += known.contains(id) && !copy.additions.empty() ? 1 : 0;
                if (known.contains(id) && copy.additions.empty())
                    m_unchanged << id;
            }
        }
        return {};
    }

private:
    // Leaves `theirs` with the key that it has here.
    Result<void> stageAttempt(AttemptCopy &theirs, std::deque<Addition> &additions)
    {
        while (const qint64 id = DWB_TRY(findAttempt(m_present, theirs.key))) {
            const AttemptCopy ours = DWB_TRY(loadAttemptCopy(m_present, id));
            if (const EventRow *departure = firstDeparture(theirs, ours)) {
                if (m_options.refusesDepartures)
                    return badInput(Tr::tr("An attempt has gone on elsewhere."));
                // It becomes an attempt of its own, under a key that every later merge will arrive at too.
                theirs.key = sha256(theirs.key.toUtf8() + departure->at).left(32);
                continue;
            }
            theirs.verdicts.removeIf([&](const VerdictRow &verdict) {
                return std::ranges::find(ours.verdicts, verdict.key, &VerdictRow::key) != ours.verdicts.end();
            });
            if (theirs.events.size() > ours.events.size() || !theirs.verdicts.isEmpty())
                additions.push_back({id, false, theirs.events.mid(ours.events.size()), theirs.verdicts});
            return {};
        }
        qsizetype bytes = 0;
        for (const EventRow &event : std::as_const(theirs.events))
            bytes += event.data.size();
        return m_staging.queue(
            [theirs, addition = &additions.emplace_back(),
             holder = m_staging.episodeId()](Database &database) -> Result<void> {
                addition->attemptId = DWB_TRY(insertAttemptCopy(database, holder, theirs));
                addition->isStaged = true;
                return {};
            },
            bytes);
    }

    static Result<void> publishEpisode(Database &database, qint64 id, const EpisodeCopy &copy)
    {
        for (const Addition &addition : copy.additions)
            DWB_TRY(addition.isStaged
                        ? moveStagedAttempt(database, addition.attemptId, id)
                        : appendToAttempt(database, addition.attemptId, addition.events, addition.verdicts));
        if (copy.additions.empty())
            return {};
        return copy.episode.isImported ? summarizeImported(database, id) : resummarize(database, id);
    }

    Database &m_from;
    Database &m_present;
    Staging &m_staging;
    const CopyOptions &m_options;
    AssessmentCopier m_assessments;
    QSet<qint64> m_unchanged; // Episodes that were here, and have gained no attempt, event or verdict.
    std::map<qint64, std::deque<EpisodeCopy>> m_episodes; // By the run's id where it comes from.
};

Result<void> copySources(Database &database, const QList<StoredSource> &theirs, const QList<Run> &runs,
                         const QList<qint64> &runIds, const Redaction &redaction)
{
    const QList<StoredSource> ours = DWB_TRY(listSources(database));
    for (StoredSource source : theirs) {
        const auto run = std::ranges::find(runs, source.runId, &Run::id);
        if (run == runs.end())
            continue;
        source.runId = runIds[run - runs.begin()];
        for (QString *name :
             {&source.source.label, &source.source.alias, &source.source.model, &source.source.agent})
            *name = redaction.name(*name);
        const auto isSettled = [&](const StoredSource &our) {
            return our.runId == source.runId && our.key == source.key && !our.awaitsSuite;
        };
        if (std::ranges::none_of(ours, isSettled))
            DWB_TRY(storeSource(database, source));
    }
    return {};
}

// No experiment that may gain episodes must be running meanwhile.
Result<std::vector<std::unique_ptr<FileLock>>> holdRelatives(const Workspace &workspace, Database &database,
                                                             const QList<ExperimentCopy> &experiments)
{
    QSet<QString> families;
    for (const ExperimentCopy &experiment : experiments)
        families << familyOf(experiment.record);
    std::vector<std::unique_ptr<FileLock>> locks;
    for (const ExperimentRecord &record : DWB_TRY(listExperiments(database))) {
        if (!families.contains(familyOf(record)))
            continue;
        locks.push_back(DWB_TRY(FileLock::tryAcquire(workspace.lockPath(record.key))));
        if (!locks.back())
            return badInput(Tr::tr("The experiment \"%1\" is running here. Pause it first."), record.name);
    }
    return locks;
}

} // namespace

Result<RunImport> copyRuns(Database &from, const QList<Run> &runs, Workspace &to, const CopyOptions &options,
                           const Watcher &watcher)
{
    const Redaction &redaction = options.redaction;
    const auto staging = DWB_TRY(Staging::open(to));
    const auto present = DWB_TRY(to.reader());
    Copier copier(from, *present, *staging, options);
    QList<ExperimentCopy> experiments;
    QList<Run> ordered;
    const QList<ExperimentRecord> records = DWB_TRY(listExperiments(from));
    for (const ExperimentRecord &record : records) {
        QList<Run> chosen = runs;
        chosen.removeIf([&](const Run &run) { return run.experimentId != record.id; });
        if (!chosen.isEmpty())
            experiments << DWB_TRY(copyOfExperiment(from, record, chosen, options.episodeIds, redaction));
        ordered << chosen;
    }
    std::vector<std::unique_ptr<FileLock>> locks;
    if (!options.holdsLock)
        locks = DWB_TRY(holdRelatives(to, *present, experiments));
    for (qsizetype index = 0; index < ordered.size(); ++index) {
        const QList<Episode> episodes = DWB_TRY(listEpisodesOfRun(from, ordered[index].id));
        for (qsizetype done = 0; const Episode &episode : episodes) {
            DWB_TRY(watcher(Tr::tr("Copying %1").arg(ordered[index].name),
                            1000 * index + 1000 * done++ / episodes.size(), 1000 * ordered.size()));
            if (!options.episodeIds || options.episodeIds->contains(episode.id))
                DWB_TRY(copier.stage(episode));
        }
    }
    DWB_TRY(copier.finishStaging(ordered));
    const QList<StoredSource> sources = DWB_TRY(listSources(from));
    return to.writeFor<RunImport>([&](Database &database) -> Result<RunImport> {
        RunImport import;
        const QList<ExperimentRecord> known = DWB_TRY(listExperiments(database));
        for (const ExperimentCopy &experiment : std::as_const(experiments))
            DWB_TRY(copier.publish(database, experiment, import));
        if (options.isFromElsewhere)
            DWB_TRY(planWhatIsMissing(database, known, import.runIds, import.warnings));
        DWB_TRY(copier.publishAssessments(database, import));
        DWB_TRY(copySources(database, sources, ordered, import.runIds, redaction));
        import.warnings << DWB_TRY(linkToSuites(database));
        return import;
    });
}

Result<RunImport> mergeWorkspace(Workspace &workspace, const QString &path, const Watcher &watcher)
{
    if (QFileInfo(path).canonicalFilePath() == workspace.path())
        return badInput(Tr::tr("%1 is this very workspace."), path);
    DWB_TRY(watcher(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), 0, 0));
    DWB_TRY(makePrivateFolder(workspace.cacheFolder()));
    const auto folder = DWB_TRY(ScratchFolder::make(workspace.cacheFolder() + "/merge-"));
    const QString snapshot = folder->filePath(QFileInfo(path).fileName());
    DWB_TRY(copyWorkspace(path, snapshot));
    const auto from = DWB_TRY(Database::open(snapshot));
    QList<Run> runs;
    const QList<ExperimentRecord> records = DWB_TRY(listExperiments(*from));
    for (const ExperimentRecord &record : records)
        runs << DWB_TRY(listRuns(*from, record.id));
    if (runs.isEmpty())
        return badInput(Tr::tr("No runs were found in %1."), path);
    return copyRuns(*from, runs, workspace, {.isFromElsewhere = true}, watcher);
}

} // namespace dwb
