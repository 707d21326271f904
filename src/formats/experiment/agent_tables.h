#pragma once

#include "base/result.h"
#include "core/agent_program.h"

#include <QJsonObject>

namespace dwb {

class TomlSection;

// The tables [acp.NAME] and [command.NAME] of an experiment file, which bring somebody's own agents.

// Relative folders count from `fileFolder`, and are refused if that is empty.
QMap<QString, AgentProgram> readAgentPrograms(TomlSection &root, const QString &fileFolder = {});
QJsonObject toJson(const AgentProgram &program);
QString agentProgramsToToml(const QMap<QString, AgentProgram> &programs);
// A text that has only those tables.
Result<QMap<QString, AgentProgram>> parseAgentPrograms(const QString &toml);

} // namespace dwb
