#include "executors/submitting.h"

#include "base/files.h"
#include "base/json.h"
#include "endpoints/api_keys.h"
#include "executors/cluster_link.h"
#include "executors/shard_files.h"
#include "executors/shared_fingerprints.h"
#include "executors/shares.h"
#include "executors/staging.h"
#include "runner/control.h"
#include "runner/planner.h"
#include "store/episodes.h"

namespace dwb {
namespace {

Result<QJsonObject> keysOf(const Plan &plan, const Cancellation &cancellation)
{
    QJsonObject keys;
    for (const Endpoint &endpoint : keyDestinations(plan)) {
        if (!endpoint.apiKeyEnv.isEmpty())
            keys[endpoint.apiKeyEnv] = DWB_TRY(unlock(endpoint, cancellation)).key;
    }
    return keys;
}

} // namespace

QList<Endpoint> keyDestinations(const Plan &plan)
{
    QList<Endpoint> endpoints = endpointsInUse(plan);
    const QString host = plan.experiment.cluster.value_or(ClusterSettings()).host();
    if (host.isEmpty() || !plan.work.plays)
        return endpoints;
    for (Endpoint endpoint : endpointsInUse(plan)) {
        endpoint.baseUrl = QUrl("ssh://" + host.section('@', -1));
        endpoints << endpoint;
    }
    return endpoints;
}

Result<void> checkSubmittable(const Plan &plan, const Cancellation &cancellation)
{
    DWB_TRY(keysOf(plan, cancellation));
    DWB_TRY(probeCluster(plan.experiment.cluster.value_or(ClusterSettings()), cancellation));
    return {};
}

Result<Submission> submitJobs(Workspace &workspace, Database &database, const Plan &plan,
                              const ExperimentRecord &record, const QSet<qint64> &episodeIds,
                              const Cancellation &cancellation)
{
    const ClusterSettings cluster = plan.experiment.cluster.value_or(ClusterSettings());
    const Executor executor = findExecutor(cluster.executor).value_or(Executor());
    std::optional<double> leftUsd = DWB_TRY(loadDefinition(database, record.id)).limits.totalUsd;
    if (leftUsd)
        leftUsd = std::max(0.0, *leftUsd - DWB_TRY(knownSpend(database, record.id)));
    const QList<Run> runs = DWB_TRY(listRuns(database, record.id));
    const QList<Episode> episodes = DWB_TRY(listEpisodes(database, record.id));
    const Division division = divideAmongShards(plan, runs, episodes, episodeIds, leftUsd);
    const auto newAgents = QJsonArray::fromStringList(agentsToFingerprint(plan.experiment, runs, episodes));
    const QString name = "dwb-" + newKey().left(16);
    Submission submission{.name = name,
                          .host = cluster.host(),
                          .folder = cluster.text("folder") + '/' + name,
                          .pollSeconds = cluster.number("poll_seconds"),
                          .executor = executor.name};

    const QJsonObject keys = DWB_TRY(keysOf(plan, cancellation));
    ClusterFiles files{{"job.sh", resourceText("cluster/job.sh").toUtf8()},
                       {"scheduler.sh", executor.script.toUtf8()},
                       {"keys", compactJson(keys)}};
    for (const Share &share : division.shares) {
        const QString stem = QString::number(share.shard);
        files[stem + ".seed"] = DWB_TRY(packShardFile(workspace, database, record.id, share.episodeIds));
        files[stem + ".home"] = share.home.toUtf8();
        files[stem + ".order"] = compactJson({{"episodes", QJsonArray::fromStringList(share.work)},
                                              {"width", division.width},
                                              {"allowance_usd", orNull(share.allowanceUsd)},
                                              {"poll_seconds", submission.pollSeconds},
                                              {"agents_to_fingerprint", newAgents},
                                              {"prepared", cluster.text("prepared")}});
        submission.mergedResults[share.shard] = 0;
    }
    const QString program = DWB_TRY(stageProgram(cluster, cancellation));
    const QStringList arguments =
        QStringList{"submit", submission.folder, keys.keys().join(' ')}
        + executor.submitOptions(cluster, submission.mergedResults.keys(), division.width)
        + QStringList{"job.sh", program, cluster.text("scratch")};

    DWB_TRY(
        workspace.write([&](Database &writer) { return storeSubmission(writer, record.id, submission); }));
    const Result<ClusterFiles> submitted =
        askCluster(executor.name, submission.host, arguments, files, cancellation);
    // Without an answer, the jobs may be there all the same. Even the scheduler's own command may give up on
    // one too soon.
    if (!submitted && submitted.error().kind == ErrorKind::Failed) {
        std::ignore = askCluster(executor.name, submission.host, {"stop", submission.folder, "cancel"}, {},
                                 cancellation);
        DWB_TRY(closeSubmission(workspace, record.id, submission, cancellation));
    }
    DWB_TRY(submitted);
    submission.hasFolder = true;
    DWB_TRY(
        workspace.write([&](Database &writer) { return storeSubmission(writer, record.id, submission); }));
    return submission;
}

Result<void> closeSubmission(Workspace &workspace, qint64 experimentId, Submission submission,
                             const Cancellation &cancellation)
{
    submission.hasFolder = false;
    DWB_TRY(workspace.write(
        [&](Database &database) { return storeSubmission(database, experimentId, submission); }));
    DWB_TRY(askCluster(submission.executor, submission.host, {"close", submission.folder}, {}, cancellation));
    return workspace.write([&](Database &database) { return storeSubmission(database, experimentId, {}); });
}

Result<void> forgetSubmission(Workspace &workspace, const QString &experimentName)
{
    return workspace.write([&](Database &database) -> Result<void> {
        const ExperimentRecord record = DWB_TRY(loadExperiment(database, experimentName));
        if (isRunning(workspace, record))
            return badInput(Tr::tr("The experiment \"%1\" is running here. Pause it first."), record.name);
        if (!record.isSubmitted)
            return badInput(Tr::tr("The experiment \"%1\" has no jobs on a cluster."), record.name);
        DWB_TRY(setStopReason(database, record.id, {StopReason::Kind::JobsForgotten}));
        return storeSubmission(database, record.id, {});
    });
}

} // namespace dwb
