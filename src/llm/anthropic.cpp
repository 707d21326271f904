#include "llm/wires.h"

#include "base/json.h"
#include "llm/event_stream.h"
#include "llm/joined_object.h"
#include "llm/wire_parts.h"

namespace dwb {
namespace {

constexpr int defaultOutputTokens = 16384; // The protocol has no default.

Headers authorize(const QString &key)
{
    Headers headers{{"anthropic-version", "2023-06-01"}};
    if (!key.isEmpty())
        headers["x-api-key"] = key.toUtf8();
    return headers;
}

// Blank text is refused, and so is a turn of nothing but thinking.
QList<QJsonObject> blocksOf(const Message &message)
{
    if (message.role == Message::Role::Tool)
        return {{{"type", "tool_result"},
                 {"tool_use_id", message.answeredCallId},
                 {"content", message.text},
                 {"is_error", message.failed}}};
    if (message.text.trimmed().isEmpty() && message.toolCalls.isEmpty())
        return {};
    if (message.raw.isEmpty())
        return {{{"type", "text"}, {"text", message.text}}};
    QList<QJsonObject> blocks;
    for (const QJsonValue block : message.raw["content"].toArray()) {
        if (block["type"] != "text" || !block["text"].toString().trimmed().isEmpty())
            blocks << block.toObject();
    }
    return blocks;
}

struct Turn
{
    QString role;
    QList<QJsonObject> blocks;

    QJsonArray content(bool endsCachedPrefix) const
    {
        QJsonArray items;
        for (QJsonObject block : blocks) {
            if (endsCachedPrefix && items.size() == blocks.size() - 1)
                block["cache_control"] = QJsonObject{{"type", "ephemeral"}};
            items << block;
        }
        return items;
    }
};

void askForSchema(QJsonObject &body, const QJsonValue &schema)
{
    QJsonObject config = body.value("output_config").toObject();
    if (!config.contains("format"))
        config["format"] = QJsonObject{{"type", "json_schema"}, {"schema", schema}};
    body["output_config"] = config;
}

QJsonObject encode(const Endpoint &endpoint, const ChatRequest &request)
{
    QJsonArray tools;
    for (const auto &entry : request.tools) {
        QJsonObject tool = entry.toObject();
        const QJsonValue schema = tool.take("parameters");
        tool["input_schema"] = schema;
        tools << tool;
    }
    Turn system;
    QList<Turn> turns;
    for (const Message &message : request.messages) {
        const QString role = message.role == Message::Role::Assistant ? "assistant" : "user";
        const QList<QJsonObject> blocks = blocksOf(message);
        if (message.role == Message::Role::System)
            system.blocks << blocks;
        else if (!turns.isEmpty() && turns.last().role == role)
            turns.last().blocks << blocks;
        else if (!blocks.isEmpty())
            turns.append({role, blocks});
    }

    QJsonObject body = basicBody(endpoint, tools);
    const bool marksCache = !body.contains("cache_control");
    if (!system.blocks.isEmpty())
        body["system"] = system.content(marksCache);
    QJsonArray messages;
    for (const Turn &turn : std::as_const(turns)) {
        // The server looks back only 20 blocks from a mark, so the last request's mark is repeated.
        const bool isMarked = marksCache && turn.role == "user" && turns.size() - messages.size() <= 3;
        messages << QJsonObject{{"role", turn.role}, {"content", turn.content(isMarked)}};
    }
    body["messages"] = messages;
    body["max_tokens"] =
        endpoint.maxOutputTokens.value_or(body.value("max_tokens").toInt(defaultOutputTokens));
    if (endpoint.temperature)
        body["temperature"] = *endpoint.temperature;
    return body;
}

void overwrite(QJsonObject &whole, const QJsonValue &news)
{
    for (const QString &key : news.toObject().keys()) {
        if (!news[key].isNull())
            whole[key] = news[key];
    }
}

// A streamed call's arguments stay text, under "partial_json", since they need not be valid.
Result<Json> joinStream(const QByteArray &body)
{
    QJsonObject message;
    QJsonObject usage;
    std::map<int, JoinedObject> blocks;
    for (const QByteArray &data : eventStreamData(body)) {
        const Json event = DWB_TRY(parseChecked(data));
        const QString type = event["type"].toString();
        if (type == "message_start") {
            overwrite(usage, event["message"]["usage"].toQt());
        } else if (type == "content_block_start") {
            blocks[event["index"].toInt()].add(event["content_block"].toQt().toObject());
        } else if (type == "content_block_delta") {
            JoinedObject &block = blocks[event["index"].toInt()];
            const Json delta = event["delta"];
            for (const char *field : {"text", "thinking", "signature", "partial_json"}) {
                if (const Json piece = delta[field]; piece.isString())
                    block.add({{field, piece.toQt()}});
            }
        } else if (type == "message_delta") {
            overwrite(message, event["delta"].toQt());
            overwrite(usage, event["usage"].toQt()); // The counts are cumulative.
        } else if (type == "message_stop") {
            QJsonArray content;
            for (const auto &[index, block] : blocks)
                content << block.whole();
            overwrite(message, QJsonObject{{"content", content}, {"usage", usage}});
            return message;
        }
    }
    return brokenStream();
}

std::optional<Usage> readUsage(const QJsonValue &usage)
{
    const qint64 fresh = usage["input_tokens"].toInteger(-1);
    const qint64 cached = usage["cache_read_input_tokens"].toInteger();
    const qint64 written = usage["cache_creation_input_tokens"].toInteger();
    return usageOf(fresh < 0 ? -1 : fresh + cached + written, usage["output_tokens"].toInteger(-1), cached,
                   written);
}

// Writes for five minutes cost 1.25 times the input price, and those for an hour twice.
double cacheWriteFactorOf(const QJsonValue &usage)
{
    const double forAnHour = usage["cache_creation"]["ephemeral_1h_input_tokens"].toDouble();
    return 1.25
           + 0.75 * forAnHour / std::max({1.0, forAnHour, usage["cache_creation_input_tokens"].toDouble()});
}

Result<Completion> decode(const QByteArray &body)
{
    const QJsonValue response = DWB_TRY(isEventStream(body) ? joinStream(body) : parseChecked(body)).toQt();
    if (!response["content"].isArray())
        return noMessage();
    Message message{.role = Message::Role::Assistant};
    QJsonArray content;
    for (const auto &entry : response["content"].toArray()) {
        QJsonObject block = entry.toObject();
        if (block.value("type") == "text") {
            message.text += block.value("text").toString();
        } else if (block.value("type") == "tool_use") {
            QString arguments = block.take("partial_json").toString();
            if (arguments.isEmpty())
                arguments = jsonText(block.value("input").toObject());
            block["input"] = parseJson(arguments.toUtf8()).value_or(QJsonValue()).toObject();
            if (block.value("id").toString().isEmpty())
                block["id"] = newCallId();
            message.toolCalls.append(
                {block.value("id").toString(), block.value("name").toString(), arguments});
        }
        content << block;
    }
    message.raw = {{"content", content}};
    return Completion{.message = message,
                      .cutOff = response["stop_reason"] == "max_tokens",
                      .usage = readUsage(response["usage"]),
                      .refused = response["stop_reason"] == "refusal",
                      .overflowed = response["stop_reason"] == "model_context_window_exceeded",
                      .cacheWriteFactor = cacheWriteFactorOf(response["usage"])};
}

void addToDraft(ReplyDraft &draft, const QJsonValue &event)
{
    if (event["content_block"]["type"] == "tool_use")
        draft.beginCall(event["content_block"]["name"].toString());
    const QJsonValue delta = event["delta"];
    draft.thinking += delta["thinking"].toString();
    draft.text += delta["text"].toString();
    draft.arguments += delta["partial_json"].toString();
}

QJsonObject asForeignTurn(const Message &message)
{
    QJsonArray blocks{QJsonObject{{"type", "text"}, {"text", message.text}}};
    for (const ToolCall &call : message.toolCalls)
        blocks << QJsonObject{{"type", "tool_use"},
                              {"id", call.id},
                              {"name", call.name},
                              {"input", storedObject(call.arguments.toUtf8())}};
    return {{"content", blocks}};
}

} // namespace

const Wire anthropicMessages{.api = "anthropic",
                             .versionFolder = "/v1",
                             .chatPath = "/messages",

                             .authorize = authorize,
                             .encode = encode,
                             .decode = decode,
                             .addToDraft = addToDraft,
                             .asForeignTurn = asForeignTurn,
                             .askForSchema = askForSchema};

} // namespace dwb
