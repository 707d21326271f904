#pragma once

#include "core/executor.h"

namespace dwb {

// Runs the shards as one job array, with the commands of resources/cluster/slurm.sh.
Executor slurmExecutor();

} // namespace dwb
