#pragma once

#include "core/experiment.h"
#include "core/task.h"

namespace dwb {

// A design to start from. It leaves the name, the models, the budget and the place to run as they are.
struct ExperimentTemplate
{
    QString key;
    QString title;
    QString purpose;
    // The suites are the workspace's. `chosenTasks` is how many tasks the experiment draws its sample from.
    Experiment (*apply)(Experiment experiment, const QList<Suite> &suites, int chosenTasks);
};

QList<ExperimentTemplate> experimentTemplates();

} // namespace dwb
