#include "executors/launch.h"

#include "executors/cluster_driver.h"
#include "executors/cluster_link.h"
#include "executors/slurm/slurm.h"
#include "executors/staging.h"

namespace dwb {

void addBuiltInExecutors()
{
    executors() << slurmExecutor();
}

Finding checkCluster(const ClusterSettings &cluster, const Cancellation &cancellation)
{
    const Result<ClusterPrograms> found = probeCluster(cluster, cancellation);
    if (!found)
        return {"cluster", Finding::Level::Failed, found.error().message};
    // This only warns, since a scheduler may refuse a trial that it would queue as a job.
    const QStringList options =
        findExecutor(cluster.executor).value_or(Executor()).submitOptions(cluster, {0}, 1);
    const QStringList trial = QStringList{"try", cluster.text("prepared")} + options;
    if (const auto tried = askCluster(cluster.executor, cluster.host(), trial, {}, cancellation); !tried)
        return {"cluster", Finding::Level::Warning, tried.error().message};
    if (found->dwb.isEmpty())
        return {
            "cluster", Finding::Level::Ok,
            withArgs(
                Tr::tr("Found %1. The first submission sends dwb to %2. The nodes' sandbox, and their way "
                       "to the endpoints, are tried only by the jobs."),
                found->schedulerVersion, found->stagingFolder)};
    return {"cluster", Finding::Level::Ok,
            withArgs(Tr::tr("Found %1 and %2. The nodes' sandbox, and their way to the endpoints, are tried "
                            "only by the jobs."),
                     found->schedulerVersion, found->dwb)};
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
