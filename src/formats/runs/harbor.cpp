// ATIF trajectories, alone or in the folder of one of Harbor's trials.

#include "formats/runs/atif.h"
#include "formats/runs/episode_values.h"
#include "formats/runs/plain.h"
#include "formats/runs/reading.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/scaffold_text.h"
#include "formats/runs/sources.h"
#include "formats/runs/transcript_builder.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace dwb {
namespace {

// The name that a trajectory gives may lack the prefix that both files have on disk.
QString continuationOf(const QString &path, const QString &reference)
{
    static const QRegularExpression ending(R"((\.cont-\d+)?\.json\z)");
    const QString folder = parentOf(path) + '/';
    const QString prefixed = QString(path).remove(ending) + ending.match(reference).captured();
    return prefixed != path && QFileInfo(prefixed).isFile() ? prefixed : folder + nameIn(reference);
}

// The trajectory with the steps of its continuations, and the last one's totals.
Result<JsonMap> withContinuations(JsonMap whole, QString path, RunSink &sink)
{
    JsonList steps = whole["steps"].toArray();
    QStringList seen{path};
    for (QString reference = whole["continued_trajectory_ref"].toString(); !reference.isEmpty();) {
        path = continuationOf(path, reference);
        const Json part = seen.contains(path) ? Json() : DWB_TRY(readDocument(path));
        if (!part["steps"].isArray()) {
            sink.warn(Tr::tr("%1 goes on in %2, which is missing.").arg(seen.last(), reference));
            break;
        }
        seen << path;
        for (const auto &step : part["steps"].toArray())
            steps << step;
        whole["final_metrics"] = part["final_metrics"];
        reference = part["continued_trajectory_ref"].toString();
    }
    whole["steps"] = steps;
    return whole;
}

// Our own files say what went to the user.
void addOwnStep(const Json &step, TranscriptBuilder &transcript)
{
    const QString text = textOf(step["message"]);
    const Json spoken = step["extra"]["to_user"];
    const bool closes = step["extra"]["closing"].toBool();
    transcript.think(spoken.toString() == text ? QString() : text);
    bool hasSpoken = false;
    for (const Json &call : step["tool_calls"].toArray()) {
        const QString id = call["tool_call_id"].toString();
        const QString tool = call["function_name"].toString();
        const bool speaks = tool == "message_user" || tool == "finish";
        if (!speaks)
            transcript.start(id, tool, call["arguments"]);
        else if (spoken.isString() && !hasSpoken)
            transcript.call(id, closes ? "finish" : "message_user", JsonMap{{"message", spoken}});
        hasSpoken = hasSpoken || speaks;
    }
    if (spoken.isString() && !hasSpoken)
        transcript.say(spoken.toString(), closes);
}

void addAgentStep(const Json &step, const Json &next, TranscriptBuilder &transcript)
{
    transcript.beginStep();
    transcript.write(textOf(step["message"]));
    for (const Json &call : step["tool_calls"].toArray())
        transcript.call(call["tool_call_id"].toString(), call["function_name"].toString(), call["arguments"]);
    // A step without calls after which the agent goes on by itself is a reply that could not be parsed.
    if (step["observation"].isObject() || next["source"] == "agent")
        transcript.keepWordsAsThought();
}

ImportedEpisode episodeOfTrajectory(const Json &trajectory, Source &source)
{
    const bool isOurs = trajectory["extra"][atifExtension].isObject();
    const JsonList steps = trajectory["steps"].toArray();
    source.agent = trajectory["agent"]["name"].toString();
    source.model = trajectory["agent"]["model_name"].toString();
    TranscriptBuilder transcript;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const Json &step = steps[index];
        const QString text = textOf(step["message"]);
        if (step["is_copied_context"].toBool() || step["extra"]["placeholder"].toBool())
            continue;
        if (step["source"] == "agent" && isOurs)
            addOwnStep(step, transcript);
        else if (step["source"] == "agent")
            addAgentStep(step, steps.value(index + 1), transcript);
        else if (step["source"] == "system" && (isOurs || !transcript.hasTask()))
            transcript.instruct(text);
        else if (step["source"] == "user" && isOurs)
            transcript.hear(text, fromName<UserSource>(step["extra"]["source"].toString()));
        else if (step["source"] != "user")
            transcript.observe({}, text);
        else if (isFeedback(text) || steps.value(index - 1)["source"] == "agent")
            transcript.hear(text);
        else // A system prompt may be labelled as the user's, and the task after it is no reply.
            transcript.hear(text, UserSource::Task);
        for (const Json &result : step["observation"]["results"].toArray())
            transcript.observe(result["source_call_id"].toString(), textOf(result["content"]));
        if (source.model.isEmpty())
            source.model = step["model_name"].toString();
    }
    ImportedEpisode episode{.costUsd = costOf(trajectory["final_metrics"]["total_cost_usd"])};
    transcript.finish(episode);
    return episode;
}

Result<void> readTrajectory(const Reading &reading, const Json &file)
{
    const Json trajectory = DWB_TRY(withContinuations(file.toObject(), reading.path, reading.sink));
    const QString taskId =
        stemOf(reading.path) == "trajectory" ? nameIn(parentOf(reading.path)) : stemOf(reading.path);
    Source source = folderSource(SourceKind::Trajectory, "atif", reading.path, taskId);
    ImportedEpisode episode = episodeOfTrajectory(trajectory, source);
    episode.taskId = taskId;
    if (const Json row = trajectory["extra"][atifExtension]; row.isObject()) {
        NumberReader numbers({});
        const QList<Event> events = episode.events;
        episode = DWB_TRY(fromPlainRow(row.toObject(), numbers, source));
        episode.events = events;
    }
    return reading.sink.add(source, episode);
}

// Harbor repeats in the trial's result what the verifier wrote into its folder.
JsonMap rewardsOf(const QString &folder, const Json &result)
{
    const auto inFile = [&](const char *name) {
        return readDocument(folder + "/verifier/" + name).value_or(Json());
    };
    for (const Json &rewards : {result["verifier_result"]["rewards"], result["verifier_result"]["scores"],
                                inFile("reward.txt"), inFile("reward.json")}) {
        if (rewards.isDouble() || rewards.isBool())
            return {{"reward", rewards}};
        if (!rewards.toObject().isEmpty())
            return rewards.toObject();
    }
    return {};
}

// A crash may have cut one file short, and the others still tell something.
Json readOrWarn(const QString &path, RunSink &sink)
{
    const Result<Json> document = readDocument(path);
    if (!document)
        sink.warn(Tr::tr("Left out: %1").arg(document.error().message));
    return document.value_or(Json());
}

Result<void> readTrial(const QString &folder, RunSink &sink)
{
    const Json result = readOrWarn(folder + "/result.json", sink);
    const Json config =
        result["config"].isObject() ? result["config"] : readOrWarn(folder + "/config.json", sink);
    const QString path = folder + "/agent/trajectory.json";
    Source source = folderSource(SourceKind::Trajectory, "harbor", folder);
    ImportedEpisode episode = episodeOfTrajectory(
        DWB_TRY(withContinuations(readOrWarn(path, sink).toObject(), path, sink)), source);
    // Trials without a trajectory must land in the same run as the others.
    source.agent = config["agent"]["name"].toString(result["agent_info"]["name"].toString(source.agent));
    source.model = config["agent"]["model_name"].toString(source.model);
    episode.taskId = result["task_name"].toString(nameIn(config["task"]["path"].toString()));
    episode.trial = nameIn(folder);
    offerScores(episode, rewardsOf(folder, result));
    if (!episode.costUsd)
        episode.costUsd = costOf(result["agent_result"]["cost_usd"]);
    if (const Json exception = result["exception_info"]; exception.isObject())
        setEnding(episode, exception["exception_type"].toString(), exception["exception_message"].toString());
    return at(folder, sink.add(source, episode));
}

bool isTrialFolder(const QString &folder)
{
    return std::ranges::any_of(std::array{"/config.json", "/result.json"}, [&](const char *name) {
        return readDocument(folder + name).value_or(Json()).toObject().contains("trial_name");
    });
}

} // namespace

constexpr RunFormat atifFormat{
    [](const JsonMap &file) { return file["schema_version"].toString().startsWith("ATIF-v"); },
    readEach<readTrajectory>};

constexpr FolderFormat harborTrialFormat{isTrialFolder, readTrial};

} // namespace dwb
