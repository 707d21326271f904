#pragma once

#include "core/event.h"

namespace dwb {

// Makes events of an agent's session/update notifications.
class AcpUpdates
{
public:
    AcpUpdates(EventSink sink, qsizetype outputLimit) : m_sink(std::move(sink)), m_outputLimit(outputLimit) {}

    Result<void> apply(const QJsonObject &update);
    // Ends the turn. Its message is what the agent said after its last tool call, or else the last that it
    // said.
    Result<QString> takeMessage();
    // What the program has said about itself in the guise of a message.
    const QStringList &notices() const { return m_notices; }

private:
    struct OpenCall
    {
        QJsonObject fields;
        qint64 startedAt = 0;
        bool isRecorded = false;
    };

    Result<void> updateCall(const QJsonObject &update);
    Result<void> begin(const QString &id, OpenCall &call);
    Result<void> finish(const QString &id);

    EventSink m_sink;
    qsizetype m_outputLimit;
    QString m_text;
    QString m_earlierText;
    QStringList m_notices;
    QMap<QString, OpenCall> m_calls;
};

} // namespace dwb
