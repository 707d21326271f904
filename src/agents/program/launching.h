#pragma once

#include "core/agent_program.h"
#include "sandbox/sandbox.h"

namespace dwb {

// How somebody's own agent is started in a sandbox, with the relay as its only network.

using Placeholders = QHash<QString, QString>;

// `socketFolder` is where the relay listens, at relaySocketIn().
QList<Mount> programMounts(const AgentProgram &program, const QString &socketFolder);
QString relaySocketIn(const QString &socketFolder);
// The relay's address as the sandbox sees it.
QString relayOrigin();
Placeholders relayPlaceholders(const QString &modelId);
Command programCommand(const AgentProgram &program, const Placeholders &values, const Sandbox &sandbox);

} // namespace dwb
