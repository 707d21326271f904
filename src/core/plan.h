#pragma once

#include "core/experiment.h"
#include "core/judge.h"
#include "core/prompts.h"
#include "core/task.h"
#include "core/work.h"

#include <QSet>

namespace dwb {

// All that an experiment needs before its first episode. A plan that only scores has neither runs nor tasks,
// and one that grades imported patches has no runs.
struct Plan
{
    Experiment experiment;
    Suite suite;
    QList<Task> tasks;
    QList<Run> runs;
    Prompts prompts;
    QStringList warnings;
    // If the experiment exists: how it stood when this was planned.
    std::optional<Experiment> storedDefinition;
    qsizetype storedEpisodes = 0;
    QString storedSandbox;
    Work work;
    // By run. Runs that are not here keep their judge, and are not scored now.
    QMap<QString, Judging> judgings;
    bool retriesMissingScores = false;

    // Each run of probes has only some of the tasks. It is by run, and empty in any other plan.
    QMap<QString, QStringList> tasksOfProbe;

    qsizetype episodeCount() const { return runs.size() * tasks.size() * experiment.repeats; }
    // An earlier request for probes may have planned episodes that this one does not ask for.
    bool isLeftOver(const QString &runName, const QString &taskId, int repeat) const
    {
        return !tasksOfProbe.isEmpty()
               && (repeat > experiment.repeats || !tasksOfProbe.value(runName).contains(taskId));
    }
};

} // namespace dwb
