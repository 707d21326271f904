#pragma once

#include "core/executor.h"

namespace dwb {

class TomlSection;

// The key `executor` of an experiment file, and the table that is named as the executor is.
std::optional<ClusterSettings> readExecutor(TomlSection &root);
QString executorToToml(const ClusterSettings &cluster);

} // namespace dwb
