// OpenHands' output.jsonl, and the SDK's folder for one conversation.

#include "formats/input/fields.h"
#include "formats/runs/episode_values.h"
#include "formats/runs/reading.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/sources.h"
#include "formats/runs/transcript_builder.h"

#include <QDir>
#include <QRegularExpression>

namespace dwb {
namespace {

std::optional<int> callsIn(const Json &metrics)
{
    const qsizetype calls =
        std::max(metrics["response_latencies"].toArray().size(), metrics["costs"].toArray().size());
    return calls > 0 ? std::optional(static_cast<int>(calls)) : std::nullopt;
}

Result<ImportedEpisode> episodeOf(const Json &row)
{
    ImportedEpisode episode{.steps = callsIn(row["metrics"]),
                            .costUsd = costOf(row["metrics"]["accumulated_cost"])};
    episode.taskId =
        DWB_TRY(labelIn(row.toObject(), row["instance_id"].isUndefined() ? "id" : "instance_id"));
    readOpenHandsHistory(row["history"].toArray(), episode);
    if (const QString error = row["error"].toString(); !error.isEmpty()) {
        setEnding(episode, error);
        if (episode.events.isEmpty()) {
            episode.ending = Ending::InfrastructureError;
            episode.isError = true;
        }
    }
    for (const Json &patch : {row["git_patch"], row["test_result"]["git_patch"]}) {
        if (patch.isString())
            episode.patch = patchIn(patch.toString());
    }
    const Json report = row["report"].isObject() ? row["report"] : row["test_result"]["report"];
    if (report["error_eval"].toBool()) {
        episode.problem = "The harness reported an error instead of a verdict.";
        episode.isError = true;
    } else {
        // The rest of a row holds the task and the settings, which are no results.
        JsonMap tests = row["test_result"].toObject();
        tests.remove("report");
        offerFields(episode, {{"report", report}, {"resolved", row["resolved"]}, {"test_result", tests}});
    }
    return episode;
}

Result<Source> sourceOfOutput(const Reading &reading)
{
    // A run that was interrupted has only the files of its attempts, which stand in for its output.
    static const QRegularExpression attempt(R"(\.critic_attempt_\d+(?=\.jsonl\z))");
    const QString path = reading.root.isEmpty() ? reading.path : QString(reading.path).remove(attempt);
    const bool hasHistory = DWB_TRY(reading.records.first()).toObject().contains("history");
    Source source = fileSource(hasHistory ? SourceKind::Trajectory : SourceKind::Report, "openhands", path);
    source.agent = "OpenHands";
    return source;
}

Result<void> readOutput(const Reading &reading)
{
    Source source = DWB_TRY(sourceOfOutput(reading));
    // Rows of episodes that never started may lack the model, and must not become a run of their own.
    QList<ImportedEpisode> failures;
    DWB_TRY(reading.records.forEach([&](const Record &record) -> Result<void> {
        const Json metadata = record.value["metadata"];
        const ImportedEpisode episode = DWB_TRY(episodeOf(record.value));
        source.model =
            metadata["llm_config"]["model"].toString(metadata["llm"]["model"].toString(source.model));
        if (episode.taskId.isEmpty() || !episode.events.isEmpty() || !episode.isError || episode.patch
            || !episode.results.isEmpty() || source.kind == SourceKind::Report)
            return reading.sink.add(source, episode);
        failures << episode;
        return {};
    }));
    source.kind = SourceKind::Failures;
    for (const ImportedEpisode &episode : std::as_const(failures))
        DWB_TRY(reading.sink.add(source, episode));
    return {};
}

// The grader's file has rows of the same form, without their histories.
bool isOutputRow(const JsonMap &row)
{
    return (row.contains("history") || row["test_result"]["report"].isObject())
           && (row.contains("instance_id") || row.contains("id"));
}

QStringList eventFilesIn(const QString &folder)
{
    QStringList names = QDir(folder + "/events").entryList({"event-*.json"}, QDir::Files, QDir::Name);
    std::ranges::stable_sort(names, {},
                             [](const QString &name) { return name.section('-', 1, 1).toLongLong(); });
    return names;
}

Result<void> readConversation(const QString &folder, RunSink &sink)
{
    const QStringList names = eventFilesIn(folder);
    JsonList history;
    for (const QString &name : names) {
        const Result<Json> event = readDocument(folder + "/events/" + name);
        if (!event && name == names.last())
            sink.warn(Tr::tr("The last event was left out. %1").arg(event.error().message));
        else
            history << DWB_TRY(event);
    }
    const Json state = DWB_TRY(readDocument(folder + "/base_state.json"));
    double cost = 0;
    for (const auto &metrics : state["stats"]["usage_to_metrics"].toObject())
        cost += metrics["accumulated_cost"].toDouble();

    ImportedEpisode episode{.taskId = nameIn(folder), .costUsd = costOf(QJsonValue(cost))};
    readOpenHandsHistory(history, episode);
    Source source = folderSource(SourceKind::Trajectory, "openhands-conversation", folder);
    source.agent = "OpenHands";
    source.model = state["agent"]["llm"]["model"].toString();
    return at(folder, sink.add(source, episode));
}

} // namespace

constexpr RunFormat openHandsFormat{isOutputRow, readOutput};

constexpr FolderFormat conversationFormat{
    [](const QString &folder) { return !eventFilesIn(folder).isEmpty(); }, readConversation};

} // namespace dwb
