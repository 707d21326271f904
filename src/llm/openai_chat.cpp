#include "llm/wires.h"

#include "base/json.h"
#include "llm/event_stream.h"
#include "llm/joined_object.h"
#include "llm/wire_parts.h"

#include <list>

namespace dwb {
namespace {

// A model's own turn goes back as it came, but for what servers reject in a history.
QJsonObject replayed(const Message &message)
{
    QJsonObject turn = message.raw;
    QJsonArray calls;
    for (const auto &item : turn.take("tool_calls").toArray()) {
        QJsonObject call = item.toObject();
        QJsonObject function = call["function"].toObject();
        function["arguments"] = replayableArguments(function.value("arguments").toString());
        call["function"] = function;
        calls << call;
    }
    turn["role"] = "assistant";
    if (!calls.isEmpty())
        turn["tool_calls"] = calls;
    else if (message.text.trimmed().isEmpty())
        turn["content"] = "(no reply)"; // Mistral and others refuse an empty turn.
    else if (!turn.value("content").isArray())
        turn["content"] = message.text;
    return turn;
}

QJsonObject encodeMessage(const Message &message)
{
    if (message.role == Message::Role::Assistant)
        return replayed(message);
    if (message.role == Message::Role::Tool)
        return {{"role", "tool"}, {"tool_call_id", message.answeredCallId}, {"content", message.text}};
    return {{"role", roleName(message.role)}, {"content", message.text}};
}

void askForSchema(QJsonObject &body, const QJsonValue &schema)
{
    const QJsonObject named{{"name", "answer"}, {"strict", true}, {"schema", schema}};
    if (!body.contains("response_format"))
        body["response_format"] = QJsonObject{{"type", "json_schema"}, {"json_schema", named}};
}

QJsonObject encode(const Endpoint &endpoint, const ChatRequest &request)
{
    QJsonArray messages;
    for (const Message &message : request.messages)
        messages << encodeMessage(message);
    QJsonObject body = basicBody(endpoint, functionTools(request.tools));
    body["messages"] = messages;
    if (endpoint.stream)
        body["stream_options"] = QJsonObject{{"include_usage", true}};
    if (endpoint.temperature)
        body["temperature"] = *endpoint.temperature;
    if (endpoint.maxOutputTokens)
        body[endpoint.maxTokensField] = *endpoint.maxOutputTokens;
    return body;
}

// Puts the chunks of a stream together as the response that it stands for.
class StreamedResponse
{
public:
    void add(const Json &chunk)
    {
        if (const Json usage = chunk["usage"]; usage.isObject())
            m_usage = usage.toQt();
        const Json choice = chunk["choices"][0];
        m_hasChoice = m_hasChoice || choice.isObject();
        if (const QString reason = choice["finish_reason"].toString(); !reason.isEmpty())
            m_finishReason = reason;
        QJsonObject delta = choice["delta"].toQt().toObject();
        for (const auto &call : delta.take(u"tool_calls").toArray())
            addCall(call.toObject());
        m_message.add(delta);
    }

    bool hasFinished() const { return !m_finishReason.isEmpty(); }

    Json whole() const
    {
        QJsonObject message = m_message.whole();
        QJsonArray calls;
        for (const JoinedObject &call : m_calls)
            calls << call.whole();
        message["tool_calls"] = calls;
        const QJsonObject choice{{"message", message}, {"finish_reason", m_finishReason}};
        return QJsonObject{{"choices", m_hasChoice ? QJsonArray{choice} : QJsonArray()}, {"usage", m_usage}};
    }

private:
    void addCall(QJsonObject delta)
    {
        const int index = delta.take(u"index").toInt();
        const QString id = delta.value(u"id").toString();
        JoinedObject *&open = m_openCalls[index];
        const QString openId = open == nullptr ? QString() : open->text("id");
        // Some servers give every call the same index, or none, and tell them apart by id.
        const bool startsAnother = !id.isEmpty() && !openId.isEmpty() && id != openId
                                   && !delta.value(u"function")[u"name"].toString().isEmpty();
        if (open == nullptr || startsAnother)
            open = &m_calls.emplace_back();
        open->add(delta);
    }

    JoinedObject m_message;
    std::list<JoinedObject> m_calls;
    QHash<int, JoinedObject *> m_openCalls;
    QString m_finishReason;
    QJsonValue m_usage;
    bool m_hasChoice = false;
};

Result<Json> joinStream(const QByteArray &body)
{
    StreamedResponse response;
    const QByteArrayList chunks = eventStreamData(body);
    for (const QByteArray &data : chunks) {
        if (data.trimmed() == "[DONE]")
            return response.whole();
        response.add(DWB_TRY(parseChecked(data)));
    }
    if (!response.hasFinished())
        return brokenStream();
    return response.whole();
}

QString textOf(const QJsonValue &content)
{
    QString text = content.toString();
    for (const auto &part : content.toArray())
        text += part.toObject().value("text").toString();
    return text;
}

Message readMessage(QJsonObject raw)
{
    Message message{.role = Message::Role::Assistant, .text = textOf(raw.value("content"))};
    if (message.text.isEmpty())
        message.text = raw.value("refusal").toString();
    QJsonArray calls;
    for (const auto &item : raw.take("tool_calls").toArray()) {
        QJsonObject call = item.toObject();
        QJsonObject function = call["function"].toObject();
        if (function["arguments"].isObject())
            function["arguments"] = jsonText(function["arguments"].toObject());
        if (call["id"].toString().isEmpty())
            call["id"] = newCallId();
        call["type"] = "function";
        call["function"] = function;
        calls << call;
        message.toolCalls.append(
            {call["id"].toString(), function["name"].toString(), function["arguments"].toString()});
    }
    if (!calls.isEmpty())
        raw["tool_calls"] = calls;
    message.raw = raw;
    return message;
}

std::optional<Usage> readUsage(const QJsonValue &usage)
{
    const qint64 input = usage["prompt_tokens"].toInteger(-1);
    const qint64 output = usage["completion_tokens"].toInteger(-1);
    // Gemini counts thinking, which it bills as output, in the total alone.
    const qint64 billed = output < 0 ? output : std::max(output, usage["total_tokens"].toInteger() - input);
    const QJsonValue details = usage["prompt_tokens_details"];
    return usageOf(input, billed, details["cached_tokens"].toInteger(),
                   details["cache_write_tokens"].toInteger());
}

Result<Completion> decode(const QByteArray &body)
{
    const QJsonValue response = DWB_TRY(isEventStream(body) ? joinStream(body) : parseChecked(body)).toQt();
    const QJsonValue choice = response["choices"][0];
    const QString reason = choice["finish_reason"].toString().toLower();
    if (!choice["message"].isObject() || reason == "error")
        return noMessage();
    // With these, vLLM and DeepSeek say that they have given the reply up.
    if (reason == "abort" || reason == "insufficient_system_resource")
        return brokenStream();
    const bool declines = !choice["message"]["refusal"].toString().isEmpty();
    return Completion{.message = readMessage(choice["message"].toObject()),
                      .cutOff = reason == "length" || reason == "max_tokens",
                      .usage = readUsage(response["usage"]),
                      .refused = declines || reason.startsWith("content_filter") || reason == "refusal",
                      .overflowed = reason == "model_length" || reason == "model_context_window_exceeded",
                      .isFromOllama = body.contains(R"("system_fingerprint":"fp_ollama")")};
}

void addToDraft(ReplyDraft &draft, const QJsonValue &event)
{
    const QJsonValue delta = event["choices"][0]["delta"];
    draft.thinking += delta["reasoning_content"].toString(delta["reasoning"].toString());
    draft.text += textOf(delta["content"]);
    for (const QJsonValue call : delta["tool_calls"].toArray()) {
        const QString name = call["function"]["name"].toString();
        // Some servers repeat the name in each piece of a call.
        if (!name.isEmpty() && name != draft.tool)
            draft.beginCall(name);
        draft.arguments += call["function"]["arguments"].toString();
    }
}

QJsonObject asForeignTurn(const Message &message)
{
    QJsonArray calls;
    for (const ToolCall &call : message.toolCalls)
        calls << QJsonObject{{"id", call.id},
                             {"type", "function"},
                             {"function", QJsonObject{{"name", call.name}, {"arguments", call.arguments}}}};
    return {{"content", message.text}, {"tool_calls", calls}};
}

} // namespace

const Wire openAiChat{.api = "openai-chat",
                      .chatPath = "/chat/completions",
                      .authorize = bearer,
                      .encode = encode,
                      .decode = decode,
                      .addToDraft = addToDraft,
                      .asForeignTurn = asForeignTurn,
                      .askForSchema = askForSchema,
                      .encodeMessage = encodeMessage};

} // namespace dwb
