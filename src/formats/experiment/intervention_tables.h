#pragma once

#include "base/result.h"
#include "core/experiment.h"

namespace dwb {

class TomlSection;

// The parts of an experiment file that vary the user, fork an episode, or bring an agent.

// Also reads self_revision, which may be a list.
void readUserSettings(TomlSection &user, Experiment &experiment);
QJsonObject toJson(const UserSettings &settings);

std::optional<Fork> readFork(TomlSection section);
QJsonObject toJson(const Fork &fork);

QMap<QString, AcpProgram> readAcpPrograms(TomlSection section);
QJsonObject toJson(const AcpProgram &program);
QString acpProgramsToToml(const QMap<QString, AcpProgram> &programs);
// A text that has only [acp.NAME] tables.
Result<QMap<QString, AcpProgram>> parseAcpPrograms(const QString &toml);

} // namespace dwb
