#pragma once

#include "core/experiment.h"
#include "formats/experiment/toml_section.h"

namespace dwb {

// The keys `stop` and `contrasts` of an experiment file, and its table [gate].

void readStopping(TomlSection &root, Experiment &experiment);

// Nothing, for an experiment that runs to its end.
QString stoppingLines(const Experiment &experiment);
QString gateToToml(const Gate &gate);

} // namespace dwb
