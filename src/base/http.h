#pragma once

#include "base/cancellation.h"

#include <QMap>
#include <QUrl>

#include <functional>

namespace dwb {

using Headers = QMap<QByteArray, QByteArray>;

struct HttpResponse
{
    int status = 0;  // Zero without a response.
    Headers headers; // Names in lower case.
    QByteArray body;
    QString transportError;
    bool neverConnected = false; // So nothing can have been billed.
    qint64 milliseconds = 0;
};

// A request whose response may be too large to hold, and may take any time while it keeps arriving.
struct Download
{
    Headers headers;
    bool isHeadOnly = false;
    qint64 firstByte = 0; // A server that honours this answers with status 206.
    std::chrono::seconds stallTimeout{60};
    // Gets each piece of the body, if the status is a success. An error ends the download.
    std::function<Result<void>(int status, QByteArrayView piece)> sink;
};

// Keeps its connections from one call to the next. For one thread, whose events go on being handled.
// It is libcurl, since Qt's client leaves Nagle's algorithm on, which holds each request back for 40 ms.
class HttpClient
{
public:
    HttpClient();
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    // Blocks until the response is complete. Fails only when cancelled: a broken connection is a
    // response too, since its partial body may matter. Follows no redirects.
    Result<HttpResponse> post(const QUrl &url, const Headers &headers, const QByteArray &body,
                              std::chrono::seconds timeout, const Cancellation &cancellation);
    // The same for a small document.
    Result<HttpResponse> get(const QUrl &url, const Headers &headers, const Cancellation &cancellation);
    // The same, but the body goes to the download's sink as the server stores it. Also fails if the sink
    // does.
    Result<HttpResponse> download(const QUrl &url, const Download &download,
                                  const Cancellation &cancellation);

    // If set, it is shown each piece of a post's response as that arrives.
    std::function<void(QByteArrayView)> onReceived;

private:
    class Transfers;
    std::unique_ptr<Transfers> m_transfers;
};

bool isLoopback(const QUrl &url);

} // namespace dwb
