#pragma once

#include "core/imported.h"

namespace dwb {

// The Agent Trajectory Interchange Format. What it has no field for goes under `extra`, as a plain row.
QJsonObject toAtif(const Source &run, const ImportedEpisode &episode);

inline constexpr QLatin1String atifExtension("dialogue_workbench");

} // namespace dwb
