#pragma once

#include "base/http.h"
#include "formats/input/chunks.h"

#include <QFile>
#include <QJsonValue>

namespace dwb {

struct HubFile
{
    QString address;
    QString commit;
    QString etag;
    qint64 size = -1; // If unknown.
};

// HTTP to the Hub, or to HF_ENDPOINT. The token goes to no other origin. Errors of the connection are
// Transient.
class HubClient
{
public:
    // Without a token, it takes that of the Hub's own client.
    HubClient(const QString &token, const Cancellation &cancellation);
    // For files on another server, which gets no token.
    HubClient(const QUrl &server, const Cancellation &cancellation);

    QString host() const { return m_endpoint.host(); }

    Result<QByteArray> text(const QString &address);
    Result<QJsonValue> document(const QString &address);
    Result<HubFile> describe(const QString &address);
    // Goes on from what the file already holds.
    Result<void> download(const QString &address, const QString &path, qint64 size, const Pulse &pulse);

private:
    // Follows redirects, and turns a refusal or a broken connection into an error.
    Result<HttpResponse> send(const QString &address, const Download &request);
    Result<HttpResponse> sendOnce(const QUrl &url, Download request);
    Result<void> check(const QUrl &url, const HttpResponse &response) const;
    Result<void> downloadRest(const QString &address, QFile &file, qint64 size, const Pulse &pulse);

    QUrl m_endpoint;
    QByteArray m_token;
    const Cancellation &m_cancellation;
    HttpClient m_network;
};

} // namespace dwb
