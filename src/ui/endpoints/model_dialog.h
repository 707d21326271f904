#pragma once

#include "core/experiment.h"

class QWidget;

namespace dwb {

// Edits one endpoint of an experiment. It blocks until the user has answered, and gives nothing after Cancel.
std::optional<Endpoint> askForModel(QWidget *parent, const Endpoint &endpoint, const QStringList &takenNames);

} // namespace dwb
