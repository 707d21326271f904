#pragma once

#include "core/plan.h"
#include "sandbox/build_notes.h"
#include "store/experiments.h"
#include "store/preparations.h"
#include "store/workspace.h"

namespace dwb {

// Preparing tasks builds or pulls their environments, and calibrates them. It is an experiment of gold and
// empty, so it is driven, paused and read like any other.

struct PreparationRequest
{
    QString suite;
    QStringList tasks; // Empty means all.
    TaskFilter filter;
    QString sandbox = "auto";
    int workers = 4;
    bool again = false; // Also the tasks that have their verdicts.
};

// It covers the tasks that still need it, and resumes a preparation that has just those left. It is absent if
// there are none.
Result<std::optional<Plan>> planPreparation(const Workspace &workspace, const PreparationRequest &request);

Result<std::optional<ExperimentRecord>> runningPreparation(const Workspace &workspace, Database &database,
                                                           const QString &suiteName);

struct PreparedTask
{
    QString id;
    Preparedness preparedness;
    QString cause; // Why it is set aside.
    std::optional<BuildNote> note;
    bool hasGold = true;
};

// In the suite's order.
Result<QList<PreparedTask>> loadPreparedTasks(const Workspace &workspace, Database &database,
                                              const QList<Task> &tasks, const Suite &suite);

struct PreparationTotals
{
    int ready = 0;
    int setAside = 0;
    int unprepared = 0;
    qint64 bytes = 0;
};

PreparationTotals totalsOf(const QList<PreparedTask> &tasks);
QString describe(Preparedness::State state);
// Why it is set aside, or else what is doubtful about it. It may be empty.
QString remarkOn(const PreparedTask &task);

} // namespace dwb
