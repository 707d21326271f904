#pragma once

#include "analysis/forecast.h"
#include "analysis/run_summary.h"
#include "core/event.h"
#include "core/facts.h"
#include "core/note.h"
#include "core/probe.h"
#include "core/verdict.h"
#include "store/episode_lists.h"
#include "store/experiments.h"
#include "store/fork_relatives.h"
#include "store/workspace.h"

namespace dwb {

struct RunOverview
{
    Run run;
    QList<Episode> episodes;
    RunSummary summary;
    QString judgeName; // Of the one whose scores count.
};

// An experiment that was generated to measure the replies or facts of another's run.
struct ProbingOverview
{
    QString name;
    RunSummary summary;
    bool isRunning = false;
};

struct ExperimentOverview
{
    ExperimentRecord record;
    Experiment definition;
    bool isRunning = false; // In any process.
    QList<RunOverview> runs;
    QStringList failedCalibration;      // Task ids.
    std::optional<double> judgeSeconds; // For each dialogue. It is looked up only while work is left.
    QList<ProbingOverview> probings;

    QList<Run> plainRuns() const;
    QList<Episode> episodes() const;
    QList<qint64> idsWhere(const std::function<bool(const Episode &)> &holds) const;
    RunSummary total() const;
    // The episodes that need no more work.
    int doneCount() const { return total().done; }
    bool isUnfinished() const { return doneCount() < total().planned || record.isSubmitted; }
    // Going by its own graded episodes.
    Forecast outlook() const;
    // What the skipped episodes would have taken.
    Forecast saving() const;
};

// Episodes that a killed program left under way come back as cancelled.
Result<ExperimentOverview> loadOverview(const Workspace &workspace, Database &database,
                                        const ExperimentRecord &record);
Result<ExperimentOverview> loadOverview(const Workspace &workspace, Database &database, const QString &name);
Result<QList<RunOverview>> loadAllRuns(const Workspace &workspace, Database &database);
Result<RunOverview> findRun(const Workspace &workspace, Database &database, const QString &name);

// Each name is a run's, or an experiment's or an import's, which stands for all its runs. No name at all
// stands for every run.
Result<QList<RunOverview>> findRuns(const Workspace &workspace, Database &database, const QStringList &names);
QList<qint64> idsOf(const QList<RunOverview> &runs);
// The built-in scales, and the added ones that any of the runs has.
QStringList scalesOfRuns(const QList<RunOverview> &runs);

// The latest attempt of an episode.
struct EpisodeDetail
{
    Episode episode;
    Task task;
    QList<Event> events;
    std::optional<event::Patch> patch;
    std::optional<Verdict> verdict;
    QString judgeName;
    QList<Judgement> judgements;
    QString runName;
    QString runKey; // Ids are used again once a run has been deleted.
    QList<Note> notes;
    QList<Sibling> siblings;
    QList<Relative> relatives;
    std::optional<FactList> factList; // As it is now.
    bool isForkable = false;
    QList<ScanResult> scanResults;
    QMap<int, Worth> worths; // By turn.
};

// `known` is what was loaded last time, if anything: its events are not read again.
Result<EpisodeDetail> loadEpisodeDetail(Database &database, qint64 suiteId, const Episode &episode,
                                        const EpisodeDetail &known = {});

// As it stands now, in whichever experiment.
Result<Episode> loadCurrentEpisode(const Workspace &workspace, Database &database, qint64 episodeId);
Result<EpisodeDetail> loadCurrentDetail(const Workspace &workspace, Database &database, qint64 episodeId,
                                        const EpisodeDetail &known = {});

// By task. An imported run has those of the suite that fits it, if any.
Result<QMap<QString, QString>> issuesOf(Database &database, const Run &run);

} // namespace dwb
