#include "llm/api_errors.h"

#include "base/json.h"
#include "base/text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace dwb {
namespace {

QJsonValue errorPart(const Json &body)
{
    const Json object = body.isArray() ? body[0] : body;
    const Json error = object["error"];
    return (error.isObject() || error.isString() ? error : object["choices"][0]["error"]).toQt();
}

// The server's own words, wherever it has put them. Some bodies also repeat the request, which says nothing.
QString complaintIn(const QJsonValue &body)
{
    QStringList parts{body.toString()};
    for (const QJsonValue item : body.toArray())
        parts << complaintIn(item);
    if (body.isObject()) {
        for (const char *key :
             {"error", "errors", "message", "Message", "msg", "detail", "code", "metadata", "raw"})
            parts << complaintIn(body[key]);
    }
    parts.removeAll(QString());
    return parts.join(' ');
}

ErrorKind kindOf(int status, const QString &text, bool hasRetryAfter)
{
    static const QRegularExpression quota(
        R"(insufficient_quota|billing_error|credit balance is too low|enforced_spend_limit_reached|specified (workspace )?API usage limits|limit: 0(?![.\d]))");
    static const QRegularExpression daily("per[ _-]?day", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression badKey("API_KEY_INVALID|API key not valid|invalid_api_key");
    static const QRegularExpression malformed(
        R"((failed to parse|error parsing|could not parse|unable to parse) (the )?(tool|function|input at pos))"
        R"(|tool_use_failed|tool call validation failed|malformed_function_call|invalid sequence as part of ToolUse)"
        R"(|model produced (output that does not match|invalid content)|unexpected tokens remaining in message header)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestComplaint = 1000;

    if (text.contains(malformed))
        return ErrorKind::MalformedReply;
    const QString complaint = complaintIn(parseJson(text.toUtf8()).value_or(text));
    if (saysOverflow(status, complaint.left(longestComplaint)))
        return ErrorKind::ContextOverflow;
    const bool isSpentForToday = status == 429 && text.contains(daily);
    if (text.contains(quota) || ((status == 402 || isSpentForToday) && !hasRetryAfter))
        return ErrorKind::QuotaExhausted;
    if (text.contains(badKey) || (status >= 300 && status < 400)
        || QList{401, 403, 404, 405}.contains(status))
        return ErrorKind::EndpointUnusable;
    if (status >= 500 || QList{402, 408, 409, 429}.contains(status))
        return ErrorKind::Transient;
    return ErrorKind::Failed;
}

QString messageOf(const QJsonValue &error, const QString &fallback)
{
    return error["message"].toString(error.toString(fallback));
}

QString adviceFor(const HttpResponse &response)
{
    if (response.status == 401 || response.status == 403)
        return Tr::tr("The API key was refused.");
    if (response.body.contains("Context size has been exceeded"))
        return Tr::tr("The server's context is shared and full. Run fewer episodes at once.");
    if (response.status == 404 || response.status == 405)
        return Tr::tr("Check the model's name, and the base URL, which usually ends in /v1.");
    if (response.status >= 300 && response.status < 400)
        return Tr::tr("It redirects to %1. Redirects are not followed, since they would carry the key.")
            .arg(QString::fromUtf8(response.headers["location"]));
    return {};
}

} // namespace

Error httpError(const HttpResponse &response)
{
    const QString text = QString::fromUtf8(response.body);
    const QJsonValue error = errorPart(Json::parse(response.body).value_or(Json()));
    ErrorKind kind = kindOf(response.status, text, response.headers.contains("retry-after"));
    if (kind == ErrorKind::Failed && response.headers["x-should-retry"] == "true")
        kind = ErrorKind::Transient;
    return {
        kind,
        withArgs("%1 HTTP %2: %3", adviceFor(response), response.status, messageOf(error, text)).trimmed()};
}

std::optional<Error> errorInside(const Json &body)
{
    const QJsonValue error = errorPart(body);
    if (!error.isObject() && error.toString().isEmpty())
        return std::nullopt;
    const QString text = error.toString(jsonText(error.toObject()));
    const int code = error["code"].toVariant().toInt();
    return Error{kindOf(code >= 400 && code < 600 ? code : 500, text, false), messageOf(error, text)};
}

bool isRateLimited(const HttpResponse &response)
{
    static const QRegularExpression inStream(R"re("(code|type)": ?("rate_limit_(exceeded|error)"|429\b))re");
    if (response.status == 200)
        return QString::fromUtf8(response.body.right(2000)).contains(inStream);
    return response.status == 429 && httpError(response).kind == ErrorKind::Transient;
}

std::optional<std::chrono::milliseconds> requestedDelay(const HttpResponse &response)
{
    const auto bounded = [](double milliseconds) {
        constexpr double hour = 3600000;
        return std::chrono::milliseconds(milliseconds > 0 ? qRound64(std::min(milliseconds, hour)) : 0);
    };
    bool isNumber = false;
    if (const double delay = response.headers["retry-after-ms"].toDouble(&isNumber); isNumber)
        return bounded(delay);
    const QString after = QString::fromLatin1(response.headers["retry-after"]);
    if (const double delay = after.toDouble(&isNumber); isNumber)
        return bounded(delay * 1000);
    const QDateTime date = QDateTime::fromString(QString(after).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (date.isValid())
        return bounded(static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(date)));
    // Gemini gives it in the body, as a google.rpc.RetryInfo that is rounded down to whole seconds.
    static const QRegularExpression retryInfo(R"(retryDelay[\\":\s]+([\d.]+)s)");
    if (const auto match = retryInfo.match(QString::fromUtf8(response.body.right(8000))); match.hasMatch())
        return bounded((match.captured(1).toDouble() + 1) * 1000);
    return std::nullopt;
}

} // namespace dwb
