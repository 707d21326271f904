#pragma once

#include "core/slurm_settings.h"

#include <QJsonObject>

namespace dwb {

class TomlSection;

// The key `executor` and the table [slurm] of an experiment file.
std::optional<SlurmSettings> readExecutor(TomlSection &root);
QJsonObject toJson(const SlurmSettings &settings);

} // namespace dwb
