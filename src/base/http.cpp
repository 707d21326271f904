#include "base/http.h"

#include "base/application.h"
#include "base/installation.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QSocketNotifier>
#include <QTimer>

#include <curl/curl.h>

#include <csignal>
#include <map>
#include <poll.h>

namespace dwb {
namespace {

// One request and its response.
class Exchange
{
public:
    Exchange(const QUrl &url, const Headers &headers)
    {
        for (const auto &[name, value] : headers.asKeyValueRange())
            addHeader(name + ": " + value.simplified());
        curl_easy_setopt(handle, CURLOPT_URL, url.toEncoded().constData());
        curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
        curl_easy_setopt(handle, CURLOPT_USERAGENT, qPrintable("dialogue-workbench/" + programVersion()));
        curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(handle, CURLOPT_TCP_KEEPALIVE, 1L);
        curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, m_complaint.data());
        curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, receive);
        curl_easy_setopt(handle, CURLOPT_WRITEDATA, this);
        if (isLoopback(url))
            curl_easy_setopt(handle, CURLOPT_PROXY, "");
        static const QByteArray ofSystem = QFile::encodeName(systemCertificates());
        const QByteArray chosen = qgetenv("SSL_CERT_FILE");
        if (const QByteArray &certificates = chosen.isEmpty() ? ofSystem : chosen; !certificates.isEmpty())
            curl_easy_setopt(handle, CURLOPT_CAINFO, certificates.constData());
    }
    ~Exchange()
    {
        curl_easy_cleanup(handle);
        curl_slist_free_all(m_headers);
    }
    Q_DISABLE_COPY_MOVE(Exchange)

    void speakJson()
    {
        addHeader("Content-Type: application/json");
        addHeader("Expect:");
        curl_easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "");
    }

    // The download must outlive the exchange.
    void streamTo(const Download &download)
    {
        m_download = &download;
        // Sizes, ranges and checksums are those of the stored file, so it must not be compressed on the way.
        addHeader("Accept-Encoding: identity");
        if (download.isHeadOnly)
            curl_easy_setopt(handle, CURLOPT_NOBODY, 1L);
        if (download.firstByte > 0) {
            const QByteArray range = QByteArray::number(download.firstByte) + '-';
            curl_easy_setopt(handle, CURLOPT_RANGE, range.constData());
        }
        const auto stallSeconds = static_cast<long>(download.stallTimeout.count());
        curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, stallSeconds);
        curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
        curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, stallSeconds);
        // For a download, these certificates replace the system's instead of adding to them.
        if (!qEnvironmentVariableIsEmpty("SSL_CERT_FILE"))
            curl_easy_setopt(handle, CURLOPT_CAPATH, nullptr);
    }

    // When a connection closes without a response, libcurl rewinds the body and sends it again unasked. That
    // call could be billed and would be in no ledger, so this body cannot be rewound.
    void upload(QByteArrayView body)
    {
        m_unsent = body;
        m_bodySize = body.size();
        curl_easy_setopt(handle, CURLOPT_POST, 1L);
        curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE_LARGE, curl_off_t(body.size()));
        curl_easy_setopt(handle, CURLOPT_READFUNCTION, send);
        curl_easy_setopt(handle, CURLOPT_READDATA, &m_unsent);
    }

    HttpResponse response(CURLcode outcome)
    {
        m_response.status = status();
        curl_header *header = curl_easy_nextheader(handle, CURLH_HEADER, -1, nullptr);
        while (header != nullptr) {
            m_response.headers[QByteArray(header->name).toLower()] = header->value;
            header = curl_easy_nextheader(handle, CURLH_HEADER, -1, header);
        }
        // A new connection may be tried after the body has gone out on an old one.
        m_response.neverConnected =
            m_unsent.size() == m_bodySize
            && QList{CURLE_COULDNT_CONNECT, CURLE_COULDNT_RESOLVE_HOST, CURLE_COULDNT_RESOLVE_PROXY,
                     CURLE_SSL_CONNECT_ERROR, CURLE_PEER_FAILED_VERIFICATION}
                   .contains(outcome);
        if (outcome != CURLE_OK)
            m_response.transportError = describe(outcome);
        return m_response;
    }

    // A stream has a packet for each token, and waking for each costs more than all else in an agent's step.
    // So tokens may gather for this long. It is a small share of the reply's time so far, since it may delay
    // the reply's end.
    std::chrono::milliseconds timeToGather() const
    {
        constexpr qint64 longest = 250;
        constexpr qint64 share = 20;
        const qint64 soFar = m_sinceFirstPiece.isValid() ? m_sinceFirstPiece.elapsed() : 0;
        return std::chrono::milliseconds(std::min(soFar / share, longest));
    }

    CURL *const handle = curl_easy_init();
    std::function<void(QByteArrayView)> onReceived;
    Result<void> sinkOutcome;

private:
    void addHeader(const QByteArray &line)
    {
        m_headers = curl_slist_append(m_headers, line.constData());
        curl_easy_setopt(handle, CURLOPT_HTTPHEADER, m_headers);
    }

    int status() const
    {
        long code = 0;
        curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &code);
        return static_cast<int>(code);
    }

    QString describe(CURLcode failure) const
    {
        if (failure == CURLE_WRITE_ERROR)
            return Tr::tr("The reply does not end.");
        if (failure == CURLE_SEND_FAIL_REWIND || failure == CURLE_GOT_NOTHING)
            return Tr::tr("It closed the connection without a reply.");
        long systemError = 0;
        curl_easy_getinfo(handle, CURLINFO_OS_ERRNO, &systemError);
        if (failure == CURLE_COULDNT_CONNECT && systemError != 0)
            return qt_error_string(static_cast<int>(systemError));
        return m_complaint[0] != 0 ? m_complaint.data() : curl_easy_strerror(failure);
    }

    // These two give whether the transfer may go on.
    bool keep(QByteArrayView piece)
    {
        constexpr qsizetype largestBody = 256 << 20;
        if (!m_sinceFirstPiece.isValid())
            m_sinceFirstPiece.start();
        m_response.body.append(piece);
        if (onReceived)
            onReceived(piece);
        return m_response.body.size() <= largestBody;
    }

    bool passToSink(QByteArrayView piece)
    {
        const int code = status();
        if (m_download->sink && code / 100 == 2)
            sinkOutcome = m_download->sink(code, piece);
        return sinkOutcome.has_value();
    }

    static size_t send(char *target, size_t /*one*/, size_t most, void *unsent)
    {
        auto &rest = *static_cast<QByteArrayView *>(unsent);
        const qsizetype count = std::min(static_cast<qsizetype>(most), rest.size());
        std::copy_n(rest.data(), count, target);
        rest = rest.sliced(count);
        return count;
    }

    static size_t receive(const char *bytes, size_t /*one*/, size_t count, void *exchange)
    {
        auto &self = *static_cast<Exchange *>(exchange);
        const QByteArrayView piece(bytes, static_cast<qsizetype>(count));
        const bool goesOn = self.m_download != nullptr ? self.passToSink(piece) : self.keep(piece);
        return goesOn ? count : 0;
    }

    curl_slist *m_headers = nullptr;
    const Download *m_download = nullptr;
    std::array<char, CURL_ERROR_SIZE> m_complaint{};
    QByteArrayView m_unsent;
    qsizetype m_bodySize = 0;
    HttpResponse m_response;
    QElapsedTimer m_sinceFirstPiece;
};

bool hasInput(curl_socket_t socket)
{
    pollfd watched{.fd = socket, .events = POLLIN, .revents = 0};
    return poll(&watched, 1, 0) > 0;
}

} // namespace

// Has Qt's event loop watch libcurl's sockets and its timer.
class HttpClient::Transfers
{
public:
    Transfers()
    {
        curl_multi_setopt(m_all, CURLMOPT_SOCKETFUNCTION, watch);
        curl_multi_setopt(m_all, CURLMOPT_SOCKETDATA, this);
        curl_multi_setopt(m_all, CURLMOPT_TIMERFUNCTION, wakeAfter);
        curl_multi_setopt(m_all, CURLMOPT_TIMERDATA, &m_timer);
        m_timer.setSingleShot(true);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { act(CURL_SOCKET_TIMEOUT, 0); });
    }
    ~Transfers() { curl_multi_cleanup(m_all); }
    Q_DISABLE_COPY_MOVE(Transfers)

    Result<HttpResponse> await(Exchange &exchange, std::optional<std::chrono::seconds> timeout,
                               const Cancellation &cancellation)
    {
        if (cancellation.isCancelled())
            return cancelled();
        QElapsedTimer timer;
        timer.start();
        m_outcome.reset();
        m_letGather = [&] { cancellation.block(exchange.timeToGather()); };
        curl_multi_add_handle(m_all, exchange.handle);
        act(CURL_SOCKET_TIMEOUT, 0);
        const QDeadlineTimer deadline =
            timeout ? QDeadlineTimer(*timeout) : QDeadlineTimer(QDeadlineTimer::Forever);
        const Cancellation::Wake wake =
            m_outcome ? Cancellation::Wake::Quit : cancellation.wait(m_loop, deadline);
        HttpResponse response = exchange.response(m_outcome.value_or(CURLE_OK));
        curl_multi_remove_handle(m_all, exchange.handle);
        m_unwatched.clear();
        m_letGather = nullptr;
        if (!m_outcome && wake == Cancellation::Wake::Cancelled)
            return cancelled();
        DWB_TRY(exchange.sinkOutcome);
        if (!m_outcome && timeout) {
            response.transportError =
                withArgs(Tr::tr("No complete reply within %1 seconds."), timeout->count());
            if (!response.body.isEmpty())
                response.transportError +=
                    ' ' + Tr::tr("It had begun to answer, so timeout_seconds may be too low.");
        }
        response.milliseconds = timer.elapsed();
        return response;
    }

private:
    using Notifier = std::unique_ptr<QSocketNotifier>;

    void act(curl_socket_t socket, int readiness)
    {
        int count = 0;
        curl_multi_socket_action(m_all, socket, readiness, &count);
        while (const CURLMsg *message = curl_multi_info_read(m_all, &count)) {
            m_outcome = message->data.result;
            m_loop.quit();
        }
        // With TLS, libcurl may have read only one of the packets that are there.
        if (readiness == CURL_CSELECT_IN && m_letGather && !m_outcome && !hasInput(socket))
            m_letGather();
    }

    void setWatched(curl_socket_t socket, int readiness, bool isWatched)
    {
        const std::pair key(socket, readiness);
        if (const auto watched = m_notifiers.find(key); watched != m_notifiers.end() && !isWatched) {
            // It may be the one that is calling us.
            m_unwatched.emplace_back(std::move(watched->second))->setEnabled(false);
            m_notifiers.erase(watched);
        } else if (watched == m_notifiers.end() && isWatched) {
            const Notifier &notifier = m_notifiers[key] = std::make_unique<QSocketNotifier>(
                socket, readiness == CURL_CSELECT_IN ? QSocketNotifier::Read : QSocketNotifier::Write);
            QObject::connect(notifier.get(), &QSocketNotifier::activated, &m_timer,
                             [this, key] { act(key.first, key.second); });
        }
    }

    static int watch(CURL * /*handle*/, curl_socket_t socket, int wanted, void *transfers, void * /*note*/)
    {
        auto &self = *static_cast<Transfers *>(transfers);
        self.setWatched(socket, CURL_CSELECT_IN, wanted == CURL_POLL_IN || wanted == CURL_POLL_INOUT);
        self.setWatched(socket, CURL_CSELECT_OUT, wanted == CURL_POLL_OUT || wanted == CURL_POLL_INOUT);
        return 0;
    }

    static int wakeAfter(CURLM * /*all*/, long milliseconds, void *timer)
    {
        auto &alarm = *static_cast<QTimer *>(timer);
        if (milliseconds < 0)
            alarm.stop();
        else
            alarm.start(static_cast<int>(milliseconds));
        return 0;
    }

    std::function<void()> m_letGather; // For the exchange under way.
    QEventLoop m_loop;
    QTimer m_timer;
    std::map<std::pair<curl_socket_t, int>, Notifier> m_notifiers;
    std::vector<Notifier> m_unwatched;
    std::optional<CURLcode> m_outcome;
    CURLM *m_all = curl_multi_init();
};

HttpClient::HttpClient()
{
    [[maybe_unused]] static const CURLcode once = curl_global_init(CURL_GLOBAL_DEFAULT);
    // With TLS, libcurl may write to a closed socket.
    std::signal(SIGPIPE, SIG_IGN);
    m_transfers = std::make_unique<Transfers>();
}

HttpClient::~HttpClient() = default;

Result<HttpResponse> HttpClient::post(const QUrl &url, const Headers &headers, const QByteArray &body,
                                      std::chrono::seconds timeout, const Cancellation &cancellation)
{
    Exchange exchange(url, headers);
    exchange.speakJson();
    exchange.upload(body);
    exchange.onReceived = onReceived;
    return m_transfers->await(exchange, timeout, cancellation);
}

Result<HttpResponse> HttpClient::get(const QUrl &url, const Headers &headers,
                                     const Cancellation &cancellation)
{
    Exchange exchange(url, headers);
    exchange.speakJson();
    return m_transfers->await(exchange, std::chrono::seconds(30), cancellation);
}

Result<HttpResponse> HttpClient::download(const QUrl &url, const Download &download,
                                          const Cancellation &cancellation)
{
    Exchange exchange(url, download.headers);
    exchange.streamTo(download);
    return m_transfers->await(exchange, std::nullopt, cancellation);
}

bool isLoopback(const QUrl &url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

} // namespace dwb
