#include "llm/wires.h"

#include "base/json.h"
#include "base/text.h"
#include "llm/api_errors.h"
#include "llm/event_stream.h"
#include "llm/wire_parts.h"

namespace dwb {
namespace {

void replay(const Message &message, QJsonArray &input)
{
    QJsonArray items = message.raw["output"].toArray();
    // Reasoning that led to nothing, as in a reply that was cut off, is refused.
    while (!items.isEmpty() && items.at(items.size() - 1)["type"] == "reasoning")
        items.removeLast();
    for (const auto &entry : std::as_const(items)) {
        QJsonObject item = entry.toObject();
        if (item.value("type") == "function_call")
            item["arguments"] = replayableArguments(item.value("arguments").toString());
        // With only an id, the server would look it up, and nothing is stored there.
        const bool isBareReasoning = item.value("type") == "reasoning"
                                     && item.value("encrypted_content").toString().isEmpty()
                                     && item.value("content").toArray().isEmpty();
        if (!isBareReasoning)
            input << item;
    }
}

void askForSchema(QJsonObject &body, const QJsonValue &schema)
{
    QJsonObject text = body.value("text").toObject();
    if (!text.contains("format"))
        text["format"] =
            QJsonObject{{"type", "json_schema"}, {"name", "answer"}, {"strict", true}, {"schema", schema}};
    body["text"] = text;
}

QJsonObject encode(const Endpoint &endpoint, const ChatRequest &request)
{
    QJsonArray tools;
    for (const auto &entry : request.tools) {
        QJsonObject tool = entry.toObject();
        tool["type"] = "function";
        tool["strict"] = false; // Otherwise optional parameters become required.
        tools << tool;
    }
    QJsonArray input;
    for (const Message &message : request.messages) {
        if (!message.raw.isEmpty())
            replay(message, input);
        else if (message.role == Message::Role::Tool)
            input << QJsonObject{{"type", "function_call_output"},
                                 {"call_id", message.answeredCallId},
                                 {"output", message.text}};
        else
            input << QJsonObject{
                {"type", "message"}, {"role", roleName(message.role)}, {"content", message.text}};
    }

    QJsonObject body = basicBody(endpoint, tools);
    body["input"] = input;
    body["store"] = false;
    if (!body.contains("include"))
        body["include"] = QJsonArray{"reasoning.encrypted_content"};
    // Sends the requests of one conversation to the machine that has its prefix.
    if (!body.contains("prompt_cache_key"))
        body["prompt_cache_key"] =
            sha256(QString(request.messages.value(0).text + request.messages.value(1).text).toUtf8())
                .left(32);
    if (endpoint.temperature)
        body["temperature"] = *endpoint.temperature;
    if (endpoint.maxOutputTokens)
        body["max_output_tokens"] = *endpoint.maxOutputTokens;
    return body;
}

Result<Json> joinStream(const QByteArray &body)
{
    QJsonArray doneItems;
    for (const QByteArray &data : eventStreamData(body)) {
        if (data == "[DONE]")
            break;
        const Json event = DWB_TRY(parseChecked(data));
        const QString type = event["type"].toString();
        if (type == "error")
            return tl::unexpected(errorInside(JsonMap{{"error", event}}).value_or(noMessage().value()));
        if (type == "response.output_item.done")
            doneItems << event["item"].toQt();
        if (type == "response.failed")
            return tl::unexpected(errorInside(event["response"]).value_or(noMessage().value()));
        if (type == "response.completed" || type == "response.incomplete") {
            QJsonObject response = event["response"].toQt().toObject();
            if (doneItems.size() >= response.value("output").toArray().size())
                response["output"] = doneItems;
            response["status"] = type.section('.', 1);
            return response;
        }
    }
    return brokenStream();
}

Result<Completion> decode(const QByteArray &body)
{
    const QJsonValue response = DWB_TRY(isEventStream(body) ? joinStream(body) : parseChecked(body)).toQt();
    const QString status = response["status"].toString("completed");
    if (!response["output"].isArray() || (status != "completed" && status != "incomplete"))
        return noMessage();

    Message message{.role = Message::Role::Assistant};
    QStringList paragraphs;
    QJsonArray items;
    bool declines = false;
    for (const auto &entry : response["output"].toArray()) {
        QJsonObject item = entry.toObject();
        if (item.value("type") == "function_call") {
            if (item.value("call_id").toString().isEmpty())
                item["call_id"] = newCallId();
            message.toolCalls.append({item.value("call_id").toString(), item.value("name").toString(),
                                      item.value("arguments").toString()});
        } else if (item.value("type") == "message") {
            QString &text = paragraphs.emplaceBack();
            for (const QJsonValue part : item.value("content").toArray()) {
                text += part["text"].toString(part["refusal"].toString());
                declines = declines || part["type"] == "refusal";
            }
        }
        items << item;
    }
    message.text = paragraphs.join("\n\n");
    message.raw = {{"output", items}};
    const QJsonValue usage = response["usage"];
    const QJsonValue details = usage["input_tokens_details"];
    const bool wasFiltered = response["incomplete_details"]["reason"] == "content_filter";
    return Completion{
        .message = message,
        .cutOff = status == "incomplete" && !wasFiltered,
        .usage = usageOf(usage["input_tokens"].toInteger(-1), usage["output_tokens"].toInteger(-1),
                         details["cached_tokens"].toInteger(), details["cache_write_tokens"].toInteger()),
        .refused = wasFiltered || declines};
}

void addToDraft(ReplyDraft &draft, const QJsonValue &event)
{
    const QString type = event["type"].toString();
    const QString delta = event["delta"].toString();
    if (type == "response.output_item.added" && event["item"]["type"] == "function_call")
        draft.beginCall(event["item"]["name"].toString());
    else if (type == "response.function_call_arguments.delta")
        draft.arguments += delta;
    else if (type == "response.output_text.delta")
        draft.text += delta;
    else if (type == "response.reasoning_text.delta" || type == "response.reasoning_summary_text.delta")
        draft.thinking += delta;
}

QJsonObject asForeignTurn(const Message &message)
{
    QJsonArray items;
    if (!message.text.isEmpty())
        items << QJsonObject{{"type", "message"}, {"role", "assistant"}, {"content", message.text}};
    for (const ToolCall &call : message.toolCalls)
        items << QJsonObject{{"type", "function_call"},
                             {"call_id", call.id},
                             {"name", call.name},
                             {"arguments", call.arguments}};
    return {{"output", items}};
}

} // namespace

const Wire openAiResponses{.api = "openai-responses",
                           .chatPath = "/responses",
                           .authorize = bearer,
                           .encode = encode,
                           .decode = decode,
                           .addToDraft = addToDraft,
                           .asForeignTurn = asForeignTurn,
                           .askForSchema = askForSchema};

} // namespace dwb
