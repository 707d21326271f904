#include "agents/command/relayed_tools.h"

#include "base/json.h"
#include "base/text.h"

namespace dwb {
namespace {

struct ToolResult
{
    QString text;
    bool failed = false;
};

QString textOfContent(const QJsonValue &content)
{
    QStringList parts;
    for (const QJsonValue part : content.toArray())
        parts << part["text"].toString();
    return content.toString(parts.join('\n'));
}

// By the id of the call, in any of the relay's protocols. Some servers use an id again, so the last one
// counts.
QHash<QString, ToolResult> toolResultsIn(const QJsonValue &body)
{
    QHash<QString, ToolResult> results;
    for (const QJsonValue item : body["input"].toArray()) {
        if (item["type"].toString().endsWith("_call_output"))
            results[item["call_id"].toString()] = {textOfContent(item["output"])};
    }
    for (const QJsonValue message : body["messages"].toArray()) {
        if (message["role"] == "tool")
            results[message["tool_call_id"].toString()] = {textOfContent(message["content"])};
        for (const QJsonValue block : message["content"].toArray()) {
            if (block["type"] == "tool_result")
                results[block["tool_use_id"].toString()] = {textOfContent(block["content"]),
                                                            block["is_error"].toBool()};
        }
    }
    return results;
}

} // namespace

Result<void> RelayedTools::noteCallsIn(const event::Response &response)
{
    if (response.refused)
        return {};
    for (const ToolCall &call : response.message.toolCalls) {
        DWB_TRY(m_sink(event::ToolStarted{call}));
        if (!call.id.isEmpty())
            m_openCalls.append({call.id, QDeadlineTimer::current().deadline()});
    }
    return {};
}

Result<void> RelayedTools::noteResultsIn(const QByteArray &requestBody)
{
    if (m_openCalls.isEmpty())
        return {};
    const QHash<QString, ToolResult> results = toolResultsIn(parseJson(requestBody).value_or(QJsonValue()));
    const auto openCalls = std::exchange(m_openCalls, {});
    for (const auto &[id, startedAt] : openCalls) {
        if (!results.contains(id)) {
            m_openCalls.append({id, startedAt});
            continue;
        }
        const ToolResult result = results[id];
        DWB_TRY(m_sink(event::ToolFinished{id, cutMiddle(result.text, m_outputLimit), result.failed,
                                           QDeadlineTimer::current().deadline() - startedAt}));
    }
    return {};
}

} // namespace dwb
