#pragma once

#include "core/experiment.h"
#include "store/database.h"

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

} // namespace dwb
