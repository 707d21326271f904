#include "formats/runs/episode_values.h"
#include "formats/runs/transcript_builder.h"

#include <QSet>

namespace dwb {
namespace {

class HistoryReader
{
public:
    void read(const Json &event)
    {
        if (event["kind"].isString())
            readSdkEvent(event);
        else if (event["action"].isString())
            readAction(event);
        else if (event["observation"].isString())
            readObservation(event);
    }

    TranscriptBuilder transcript;
    bool hasFinished = false;

private:
    // The calls of one reply are events of their own.
    void step(const Json &responseId, const QString &thought)
    {
        const QString id = responseId.toString();
        if (id.isEmpty() || !m_responses.contains(id))
            transcript.think(thought);
        m_responses << id;
    }

    void readSdkEvent(const Json &event)
    {
        const QString kind = event["kind"].toString();
        const QString callId = event["tool_call_id"].toString();
        const QString text = textOf(event["llm_message"]["content"]);
        if (kind == "SystemPromptEvent") {
            transcript.instruct(event["system_prompt"]["text"].toString());
        } else if (kind == "MessageEvent" && event["source"] == "agent") {
            step(event["llm_response_id"], {});
            if (!text.isEmpty())
                transcript.say(text);
            hasFinished = false;
        } else if (kind == "MessageEvent") {
            transcript.hear(text,
                            event["source"] == "user" ? std::nullopt : std::optional(UserSource::Nudge));
        } else if (kind == "ActionEvent") {
            step(event["llm_response_id"], textOf(event["thought"]));
            JsonMap action = event["action"].toObject();
            action.remove("kind");
            transcript.call(callId, event["tool_name"].toString(),
                            action.isEmpty() ? event["tool_call"]["arguments"] : Json(action));
            hasFinished = event["tool_name"] == "finish";
        } else if (kind == "ObservationEvent") {
            transcript.observe(callId, textOf(event["observation"]["content"]),
                               event["observation"]["is_error"].toBool());
        } else if (kind == "AgentErrorEvent") {
            transcript.observe(callId, event["error"].toString(), true);
        }
    }

    void readAction(const Json &event)
    {
        const QString action = event["action"].toString();
        JsonMap arguments = event["args"].toObject();
        const QString text = textOf(arguments.value("content"));
        if (action == "system") {
            transcript.instruct(text);
        } else if (event["source"] == "user") {
            if (action == "message")
                transcript.hear(text);
        } else if (!QStringList{"null", "recall", "change_agent_state", "condensation"}.contains(action)) {
            const bool asks = action == "message" && arguments.value("wait_for_response").toBool();
            const QString thought = arguments.take("thought").toString();
            step(event["tool_call_metadata"]["model_response"]["id"],
                 action == "message" && !asks ? text : thought);
            hasFinished = action == "finish";
            if (asks)
                transcript.say(text);
            else if (hasFinished)
                transcript.call({}, action,
                                JsonMap{{"message", arguments.value("final_thought").toString(thought)}});
            else if (action == "run")
                transcript.run(arguments.value("command").toString(),
                               QString::number(event["id"].toInteger()));
            else if (action != "message")
                transcript.call(QString::number(event["id"].toInteger()), action, arguments);
        }
    }

    void readObservation(const Json &event)
    {
        const QString kind = event["observation"].toString();
        if (!QStringList{"null", "recall", "agent_state_changed"}.contains(kind))
            transcript.observe(QString::number(event["cause"].toInteger(-1)), textOf(event["content"]),
                               kind == "error");
    }

    QSet<QString> m_responses;
};

} // namespace

void readOpenHandsHistory(const JsonList &history, ImportedEpisode &episode)
{
    HistoryReader reader;
    for (const auto &entry : history) {
        // The oldest files pair each action with its observation.
        for (const auto &event : entry.isArray() ? entry.toArray() : JsonList{entry})
            reader.read(event);
    }
    reader.transcript.finish(episode);
    if (reader.hasFinished)
        episode.ending = Ending::Finished;
}

} // namespace dwb
