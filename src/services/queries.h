#pragma once

#include "analysis/forecast.h"
#include "analysis/run_summary.h"
#include "core/event.h"
#include "core/verdict.h"
#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

struct RunOverview
{
    Run run;
    QList<Episode> episodes;
    RunSummary summary;
};

struct ExperimentOverview
{
    ExperimentRecord record;
    Experiment definition;
    bool isRunning = false; // In any process.
    QList<RunOverview> runs;
    QStringList failedCalibration; // Task ids.

    QList<Episode> episodes() const;
    RunSummary total() const;
    // The episodes that need no more work.
    int doneCount() const;
    bool isUnfinished() const { return doneCount() < total().planned; }
    // Going by its own graded episodes.
    Forecast outlook() const;
};

// Episodes that a killed program left under way come back as cancelled.
Result<ExperimentOverview> loadOverview(const Workspace &workspace, Database &database,
                                        const ExperimentRecord &record);
Result<ExperimentOverview> loadOverview(const Workspace &workspace, Database &database, const QString &name);
Result<QList<RunOverview>> loadAllRuns(const Workspace &workspace, Database &database);
Result<RunOverview> findRun(const Workspace &workspace, Database &database, const QString &name);

// The latest attempt of an episode.
struct EpisodeDetail
{
    Episode episode;
    Task task;
    QList<Event> events;
    std::optional<event::Patch> patch;
    std::optional<Verdict> verdict;
};

// `known` is what was loaded last time, if anything: its events are not read again.
Result<EpisodeDetail> loadEpisodeDetail(Database &database, qint64 suiteId, const Episode &episode,
                                        const EpisodeDetail &known = {});

} // namespace dwb
