#include "agents/conversation.h"

#include "llm/reasoning.h"

namespace dwb {
namespace {

constexpr QLatin1String droppedOutput("[This output was dropped to fit the context window.]");

} // namespace

void Conversation::apply(const Event &event)
{
    QList<Message> &messages = m_request.messages;
    using namespace event;
    handleEvent(
        event,
        [&](const Instructions &instructions) {
            messages.append({.role = Message::Role::System, .text = instructions.systemPrompt});
            m_request.tools = instructions.tools;
        },
        [&](const UserMessage &said) { messages.append({.role = Message::Role::User, .text = said.text}); },
        [&](const Response &response) {
            if (response.caller == Caller::Agent)
                messages.append(response.message);
        },
        [&](const ToolFinished &result) {
            messages.append({.role = Message::Role::Tool,
                             .text = result.output,
                             .answeredCallId = result.callId,
                             .failed = result.failed});
        },
        [&](const Compacted &compacted) {
            const QList<qsizetype> dropped = droppableOutputs(compacted.keptOutputs);
            for (const qsizetype index : dropped)
                messages[index].text = droppedOutput;
            const qsizetype firstChanged = dropped.isEmpty() ? messages.size() : dropped.last();
            for (qsizetype index = firstChanged; index < messages.size(); ++index)
                messages[index].raw = withoutBoundThinking(messages[index].raw);
        },
        ignoring<UserCast, Request, RequestFailed, ToolStarted, AgentMessage, Checklist, Patch, Ended,
                 Suspended, Resumed, Waiting, Forked>());
}

qsizetype Conversation::outputCharacters() const
{
    qsizetype characters = 0;
    for (const Message &message : m_request.messages)
        characters += message.role == Message::Role::Tool ? message.text.size() : 0;
    return characters;
}

QList<qsizetype> Conversation::droppableOutputs(int keptOutputs) const
{
    QList<qsizetype> indexes;
    for (qsizetype index = m_request.messages.size() - 1; index >= 0; --index) {
        const Message &message = m_request.messages[index];
        if (message.role != Message::Role::Tool)
            continue;
        if (keptOutputs > 0)
            --keptOutputs;
        else if (message.text.size() > droppedOutput.size())
            indexes << index;
    }
    return indexes;
}

} // namespace dwb
