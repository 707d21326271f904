#pragma once

#include "core/experiment.h"
#include "core/facts.h"
#include "core/task.h"
#include "store/task_tallies.h"
#include "store/workspace.h"

namespace dwb {

// The suites, and how some runs did on their tasks.
struct TaskStandings
{
    QList<Suite> suites;
    QMap<QString, TaskTally> tallies; // By task.
    // The tasks of the runs that no suite has. Only their ids and difficulties are known.
    QList<Task> looseTasks;
    // That of the runs, or the one with most of their tasks. It is empty if no suite has any, and absent if
    // the runs have no tasks.
    std::optional<QString> suiteOfRuns;
};

Result<TaskStandings> loadTaskStandings(Database &database, const QList<Run> &runs);

// What is known of one task beyond its own row.
struct TaskResults
{
    QList<Episode> episodes; // Of every run that is not archived, imported ones too.
    std::optional<FactList> factList;
};

Result<TaskResults> loadTaskResults(const Workspace &workspace, Database &database, const Task &task);

} // namespace dwb
