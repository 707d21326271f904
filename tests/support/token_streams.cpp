#include "support/token_streams.h"

namespace dwb::test {
namespace {

constexpr auto argumentsStart = R"({\"message\":\")";
constexpr auto argumentsEnd = R"(\"})";

QByteArray serverEvent(const QByteArray &type, const QByteArray &fields)
{
    return "event: " + type + "\ndata: {\"type\":\"" + type + "\"," + fields + "}\n\n";
}

QByteArray longChatReply(int tokens)
{
    const auto event = [](const QByteArray &delta, const QByteArray &reason = "null") -> QByteArray {
        return R"(data: {"id":"chatcmpl-0123456789abcdefghijklmnopqr","object":"chat.completion.chunk",)"
               R"("created":1790000000,"model":"model","system_fingerprint":"fp_0123456789","usage":null,)"
               R"("choices":[{"index":0,"logprobs":null,"finish_reason":)"
               + reason + R"(,"delta":{)" + delta + "}}]}\n\n";
    };
    const auto arguments = [&](const QByteArray &text) {
        return event(R"("tool_calls":[{"index":0,"function":{"arguments":")" + text + "\"}}]");
    };
    return event(
               R"("reasoning":" word","reasoning_details":[{"type":"reasoning.text","index":0,"text":" word"}])")
               .repeated(tokens)
           + event(R"("content":" word")").repeated(tokens)
           + event(
               R"("tool_calls":[{"index":0,"id":"call_1","type":"function","function":{"name":"finish"}}])")
           + arguments(argumentsStart) + arguments(" word").repeated(tokens) + arguments(argumentsEnd)
           + event({}, "\"tool_calls\"") + "data: [DONE]\n\n";
}

QByteArray longAnthropicReply(int tokens)
{
    const auto start = [](int index, const QByteArray &block) {
        return serverEvent("content_block_start",
                           "\"index\":" + QByteArray::number(index) + ",\"content_block\":{" + block + '}');
    };
    const auto delta = [](int index, const QByteArray &type, const QByteArray &field,
                          const QByteArray &text) {
        return serverEvent("content_block_delta", "\"index\":" + QByteArray::number(index)
                                                      + R"(,"delta":{"type":")" + type + "_delta\",\"" + field
                                                      + "\":\"" + text + "\"}");
    };
    const auto arguments = [&](const QByteArray &text) {
        return delta(2, "input_json", "partial_json", text);
    };
    return serverEvent("message_start", R"("message":{"usage":{"input_tokens":10}})")
           + start(0, R"("type":"thinking","thinking":"","signature":"")")
           + delta(0, "thinking", "thinking", " word").repeated(tokens)
           + delta(0, "signature", "signature", "SIGNED") + start(1, R"("type":"text","text":"")")
           + delta(1, "text", "text", " word").repeated(tokens)
           + start(2, R"("type":"tool_use","id":"call_1","name":"finish","input":{})")
           + arguments(argumentsStart) + arguments(" word").repeated(tokens) + arguments(argumentsEnd)
           + serverEvent("message_delta", R"("delta":{"stop_reason":"tool_use"},"usage":{"output_tokens":1})")
           + "event: message_stop\ndata: {\"type\":\"message_stop\"}\n\n";
}

QByteArray longResponsesReply(int tokens)
{
    const QByteArray words = QByteArray(" word").repeated(tokens);
    const auto item = [&](const QByteArray &kind, const QByteArray &fields) -> QByteArray {
        return serverEvent(
                   "response." + kind + ".delta",
                   R"("sequence_number":1,"item_id":"item_0123456789abcdefghijklmnopqr","output_index":0,)"
                   R"("content_index":0,"delta":" word","logprobs":[],"obfuscation":"abcdefghijk")")
                   .repeated(tokens)
               + serverEvent("response.output_item.done", "\"item\":{" + fields + '}');
    };
    return item("reasoning_text",
                R"("type":"reasoning","content":[{"type":"reasoning_text","text":")" + words + "\"}]")
           + item("output_text",
                  R"("type":"message","role":"assistant","content":[{"type":"output_text","text":")" + words
                      + "\"}]")
           + item("function_call_arguments", R"("type":"function_call","call_id":"call_1","name":"finish",)"
                                             R"("arguments":")"
                                                 + (argumentsStart + words + argumentsEnd) + '"')
           + serverEvent("response.completed", R"("response":{"output":[]})");
}

// Ollama sends a call whole.
QByteArray longOllamaReply(int tokens)
{
    const auto line = [](const QByteArray &message, const QByteArray &done = "false") -> QByteArray {
        return R"({"model":"model","created_at":"2026-01-01T00:00:00.000000000Z","message":{"role":"assistant",)"
               + message + "},\"done\":" + done + "}\n";
    };
    return line(R"("content":"","thinking":" word")").repeated(tokens)
           + line(R"("content":" word")").repeated(tokens)
           + line(R"("tool_calls":[{"id":"call_1","function":{"name":"finish","arguments":{"message":")"
                      + QByteArray(" word").repeated(tokens) + "\"}}}]",
                  "true");
}

} // namespace

QStringList tokensOf(const QString &text)
{
    constexpr qsizetype usualLength = 4;
    QStringList tokens{QString()};
    // Servers hold a token back until its characters are whole.
    for (const QChar unit : text) {
        if (tokens.last().size() >= usualLength && !unit.isLowSurrogate())
            tokens.emplaceBack();
        tokens.last() += unit;
    }
    return tokens;
}

QByteArray longReply(const QString &api, int tokensInEachPart)
{
    if (api == "anthropic")
        return longAnthropicReply(tokensInEachPart);
    if (api == "openai-responses")
        return longResponsesReply(tokensInEachPart);
    return api == "ollama" ? longOllamaReply(tokensInEachPart) : longChatReply(tokensInEachPart);
}

} // namespace dwb::test
