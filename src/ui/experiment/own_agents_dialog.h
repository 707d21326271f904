#pragma once

#include "core/acp_program.h"

#include <optional>

class QWidget;

namespace dwb {

// Blocks until the user has answered, and gives nothing after Cancel.
std::optional<QMap<QString, AcpProgram>> askForOwnAgents(QWidget *parent,
                                                         const QMap<QString, AcpProgram> &programs);

} // namespace dwb
