#pragma once

#include "base/cancellation.h"
#include "formats/input/chunks.h"

#include <QJsonValue>
#include <QNetworkAccessManager>
#include <QNetworkReply>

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
    struct Exchange
    {
        QByteArray verb = "GET";
        qint64 from = 0;
        std::function<Result<void>(QNetworkReply &)> onBody; // Only for a response that is a success.
    };

    Result<std::unique_ptr<QNetworkReply>> send(const QString &address, const Exchange &exchange);
    Result<std::unique_ptr<QNetworkReply>> sendOnce(const QUrl &url, const Exchange &exchange);
    Result<void> check(const QNetworkReply &reply) const;

    QUrl m_endpoint;
    QByteArray m_token;
    const Cancellation &m_cancellation;
    QNetworkAccessManager m_network;
};

} // namespace dwb
