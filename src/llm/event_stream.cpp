#include "llm/event_stream.h"

#include <algorithm>
#include <array>

namespace dwb {

bool isEventStream(const QByteArray &body)
{
    const QByteArray start = body.left(1000).trimmed();
    return std::ranges::any_of(std::array{"data:", "event:", "id:", "retry:", ":"},
                               [&](const char *field) { return start.startsWith(field); });
}

QByteArrayList eventStreamData(const QByteArray &body)
{
    QByteArrayList events;
    QByteArrayList data;
    for (const QByteArray &line : body.split('\n')) {
        if (line.startsWith("data:")) {
            data << line.mid(5).trimmed();
        } else if (line.isEmpty() || line == "\r") {
            if (const QByteArray joined = data.join('\n'); !joined.isEmpty())
                events << joined;
            data.clear();
        }
    }
    return events;
}

} // namespace dwb
