#include "llm/wires.h"

#include "base/json.h"
#include "llm/wire_parts.h"

#include <QVersionNumber>

namespace dwb {
namespace {

void askForSchema(QJsonObject &body, const QJsonValue &schema)
{
    if (!body.contains("format"))
        body["format"] = schema;
}

QJsonObject encode(const Endpoint &endpoint, const ChatRequest &request)
{
    QJsonArray messages;
    QHash<QString, QString> toolOfCall;
    for (const Message &message : request.messages) {
        QJsonObject turn = message.raw;
        turn["role"] = roleName(message.role);
        turn["content"] = message.text;
        for (const ToolCall &call : message.toolCalls)
            toolOfCall[call.id] = call.name;
        if (message.role == Message::Role::Tool) {
            turn["tool_name"] = toolOfCall.value(message.answeredCallId);
            turn["tool_call_id"] = message.answeredCallId;
        }
        messages << turn;
    }
    QJsonObject body = basicBody(endpoint, functionTools(request.tools));
    QJsonObject options = body.value("options").toObject();
    if (endpoint.contextTokens)
        options["num_ctx"] = *endpoint.contextTokens;
    if (endpoint.temperature)
        options["temperature"] = *endpoint.temperature;
    if (endpoint.maxOutputTokens)
        options["num_predict"] = *endpoint.maxOutputTokens;
    body["options"] = options;
    body["messages"] = messages;
    body["truncate"] = false;
    body["shift"] = false;
    return body;
}

// A line of JSON for each piece. A reply that is not streamed is one such piece.
Result<Completion> decode(const QByteArray &body)
{
    Message message{.role = Message::Role::Assistant};
    QString thinking;
    QJsonArray calls;
    for (const QByteArray &line : parseJson(body) ? QByteArrayList{body} : body.trimmed().split('\n')) {
        const Json piece = DWB_TRY(parseChecked(line));
        message.text += piece["message"]["content"].toString();
        thinking += piece["message"]["thinking"].toString();
        for (const QJsonValue entry : piece["message"]["tool_calls"].toQt().toArray()) {
            QJsonObject call = entry.toObject();
            if (entry["id"].toString().isEmpty())
                call["id"] = newCallId();
            calls << call;
            message.toolCalls.append({call.value("id").toString(), entry["function"]["name"].toString(),
                                      jsonText(entry["function"]["arguments"].toObject())});
        }
        if (!piece["done"].toBool())
            continue;
        message.raw = {{"thinking", thinking}, {"tool_calls", calls}};
        return Completion{
            .message = message,
            .cutOff = piece["done_reason"] == "length",
            .usage = usageOf(piece["prompt_eval_count"].toInteger(-1), piece["eval_count"].toInteger(-1)),
            .isFromOllama = true};
    }
    return brokenStream();
}

void addToDraft(ReplyDraft &draft, const QJsonValue &event)
{
    const QJsonValue message = event["message"];
    draft.thinking += message["thinking"].toString();
    draft.text += message["content"].toString();
    for (const QJsonValue call : message["tool_calls"].toArray()) {
        draft.beginCall(call["function"]["name"].toString());
        draft.arguments = jsonText(call["function"]["arguments"].toObject());
    }
}

QJsonObject asForeignTurn(const Message &message)
{
    QJsonArray calls;
    for (const ToolCall &call : message.toolCalls)
        calls << QJsonObject{{"id", call.id},
                             {"function", QJsonObject{{"name", call.name},
                                                      {"arguments", storedObject(call.arguments.toUtf8())}}}};
    return {{"tool_calls", calls}};
}

} // namespace

const Wire ollamaChat{.api = "ollama",
                      .versionFolder = "/api",
                      .chatPath = "/chat",
                      .modelsPath = "/tags",
                      .authorize = bearer,
                      .encode = encode,
                      .decode = decode,
                      .addToDraft = addToDraft,
                      .asForeignTurn = asForeignTurn,
                      .askForSchema = askForSchema};

Result<void> checkOllamaKeptEverything(HttpClient &network, const EndpointAccess &access,
                                       qsizetype requestBytes, const Cancellation &cancellation)
{
    constexpr int fewestBytesPerToken = 2;
    const Endpoint &endpoint = access.endpoint;
    qint64 context = 4096; // Its smallest default, in case it does not say.
    const auto ask = [&](const QString &path) -> Result<QJsonValue> {
        return parseJson(DWB_TRY(network.get(ollamaChat.urlOf(endpoint, path), access.headers(ollamaChat),
                                             cancellation))
                             .body)
            .value_or(QJsonValue());
    };
    const QVersionNumber obeysTruncate(0, 13);
    if (endpoint.api == ollamaChat.api
        && QVersionNumber::fromString(DWB_TRY(ask("/version"))["version"].toString()) >= obeysTruncate)
        return {};
    const QJsonValue report = DWB_TRY(ask("/ps"));
    for (const QJsonValue model : report["models"].toArray()) {
        if (model["name"] == endpoint.model || model["name"] == QString(endpoint.model + ":latest"))
            context = model["context_length"].toInteger(context);
    }
    if (requestBytes / fewestBytesPerToken <= context)
        return {};
    return fail(
        ErrorKind::EndpointUnusable,
        Tr::tr(
            "This is Ollama, which may have dropped messages to fit its context of %1 tokens, so the reply "
            "was not used. Raise OLLAMA_CONTEXT_LENGTH, or use Ollama 0.13 or later with api = \"ollama\"."),
        context);
}

} // namespace dwb
