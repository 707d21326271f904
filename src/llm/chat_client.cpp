#include "llm/chat_client.h"

#include "base/json.h"
#include "base/text.h"
#include "llm/api_errors.h"
#include "llm/wires.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace dwb {
namespace {

constexpr int retriesOfUnknownEndpoint = 2;
constexpr int usualBytesPerToken = 4;
constexpr double claudesCacheWriteFactor = 1.25;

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

std::optional<double> priceOf(const Completion &completion, const std::optional<Prices> &prices)
{
    const std::optional<Usage> &usage = completion.usage;
    if (prices && prices->isFree())
        return 0.0;
    if (!usage || !prices)
        return std::nullopt;
    const qint64 uncached = usage->inputTokens - usage->cachedInputTokens - usage->cacheWriteTokens;
    return (static_cast<double>(uncached) * prices->input
            + static_cast<double>(usage->cachedInputTokens) * prices->cachedInput
            + static_cast<double>(usage->cacheWriteTokens)
                  * prices->cacheWrite.value_or(prices->input * completion.cacheWriteFactor)
            + static_cast<double>(usage->outputTokens) * prices->output)
           / 1e6;
}

} // namespace

ChatClient::ChatClient(EndpointAccess access, Caller caller, HttpClient &network, EventSink record,
                       const Cancellation &cancellation)
    : m_access(std::move(access)), m_caller(caller), m_network(network), m_record(std::move(record)),
      m_cancellation(cancellation)
{
}

Result<HttpResponse> ChatClient::send(const Wire &wire, const QByteArray &body)
{
    const Endpoint &endpoint = m_access.endpoint;
    const QUrl url = wire.urlOf(endpoint, wire.chatPath);
    const event::Request request{.caller = m_caller,
                                 .endpoint = endpoint.name,
                                 .url = url.toString(),
                                 .bodyHash = sha256(body),
                                 .body = m_caller == Caller::Agent ? QString() : QString::fromUtf8(body)};
    const auto started =
        DWB_TRY(m_access.throttle->enter(body.size() / usualBytesPerToken, m_cancellation.early()));
    Headers headers = m_access.headers(wire);
    // The only header that is passed on is a list, and the endpoint may have entries of its own.
    const Headers forwarded = m_forwardedHeaders.value_or(Headers());
    for (const auto &[name, value] : forwarded.asKeyValueRange())
        headers[name] = headers.contains(name) ? QByteArray(headers.value(name) + ',' + value) : value;
    Result<HttpResponse> http = m_record(request).and_then([&] {
        return m_network.post(url, headers, body, std::chrono::seconds(endpoint.timeoutSeconds),
                              m_cancellation);
    });
    std::optional<std::chrono::milliseconds> hold;
    if (http && isRateLimited(*http))
        hold = requestedDelay(*http).value_or(std::chrono::milliseconds(0));
    m_access.throttle->leave(started, hold);
    return http;
}

Result<void> ChatClient::checkUsable(const Completion &completion, qsizetype requestBytes)
{
    if (completion.overflowed)
        return fail(ErrorKind::ContextOverflow, Tr::tr("The context ran out in the middle of the reply."));
    if (completion.isFromOllama)
        return checkOllamaKeptEverything(m_network, m_access, requestBytes, m_cancellation);
    return {};
}

Result<std::variant<event::Response, ChatClient::Failure>> ChatClient::tryOnce(const Wire &wire,
                                                                               const QByteArray &body)
{
    const Endpoint &endpoint = m_access.endpoint;
    const HttpResponse http = DWB_TRY(send(wire, body));
    Result<Completion> completion = interpret(wire, http);
    if (completion && isClaudeThroughGateway(endpoint))
        completion->cacheWriteFactor = claudesCacheWriteFactor;
    const std::optional<double> cost = priceOf(completion.value_or(Completion()), endpoint.prices);
    const Result<void> usable =
        completion.and_then([&](const Completion &whole) { return checkUsable(whole, body.size()); });
    if (!usable) {
        const Error error{usable.error().kind, m_access.describe(usable.error().message)};
        // A gateway's timeout says nothing of what the model behind it did.
        const bool turnedAway = http.neverConnected
                                || (http.status >= 300 && http.status != 504 && http.status != 524
                                    && error.kind != ErrorKind::MalformedReply);
        DWB_TRY(m_record(event::RequestFailed{m_caller, error.message, turnedAway ? 0.0 : cost}));
        return Failure{.error = error,
                       .delay = requestedDelay(http),
                       .unreachable = http.status == 0,
                       .isFinal = http.headers.value("x-should-retry") == "false",
                       .asked = adaptationsAskedBy(usable.error().message)};
    }
    *m_access.hasAnswered = true;
    if (m_forwardedHeaders)
        m_forwardedReply = http;
    event::Response response{.caller = m_caller,
                             .endpoint = endpoint.name,
                             .message = completion->message,
                             .cutOff = completion->cutOff,
                             .usage = completion->usage,
                             .costUsd = cost,
                             .milliseconds = http.milliseconds,
                             .refused = completion->refused};
    DWB_TRY(m_record(response));
    return response;
}

Result<event::Response> ChatClient::complete(const ChatRequest &request)
{
    const Wire &wire = *DWB_TRY(findWire(m_access.endpoint.api));
    return exchange(wire, [&](Adaptations adaptations) {
        return m_bodyWriter.write(wire, adapted(m_access.endpoint, adaptations),
                                  adapted(request, adaptations));
    });
}

Result<HttpResponse> ChatClient::forward(const QByteArray &body, const Headers &headers)
{
    const QScopedValueRollback forwarding(m_forwardedHeaders, std::optional(headers));
    const Wire &wire = *DWB_TRY(findWire(m_access.endpoint.api));
    DWB_TRY(exchange(wire, [&](Adaptations) { return body; }));
    return std::exchange(m_forwardedReply, {});
}

Result<event::Response> ChatClient::exchange(const Wire &wire, const WriteBody &writeBody)
{
    Adaptations adaptations = Adaptations::fromInt(static_cast<int>(m_access.adaptations->load()));
    QByteArray body = writeBody(adaptations);
    bool wasReached = false;
    for (int retry = 0;;) {
        const auto outcome = DWB_TRY(tryOnce(wire, body));
        if (const auto *response = std::get_if<event::Response>(&outcome))
            return *response;
        const auto &failure = std::get<Failure>(outcome);
        if (const QByteArray mended = failure.asked ? writeBody(adaptations | failure.asked) : body;
            mended != body) {
            adaptations |= failure.asked;
            *m_access.adaptations |= adaptations.toInt();
            body = mended;
            continue;
        }
        if (failure.error.kind != ErrorKind::Transient)
            return tl::unexpected(failure.error);
        wasReached = wasReached || !failure.unreachable;
        const bool neverSeen = !wasReached && !*m_access.hasAnswered;
        if (failure.isFinal || retry >= m_access.endpoint.retries
            || (neverSeen && retry >= retriesOfUnknownEndpoint)) {
            return fail(neverSeen ? ErrorKind::EndpointUnusable : ErrorKind::Transient, "%1 (%2)",
                        failure.error.message, Tr::tr("tried %n time(s)", nullptr, retry + 1));
        }
        DWB_TRY(m_cancellation.early().sleep(failure.delay.value_or(jitteredBackoff(retry))));
        ++retry;
    }
}

} // namespace dwb
