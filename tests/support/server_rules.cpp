#include "support/server_rules.h"

#include <QJsonDocument>

namespace dwb::test {
namespace {

bool isJsonObjectText(const QJsonValue &text)
{
    return QJsonDocument::fromJson(text.toString().toUtf8()).isObject();
}

bool isBlank(const QJsonValue &content)
{
    return content.toString().trimmed().isEmpty() && content.toArray().isEmpty();
}

QString faultInChatMessage(const QJsonValue &message, QStringList &openCalls)
{
    const QString role = message["role"].toString();
    if (!QStringList{"system", "developer", "user", "assistant", "tool"}.contains(role))
        return "Invalid value for 'role'.";
    if (role == "tool")
        return openCalls.removeOne(message["tool_call_id"].toString())
                   ? ""
                   : "A tool message answers no open call.";
    if (!openCalls.isEmpty())
        return "Each tool call must be followed by its result.";
    const QJsonArray calls = message["tool_calls"].toArray();
    if (message["tool_calls"].isArray() && calls.isEmpty())
        return "Invalid 'tool_calls': empty array.";
    if (role == "assistant" && calls.isEmpty() && isBlank(message["content"]))
        return "An assistant message must have content or tool calls.";
    for (const QJsonValue call : calls) {
        if (call["type"] != "function" || !isJsonObjectText(call["function"]["arguments"]))
            return "A tool call needs its type, and arguments that are a JSON object.";
        openCalls << call["id"].toString();
    }
    return {};
}

QString faultInChat(const QJsonValue &body)
{
    if (body["messages"].toArray().isEmpty())
        return "Invalid 'messages': empty array.";
    if (body["stream_options"].isObject() && !body["stream"].toBool())
        return "'stream_options' is only allowed when 'stream' is enabled.";
    QStringList openCalls;
    for (const QJsonValue message : body["messages"].toArray()) {
        if (QString fault = faultInChatMessage(message, openCalls); !fault.isEmpty())
            return fault;
    }
    return openCalls.isEmpty() ? "" : "Each tool call must be followed by its result.";
}

QString faultInResponses(const QJsonValue &body)
{
    const bool reasons = !body["model"].toString().startsWith("gpt-4");
    if (!reasons && body["include"].toArray().contains("reasoning.encrypted_content"))
        return "Encrypted content is not supported with this model.";
    QStringList openCalls;
    for (const QJsonValue item : body["input"].toArray()) {
        if (item["type"] == "function_call")
            openCalls << item["call_id"].toString();
        if (item["type"] == "function_call_output" && !openCalls.removeOne(item["call_id"].toString()))
            return "No tool call found for function call output.";
        if (item["type"] == "reasoning" && isBlank(item["encrypted_content"]) && isBlank(item["content"]))
            return "Items are not persisted when `store` is set to false.";
    }
    return openCalls.isEmpty() ? "" : "No tool output found for function call.";
}

QString faultInAnthropicBlock(const QJsonValue &block, QStringList &openCalls)
{
    if (block["type"] == "text" && isBlank(block["text"]))
        return "text content blocks must contain non-whitespace text";
    if (block["type"] == "thinking" && isBlank(block["signature"]))
        return "Invalid `signature` in `thinking` block";
    if (block["type"] == "tool_use" && (!block["input"].isObject() || block["partial_json"].isString()))
        return "tool_use.input: Input should be a valid dictionary";
    if (block["type"] == "tool_use")
        openCalls << block["id"].toString();
    if (block["type"] == "tool_result" && !openCalls.removeOne(block["tool_use_id"].toString()))
        return "unexpected `tool_use_id` found in `tool_result` blocks";
    return {};
}

QString faultInAnthropic(const SeenRequest &request)
{
    const QJsonValue body = request.body;
    if (!request.head.contains("anthropic-version:") || body["max_tokens"].toInt() < 1)
        return "anthropic-version and max_tokens are required";
    if (request.bytes.count("\"cache_control\"") > 4)
        return "A maximum of 4 blocks with cache_control may be provided.";
    QStringList openCalls;
    for (const QJsonValue message : body["messages"].toArray()) {
        if (isBlank(message["content"]))
            return "all messages must have non-empty content";
        for (const QJsonValue block : message["content"].toArray()) {
            if (QString fault = faultInAnthropicBlock(block, openCalls); !fault.isEmpty())
                return fault;
        }
        if (message["role"] == "user" && !openCalls.isEmpty())
            return "`tool_use` ids were found without `tool_result` blocks immediately after";
    }
    return {};
}

} // namespace

QString faultIn(const SeenRequest &request)
{
    const QJsonValue body = request.body;
    if (request.bytes.isEmpty())
        return {};
    if (body["tools"].isArray() && body["tools"].toArray().isEmpty())
        return "Invalid 'tools': empty array.";
    if (request.path().endsWith("/chat/completions"))
        return faultInChat(body);
    if (request.path().endsWith("/responses"))
        return faultInResponses(body);
    return request.path().endsWith("/messages") ? faultInAnthropic(request) : QString();
}

ScriptedEndpoint::Script behindMistralsTemplate(ScriptedEndpoint::Script script)
{
    return [script = std::move(script)](const SeenRequest &request) {
        bool expectsUser = true;
        for (const QJsonValue message : request.body["messages"].toArray()) {
            const bool isUser = message["role"] == "user";
            if (!isUser && (message["role"] != "assistant" || message["tool_calls"].isArray()))
                continue;
            if (isUser != expectsUser)
                return refuses(
                    500,
                    "\n------------\nWhile executing CallExpression at line 48, column 32 in source:\n"
                    "...== 0) %}↵            {{- raise_exception('After the optional system message, con...\n"
                    "                                           ^\nError: Jinja Exception: After the "
                    "optional "
                    "system message, conversation roles must alternate user and assistant roles except "
                    "for tool calls and results.");
            expectsUser = !expectsUser;
        }
        return script(request);
    };
}

} // namespace dwb::test
