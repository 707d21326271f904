// SWE-agent and mini-swe-agent. Neither can talk to its user.

#include "formats/runs/episode_values.h"
#include "formats/runs/messages.h"
#include "formats/runs/reading.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/sources.h"

namespace dwb {
namespace {

ImportedEpisode episodeOfInfo(const Json &info, const QString &taskId, const QString &path)
{
    ImportedEpisode episode{.taskId = taskId,
                            .trial = stemOf(path),
                            .steps = countOf(info["model_stats"]["api_calls"]),
                            .costUsd = costOf(info["model_stats"]["instance_cost"])};
    const QString status = info["exit_status"].toString();
    setEnding(episode, status, info["exception_str"].toString());
    // An episode that has not ended has not submitted an empty patch.
    const QString submission = info["submission"].toString();
    if (!status.isEmpty() || !submission.isEmpty())
        episode.patch = patchIn(submission);
    offerFields(episode, {{"info", JsonMap{{"resolved", info["resolved"]}, {"reward", info["reward"]}}}});
    return episode;
}

Result<void> readMini(const Reading &reading, const Json &file)
{
    const Json config = file["info"]["config"];
    ImportedEpisode episode =
        episodeOfInfo(file["info"], file["instance_id"].toString(stemOf(reading.path)), reading.path);
    if (file["info"]["exit_status"] == "LimitsExceeded") {
        const int mostSteps = config["agent"]["step_limit"].toInt();
        const double mostUsd = config["agent"]["cost_limit"].toDouble();
        if (mostSteps > 0 && episode.steps >= mostSteps)
            setEnding(episode, "MaxIterations");
        else if (mostUsd > 0 && episode.costUsd >= mostUsd)
            setEnding(episode, "exit_cost");
    }

    TranscriptBuilder transcript;
    DWB_TRY(readMessages(file["messages"].toArray(), Dialect::Autonomous, transcript));
    transcript.finish(episode);

    Source source = folderSource(SourceKind::Trajectory, "mini-swe-agent", reading.path, episode.taskId);
    // Other agents borrow the format, and give names where mini-swe-agent gives settings.
    source.model = config["model"].toString(config["model"]["model_name"].toString());
    source.agent = config["agent"].toString(file["info"]["mini_version"].isString() ? "mini-swe-agent" : "");
    return reading.sink.add(source, episode);
}

Result<void> readSweAgent(const Reading &reading, const Json &file)
{
    ImportedEpisode episode = episodeOfInfo(file["info"], stemOf(reading.path), reading.path);
    TranscriptBuilder transcript;
    for (const Json &message : file["history"].toArray()) {
        if (transcript.hasTask() || message["is_demo"].toBool())
            continue;
        if (message["role"] == "system")
            transcript.instruct(textOf(message["content"]));
        else if (message["role"] == "user")
            transcript.hear(textOf(message["content"]));
    }
    for (const Json &step : file["trajectory"].toArray()) {
        const QString command = step["action"].toString().trimmed();
        // A forced ending adds a step without a call.
        if (command.isEmpty() && step["response"].toString().startsWith("Exit due to"))
            continue;
        transcript.think(step["thought"].toString());
        if (!command.isEmpty())
            transcript.run(command);
        if (const QString output = step["observation"].toString(); !output.isEmpty())
            transcript.observe({}, output);
    }
    transcript.finish(episode);

    Json config = file["replay_config"];
    if (config.isString())
        config = Json::parse(config.toString().toUtf8()).value_or(Json());
    Source source = folderSource(SourceKind::Trajectory, "swe-agent", reading.path, episode.taskId);
    source.model = config["agent"]["model"]["name"].toString();
    source.agent = "SWE-agent";
    return reading.sink.add(source, episode);
}

} // namespace

constexpr RunFormat miniSweAgentFormat{[](const JsonMap &file) {
                                           return file["trajectory_format"].toString().startsWith(
                                                      "mini-swe-agent")
                                                  || (file["info"].isObject() && file["messages"].isArray());
                                       },
                                       readEach<readMini>};

constexpr RunFormat sweAgentFormat{
    [](const JsonMap &file) { return file["trajectory"].isArray() && file["info"].isObject(); },
    readEach<readSweAgent>};

} // namespace dwb
