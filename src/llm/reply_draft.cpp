#include "llm/reply_draft.h"

#include "base/json.h"
#include "llm/wire.h"

#include <QRegularExpression>

namespace dwb {

void ReplyDraft::beginCall(const QString &name)
{
    tool = name;
    arguments.clear();
}

QString ReplyDraft::argument(const QString &name) const
{
    // It takes only whole escapes, so what it finds is a valid string once that is closed.
    const QRegularExpression field('"' + QRegularExpression::escape(name)
                                   + R"re("\s*:\s*"((?:[^"\\]++|\\[^u]|\\u[0-9a-fA-F]{4})*+))re");
    static const QRegularExpression halfOfPair(R"(\\u[dD][89abAB]..\z)");
    const QString written = field.match(arguments).captured(1).remove(halfOfPair);
    const QString closed = "[\"" + written + "\"]";
    return parseJson(closed.toUtf8()).value_or(QJsonValue())[0].toString(written);
}

// Every protocol has one JSON object to a line. Server-sent events put "data:" before it.
void DraftReader::add(const QByteArray &bytes)
{
    m_openLine += bytes;
    if (!bytes.contains('\n'))
        return;
    QByteArrayList lines = m_openLine.split('\n');
    m_openLine = lines.takeLast();
    for (const QByteArray &line : std::as_const(lines)) {
        const QByteArray data = (line.startsWith("data:") ? line.mid(5) : line).trimmed();
        if (!data.startsWith('{'))
            continue;
        if (const Result<QJsonValue> event = parseJson(data))
            m_wire->addToDraft(m_draft, *event);
    }
}

} // namespace dwb
