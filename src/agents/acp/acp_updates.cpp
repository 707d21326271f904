#include "agents/acp/acp_updates.h"

#include "base/json.h"
#include "base/text.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace dwb {
namespace {

qint64 now()
{
    return QDeadlineTimer::current().deadline();
}

QString outputOf(const QJsonObject &call)
{
    QStringList parts;
    for (const QJsonValue item : call["content"].toArray())
        parts << (item["type"] == "diff" ? item["path"].toString() + '\n' + item["newText"].toString()
                                         : item["content"]["text"].toString());
    parts.removeAll(QString());
    const QJsonValue raw = call["rawOutput"];
    return !parts.isEmpty() ? parts.join('\n') : raw.isObject() ? jsonText(raw.toObject()) : raw.toString();
}

// codex-acp sends its own warnings as message chunks. Unlike its model's words, each comes whole and has no
// id.
bool isProgramsNotice(const QJsonObject &chunk)
{
    static const QRegularExpression notice(
        R"(\A((Config warning|Warning): .*\n\n\z|\*Context compacted |Model metadata for .* not found\.))",
        QRegularExpression::DotMatchesEverythingOption);
    return !chunk["messageId"].isString() && chunk["content"]["text"].toString().contains(notice);
}

} // namespace

Result<void> AcpUpdates::apply(const QJsonObject &update)
{
    const QString kind = update["sessionUpdate"].toString();
    if (kind == "agent_message_chunk" && isProgramsNotice(update))
        m_notices << excerpt(update["content"]["text"].toString(), 400);
    else if (kind == "agent_message_chunk")
        m_text += update["content"]["text"].toString();
    return kind == "tool_call" || kind == "tool_call_update" ? updateCall(update) : Result<void>();
}

Result<void> AcpUpdates::updateCall(const QJsonObject &update)
{
    const QString id = update["toolCallId"].toString();
    if (update["sessionUpdate"] == "tool_call" && !m_calls.contains(id)) {
        m_calls[id].startedAt = now();
        if (!m_text.trimmed().isEmpty())
            m_earlierText = m_text;
        m_text.clear();
    }
    if (!m_calls.contains(id))
        return {};
    OpenCall &call = m_calls[id];
    for (auto field = update.begin(); field != update.end(); ++field) {
        if (!field->isNull())
            call.fields[field.key()] = *field;
    }
    const QString status = call.fields.value("status").toString("pending");
    // A pending call may still be getting its arguments.
    if (status != "pending")
        DWB_TRY(begin(id, call));
    return status == "completed" || status == "failed" ? finish(id) : Result<void>();
}

Result<void> AcpUpdates::begin(const QString &id, OpenCall &call)
{
    if (call.isRecorded)
        return {};
    call.isRecorded = true;
    const QJsonObject &fields = call.fields;
    QJsonObject arguments = fields["rawInput"].toObject();
    arguments["title"] = fields["title"];
    return m_sink(event::ToolStarted{{id, fields["kind"].toString("other"), jsonText(arguments)}});
}

Result<void> AcpUpdates::finish(const QString &id)
{
    OpenCall call = m_calls.take(id);
    DWB_TRY(begin(id, call));
    return m_sink(event::ToolFinished{id, cutMiddle(outputOf(call.fields), m_outputLimit),
                                      call.fields.value("status") == "failed", now() - call.startedAt});
}

Result<QString> AcpUpdates::takeMessage()
{
    while (!m_calls.isEmpty())
        DWB_TRY(finish(QString(m_calls.firstKey())));
    const QString earlier = std::exchange(m_earlierText, {}).trimmed();
    const QString last = std::exchange(m_text, {}).trimmed();
    return last.isEmpty() ? earlier : last;
}

} // namespace dwb
