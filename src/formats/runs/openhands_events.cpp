#include "formats/runs/openhands_events.h"

#include "formats/runs/retelling.h"

#include <QSet>

namespace dwb {
namespace {

class HistoryReader
{
public:
    void read(const QJsonValue &event)
    {
        if (event["kind"].isString())
            readSdkEvent(event);
        else if (event["action"].isString())
            readAction(event);
        else if (event["observation"].isString())
            readObservation(event);
    }

    Retelling retelling;
    bool hasFinished = false;

private:
    // The calls of one reply are events of their own.
    void step(const QJsonValue &responseId, const QString &thought)
    {
        const QString id = responseId.toString();
        if (id.isEmpty() || !m_responses.contains(id))
            retelling.think(thought);
        m_responses << id;
    }

    void readSdkEvent(const QJsonValue &event)
    {
        const QString kind = event["kind"].toString();
        const QString callId = event["tool_call_id"].toString();
        const QString text = textOf(event["llm_message"]["content"]);
        if (kind == "SystemPromptEvent") {
            retelling.instruct(event["system_prompt"]["text"].toString());
        } else if (kind == "MessageEvent" && event["source"] == "agent") {
            step(event["llm_response_id"], {});
            if (!text.isEmpty())
                retelling.say(text);
            hasFinished = false;
        } else if (kind == "MessageEvent") {
            retelling.hear(text, event["source"] == "user" ? std::nullopt : std::optional(UserSource::Nudge));
        } else if (kind == "ActionEvent") {
            step(event["llm_response_id"], textOf(event["thought"]));
            QJsonObject action = event["action"].toObject();
            action.remove("kind");
            retelling.call(callId, event["tool_name"].toString(),
                           action.isEmpty() ? event["tool_call"]["arguments"] : action);
            hasFinished = event["tool_name"] == "finish";
        } else if (kind == "ObservationEvent") {
            retelling.observe(callId, textOf(event["observation"]["content"]),
                              event["observation"]["is_error"].toBool());
        } else if (kind == "AgentErrorEvent") {
            retelling.observe(callId, event["error"].toString(), true);
        }
    }

    void readAction(const QJsonValue &event)
    {
        const QString action = event["action"].toString();
        QJsonObject arguments = event["args"].toObject();
        const QString text = textOf(arguments.value("content"));
        if (action == "system") {
            retelling.instruct(text);
        } else if (event["source"] == "user") {
            if (action == "message")
                retelling.hear(text);
        } else if (!QStringList{"null", "recall", "change_agent_state", "condensation"}.contains(action)) {
            const bool asks = action == "message" && arguments.value("wait_for_response").toBool();
            const QString thought = arguments.take("thought").toString();
            step(event["tool_call_metadata"]["model_response"]["id"],
                 action == "message" && !asks ? text : thought);
            hasFinished = action == "finish";
            if (asks)
                retelling.say(text);
            else if (hasFinished)
                retelling.call({}, action,
                               QJsonObject{{"message", arguments.value("final_thought").toString(thought)}});
            else if (action == "run")
                retelling.run(arguments.value("command").toString(),
                              QString::number(event["id"].toInteger()));
            else if (action != "message")
                retelling.call(QString::number(event["id"].toInteger()), action, arguments);
        }
    }

    void readObservation(const QJsonValue &event)
    {
        const QString kind = event["observation"].toString();
        if (!QStringList{"null", "recall", "agent_state_changed"}.contains(kind))
            retelling.observe(QString::number(event["cause"].toInteger(-1)), textOf(event["content"]),
                              kind == "error");
    }

    QSet<QString> m_responses;
};

} // namespace

void readOpenHandsHistory(const QJsonArray &history, ImportedEpisode &episode)
{
    HistoryReader reader;
    for (const auto &entry : history) {
        // The oldest files pair each action with its observation.
        for (const auto &event : entry.isArray() ? entry.toArray() : QJsonArray{QJsonValue(entry)})
            reader.read(event);
    }
    reader.retelling.finish(episode);
    if (reader.hasFinished)
        episode.ending = Ending::Finished;
}

} // namespace dwb
