#pragma once

#include "base/result.h"
#include "core/experiment.h"

namespace dwb {

class TomlSection;

// The parts of an experiment file that vary the user or fork an episode.

// Also reads model and self_revision, each of which may be a list.
void readUserSettings(TomlSection &user, Experiment &experiment);
QJsonObject toJson(const UserSettings &settings);

std::optional<Fork> readFork(TomlSection section);
QJsonObject toJson(const Fork &fork);

} // namespace dwb
