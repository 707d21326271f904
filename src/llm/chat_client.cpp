#include "llm/chat_client.h"

#include "core/text.h"
#include "formats/json.h"
#include "llm/api_errors.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

namespace dwb {
namespace {

constexpr int retriesOfUnknownEndpoint = 2;

QUrl requestUrl(const Endpoint &endpoint, const Wire &wire)
{
    QUrl url = endpoint.baseUrl.adjusted(QUrl::StripTrailingSlash);
    if (!url.path().endsWith(wire.path))
        url.setPath((url.path() == "/" ? QString() : url.path()) + wire.path);
    return url;
}

std::chrono::milliseconds jitteredBackoff(int retry)
{
    const int longest = std::min(1000 << std::min(retry, 10), 60000);
    return std::chrono::milliseconds(QRandomGenerator::global()->bounded(longest / 2, longest));
}

Result<Completion> interpret(const Wire &wire, const HttpResponse &response)
{
    if (response.status == 0)
        return fail(ErrorKind::Transient, Tr::tr("Cannot reach it: %1"), response.transportError);
    if (response.status >= 300)
        return tl::unexpected(httpError(response));
    Result<Completion> completion = wire.decode(response.body);
    if (!completion && !response.transportError.isEmpty())
        completion.error().message += ' ' + response.transportError;
    return completion;
}

} // namespace

std::optional<double> costOf(const std::optional<Usage> &usage, const std::optional<Prices> &prices)
{
    if (prices == Prices())
        return 0.0;
    if (!usage || !prices)
        return std::nullopt;
    return (static_cast<double>(usage->inputTokens - usage->cachedInputTokens) * prices->input
            + static_cast<double>(usage->cachedInputTokens) * prices->cachedInput
            + static_cast<double>(usage->outputTokens) * prices->output)
           / 1e6;
}

ChatClient::ChatClient(EndpointAccess access, Caller caller, QNetworkAccessManager &network, EventSink record,
                       const Cancellation &cancellation)
    : m_access(std::move(access)), m_caller(caller), m_network(network), m_record(std::move(record)),
      m_cancellation(cancellation)
{
}

QString ChatClient::describe(const QString &problem) const
{
    // Some servers repeat the key that they refuse, and this text is stored.
    const QString safe = m_access.key.size() < 4 ? problem : QString(problem).replace(m_access.key, "[key]");
    const Endpoint &endpoint = m_access.endpoint;
    const QString key =
        endpoint.apiKeyEnv.isEmpty() ? Tr::tr("no key") : Tr::tr("key from %1").arg(endpoint.apiKeyEnv);
    return Tr::tr("Endpoint \"%1\" (%2, %3): %4")
        .arg(endpoint.name, endpoint.baseUrl.toString(), key, excerpt(safe, 600));
}

Result<std::variant<event::Response, ChatClient::Failure>> ChatClient::tryOnce(const Wire &wire,
                                                                               const QByteArray &body)
{
    if (m_cancellation.isCancelled())
        return cancelled();
    const Endpoint &endpoint = m_access.endpoint;
    const QUrl url = requestUrl(endpoint, wire);
    DWB_TRY(
        m_record(event::Request{.caller = m_caller,
                                .endpoint = endpoint.name,
                                .url = url.toString(),
                                .bodyHash = sha256(body),
                                .body = m_caller == Caller::Agent ? QString() : QString::fromUtf8(body)}));
    QElapsedTimer timer;
    timer.start();
    const Headers headers = m_access.key.isEmpty() ? Headers() : wire.authorize(m_access.key);
    const HttpResponse http = DWB_TRY(
        post(m_network, url, headers, body, std::chrono::seconds(endpoint.timeoutSeconds), m_cancellation));

    const Result<Completion> completion = interpret(wire, http);
    if (!completion) {
        const Error error{completion.error().kind, describe(completion.error().message)};
        // A gateway's timeout says nothing of what the model behind it did.
        const bool turnedAway = http.neverConnected
                                || (http.status >= 300 && http.status != 504 && http.status != 524
                                    && error.kind != ErrorKind::MalformedReply);
        DWB_TRY(m_record(
            event::RequestFailed{m_caller, error.message, turnedAway ? 0.0 : costOf({}, endpoint.prices)}));
        return Failure{.error = error, .delay = requestedDelay(http), .unreachable = http.status == 0};
    }
    *m_access.hasAnswered = true;
    event::Response response{.caller = m_caller,
                             .endpoint = endpoint.name,
                             .message = completion->message,
                             .cutOff = completion->cutOff,
                             .usage = completion->usage,
                             .costUsd = costOf(completion->usage, endpoint.prices),
                             .milliseconds = timer.elapsed()};
    DWB_TRY(m_record(response));
    return response;
}

Result<event::Response> ChatClient::complete(const ChatRequest &request)
{
    const Wire &wire = *DWB_TRY(findWire(m_access.endpoint.api));
    const QByteArray body = compactJson(wire.encode(m_access.endpoint, request));
    for (int retry = 0;; ++retry) {
        const auto outcome = DWB_TRY(tryOnce(wire, body));
        if (const auto *response = std::get_if<event::Response>(&outcome))
            return *response;
        const auto &failure = std::get<Failure>(outcome);
        if (failure.error.kind != ErrorKind::Transient)
            return tl::unexpected(failure.error);
        const bool neverSeen = failure.unreachable && !*m_access.hasAnswered;
        if (retry >= m_access.endpoint.retries || (neverSeen && retry >= retriesOfUnknownEndpoint)) {
            return fail(failure.unreachable ? ErrorKind::EndpointUnusable : ErrorKind::Failed, "%1 (%2)",
                        failure.error.message, Tr::tr("tried %n time(s)", nullptr, retry + 1));
        }
        const std::chrono::milliseconds delay = failure.delay.value_or(jitteredBackoff(retry));
        DWB_TRY(m_cancellation.sleep(delay));
        m_backoffTime += delay;
    }
}

} // namespace dwb
