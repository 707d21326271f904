#pragma once

#include "core/experiment.h"
#include "store/workspace.h"

namespace dwb {

// Experiments to start from.

// With the models of the latest one, or else the first saved endpoint.
Result<Experiment> proposeExperiment(Database &database, const QString &suite, const QStringList &tasks);
// The gold and empty agents on the starter suite. It needs neither model nor network.
Experiment starterCalibration();
// The starter suite, with one slow model as both agent and user.
Experiment starterDialogues(const Endpoint &endpoint);
// Numbered, if the workspace has one of its name.
Result<Experiment> underFreeName(Database &database, Experiment experiment);
// A stored experiment under a free name. A scaffold that it took from a prompt file is written out again
// from its stored prompts, into the workspace's cache.
Result<Experiment> proposeCopy(const Workspace &workspace, Database &database, Experiment experiment);

} // namespace dwb
