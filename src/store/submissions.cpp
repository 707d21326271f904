#include "store/submissions.h"

#include "base/json_fields.h"
#include "store/episodes.h"
#include "store/verdicts.h"

namespace dwb {

template <>
constexpr auto jsonFields<Submission> = [](auto &submission, auto field) {
    field("name", submission.name);
    field("host", submission.host);
    field("folder", submission.folder);
    field("poll_seconds", submission.pollSeconds);
    field("has_folder", submission.hasFolder);
    field("merged", submission.mergedResults);
    field("executor", submission.executor);
};

Result<std::optional<Submission>> loadSubmission(Database &database, qint64 experimentId)
{
    const QJsonObject stored = storedObject(DWB_TRY(
        database.value<QByteArray>("SELECT submission FROM experiments WHERE id = ?", {experimentId})));
    if (stored.isEmpty())
        return std::nullopt;
    auto submission = fromJson<Submission>(stored);
    submission.pollSeconds = std::max(1, submission.pollSeconds);
    return submission;
}

Result<void> storeSubmission(Database &database, qint64 experimentId,
                             const std::optional<Submission> &submission)
{
    const QString text = submission ? jsonText(toJson(*submission)) : QString();
    return database.execute("UPDATE experiments SET submission = ? WHERE id = ?", {text, experimentId});
}

Result<qint64> adoptShardState(Database &database, qint64 runId, const Episode &theirs)
{
    const char *keepLongerTime = R"(
        UPDATE episodes SET seconds = nullif(max(coalesce(seconds, 0), ?), 0)
        WHERE run_id = ? AND instance_id = ? AND repeat = ? RETURNING id)";
    const qint64 id = DWB_TRY(database.value<qint64>(
        keepLongerTime, {theirs.seconds.value_or(0), runId, theirs.taskId, theirs.repeat}));
    if (theirs.needsOnlyGrading() && !theirs.resolved && !DWB_TRY(loadEpisode(database, id)).resolved)
        DWB_TRY(setGradingState(database, id, theirs.state, theirs.problem));
    return id;
}

Result<void> storeProvenance(Database &database, qint64 runId, const QJsonObject &provenance)
{
    return database.execute("UPDATE runs SET provenance = ? WHERE id = ?", {jsonText(provenance), runId});
}

} // namespace dwb
