#include "llm/body_writer.h"

#include "base/json.h"

#include <QUuid>

namespace dwb {
namespace {

// It holds the place of JSON that is written already.
QString gap()
{
    static const QString mark = QUuid::createUuid().toString();
    return mark;
}

QByteArray withGapFilled(const QJsonObject &frame, QByteArrayView json)
{
    const QByteArray quoted = '"' + gap().toLatin1() + '"';
    return compactJson(frame).replace(quoted, json);
}

} // namespace

QByteArray BodyWriter::write(const Wire &wire, const Endpoint &endpoint, const ChatRequest &request)
{
    if (!request.schema.isEmpty()) {
        QJsonObject frame = wire.encode(endpoint, request);
        wire.askForSchema(frame, gap());
        return withGapFilled(frame, request.schema);
    }
    if (wire.encodeMessage == nullptr || request.messages.isEmpty())
        return compactJson(wire.encode(endpoint, request));
    if (std::ranges::mismatch(m_messages, request.messages).in1 != m_messages.end()) {
        m_messages.clear();
        m_written.clear();
    }
    while (m_messages.size() < request.messages.size())
        m_written +=
            compactJson(wire.encodeMessage(m_messages.emplaceBack(request.messages[m_messages.size()])))
            + ',';

    QJsonObject frame = wire.encode(endpoint, {.tools = request.tools});
    frame["messages"] = QJsonArray{gap()};
    return withGapFilled(frame, QByteArrayView(m_written).chopped(1));
}

} // namespace dwb
