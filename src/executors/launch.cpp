#include "executors/launch.h"

#include "executors/cluster_driver.h"
#include "executors/slurm/slurm.h"

namespace dwb {

void addBuiltInExecutors()
{
    executors() << slurmExecutor();
}

Result<std::unique_ptr<Driver>> prepareDriver(const std::shared_ptr<Workspace> &workspace, const Plan &plan,
                                              const ClusterOptions &options, const Cancellation &cancellation)
{
    const auto reader = DWB_TRY(workspace->reader());
    const bool hasJobs = DWB_TRY(recordFor(*reader, plan)).isSubmitted;
    // Grading and scoring alone are done here, even for an experiment that has run on a cluster.
    if (plan.work.plays && (plan.experiment.cluster || hasJobs))
        return prepareClusterDriver(workspace, plan, options, cancellation);
    if (options.detaches)
        return badInput(Tr::tr("Only work on a cluster can go on by itself."));
    return prepareLocalDriver(workspace, plan, cancellation);
}

} // namespace dwb
