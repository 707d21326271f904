#pragma once

#include "core/event.h"
#include "llm/wire.h"

namespace dwb {

// What the agent's model is sent, built from events alone. Replaying an attempt's stored events
// therefore gives the exact request of any step.
class Conversation
{
public:
    void apply(const Event &event);

    const ChatRequest &request() const { return m_request; }
    // Whether Compacted{keptOutputs} would shorten the request.
    bool canCompact(int keptOutputs) const { return !droppableOutputs(keptOutputs).isEmpty(); }
    // Of all tool outputs together.
    qsizetype outputCharacters() const;

private:
    QList<qsizetype> droppableOutputs(int keptOutputs) const;

    ChatRequest m_request;
};

} // namespace dwb
