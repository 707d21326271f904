#include "llm/body_writer.h"

#include "base/json.h"

#include <QUuid>

namespace dwb {

QByteArray BodyWriter::write(const Wire &wire, const Endpoint &endpoint, const ChatRequest &request)
{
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

    static const QByteArray gap = QUuid::createUuid().toByteArray();
    QJsonObject frame = wire.encode(endpoint, {.tools = request.tools});
    frame["messages"] = QJsonArray{QString(gap)};
    QByteArray body = compactJson(frame);
    return body.replace(body.indexOf(gap) - 1, gap.size() + 2, QByteArrayView(m_written).chopped(1));
}

} // namespace dwb
