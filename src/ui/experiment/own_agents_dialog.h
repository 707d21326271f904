#pragma once

#include "core/agent_program.h"

#include <optional>

class QWidget;

namespace dwb {

// The [command.NAME] and [acp.NAME] tables of an experiment, edited as text. An agent may be given any of the
// `models` as a further one.
std::optional<QMap<QString, AgentProgram>>
askForOwnAgents(QWidget *parent, const QMap<QString, AgentProgram> &programs, const QStringList &models);

} // namespace dwb
