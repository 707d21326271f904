#include "store/submissions.h"

#include "base/json.h"
#include "store/episodes.h"
#include "store/verdicts.h"

namespace dwb {

Result<std::optional<Submission>> loadSubmission(Database &database, qint64 experimentId)
{
    const QJsonObject stored = storedObject(DWB_TRY(
        database.value<QByteArray>("SELECT submission FROM experiments WHERE id = ?", {experimentId})));
    if (stored.isEmpty())
        return std::nullopt;
    Submission submission{stored["name"].toString(), stored["host"].toString(), stored["folder"].toString(),
                          std::max(1, stored["poll_seconds"].toInt()), stored["has_folder"].toBool()};
    const QJsonObject merged = stored["merged"].toObject();
    for (const QString &shard : merged.keys())
        submission.mergedResults[shard.toInt()] = merged[shard].toInt();
    submission.executor = stored["executor"].toString(submission.executor);
    return submission;
}

Result<void> storeSubmission(Database &database, qint64 experimentId,
                             const std::optional<Submission> &submission)
{
    QString text;
    if (submission) {
        QJsonObject merged;
        for (const auto &[shard, count] : submission->mergedResults.asKeyValueRange())
            merged[QString::number(shard)] = count;
        text = jsonText({{"name", submission->name},
                         {"host", submission->host},
                         {"folder", submission->folder},
                         {"poll_seconds", submission->pollSeconds},
                         {"has_folder", submission->hasFolder},
                         {"merged", merged},
                         {"executor", submission->executor}});
    }
    return database.execute("UPDATE experiments SET submission = ? WHERE id = ?", {text, experimentId});
}

Result<qint64> adoptShardState(Database &database, qint64 runId, const Episode &theirs)
{
    const qint64 id =
        DWB_TRY(database.value<qint64>("UPDATE episodes SET seconds = nullif(max(coalesce(seconds, 0), ?), "
                                       "0) WHERE run_id = ? AND instance_id = ? AND repeat = ? RETURNING id",
                                       {theirs.seconds.value_or(0), runId, theirs.taskId, theirs.repeat}));
    if (theirs.needsOnlyGrading() && !theirs.resolved && !DWB_TRY(loadEpisode(database, id)).resolved)
        DWB_TRY(setGradingState(database, id, theirs.state, theirs.problem));
    return id;
}

Result<void> storeProvenance(Database &database, qint64 runId, const QJsonObject &provenance)
{
    return database.execute("UPDATE runs SET provenance = ? WHERE id = ?", {jsonText(provenance), runId});
}

} // namespace dwb
