#include "llm/reasoning.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace dwb {
namespace {

bool isClaudesThinking(const QJsonValue &block)
{
    const bool isSigned = block["type"] == "thinking" && block["signature"].isString();
    return isSigned || block["type"] == "redacted_thinking"
           || block["format"].toString().startsWith("anthropic");
}

} // namespace

QString withoutReasoning(const QString &text)
{
    // A message may name the tag in a `code span`.
    static const QRegularExpression end("(?<!`)</think>|</think>(?!`)");
    const QString after = text.section(end, -1).trimmed();
    return after.startsWith("<think>") ? QString() : after;
}

QJsonObject withoutBoundThinking(QJsonObject raw)
{
    for (const char *key : {"content", "reasoning_details", "thinking_blocks"}) {
        const QJsonArray blocks = raw.value(key).toArray();
        QJsonArray kept;
        for (const QJsonValue block : blocks) {
            if (!isClaudesThinking(block))
                kept << block;
        }
        if (kept.size() == blocks.size())
            continue;
        raw[key] = kept;
        // Gateways repeat the thinking as plain text, and would make an unsigned block of that.
        raw.remove("reasoning");
        raw.remove("reasoning_content");
    }
    return raw;
}

} // namespace dwb
