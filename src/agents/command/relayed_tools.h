#pragma once

#include "core/event.h"

#include <QDeadlineTimer>

namespace dwb {

// A command does not report what it runs. But its model's tool calls pass through the relay, and their
// results come back in the next request, so this makes events of them for the transcript.
class RelayedTools
{
public:
    RelayedTools(EventSink sink, qsizetype outputLimit) : m_sink(std::move(sink)), m_outputLimit(outputLimit)
    {
    }

    Result<void> noteCallsIn(const event::Response &response);
    Result<void> noteResultsIn(const QByteArray &requestBody);

private:
    EventSink m_sink;
    qsizetype m_outputLimit;
    QList<std::pair<QString, qint64>> m_openCalls; // Each id, and when its call was made.
};

} // namespace dwb
