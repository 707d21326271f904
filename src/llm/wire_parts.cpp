#include "llm/wire_parts.h"

#include "base/json.h"
#include "base/text.h"
#include "llm/api_errors.h"

#include <QRandomGenerator>

namespace dwb {

Headers bearer(const QString &key)
{
    return key.isEmpty() ? Headers() : Headers{{"Authorization", "Bearer " + key.toUtf8()}};
}

QJsonObject basicBody(const Endpoint &endpoint, const QJsonArray &tools)
{
    QJsonObject body = endpoint.extraBody;
    body["model"] = endpoint.model;
    body["stream"] = endpoint.stream;
    if (tools.isEmpty()) {
        // The same endpoint may play the user, and these are errors without tools.
        body.remove("tool_choice");
        body.remove("parallel_tool_calls");
    } else {
        body["tools"] = tools;
    }
    return body;
}

QJsonArray functionTools(const QJsonArray &tools)
{
    QJsonArray wrapped;
    for (const auto &tool : tools)
        wrapped << QJsonObject{{"type", "function"}, {"function", tool}};
    return wrapped;
}

QString roleName(Message::Role role)
{
    return std::array{"system", "user", "assistant", "tool"}.at(static_cast<size_t>(role));
}

Result<Json> parseChecked(const QByteArray &json)
{
    Result<Json> value = Json::parse(json);
    if (!value)
        return fail(ErrorKind::Transient, Tr::tr("The reply is not JSON: %1"),
                    excerpt(QString::fromUtf8(json), 200));
    if (const std::optional<Error> error = errorInside(*value))
        return tl::unexpected(*error);
    return value;
}

tl::unexpected<Error> brokenStream()
{
    return fail(ErrorKind::Transient, Tr::tr("The stream broke off before its end."));
}

tl::unexpected<Error> noMessage()
{
    return fail(ErrorKind::Transient, Tr::tr("The reply holds no message."));
}

// Nine letters or digits: the strictest form that any provider demands.
QString newCallId()
{
    constexpr qint64 smallest = 2821109907456; // 36 to the 8th.
    return QString::number(QRandomGenerator::global()->bounded(smallest, smallest * 36), 36);
}

QString replayableArguments(const QString &arguments)
{
    return parseJson(arguments.toUtf8()).value_or(QJsonValue()).isObject() ? arguments : "{}";
}

std::optional<Usage> usageOf(qint64 input, qint64 output, qint64 cached, qint64 written)
{
    // No request has zero tokens: such a server is not counting.
    if (input <= 0 || output < 0)
        return std::nullopt;
    cached = std::clamp<qint64>(cached, 0, input);
    return Usage{input, cached, output, std::clamp<qint64>(written, 0, input - cached)};
}

} // namespace dwb
