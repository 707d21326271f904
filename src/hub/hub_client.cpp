#include "hub/hub_client.h"

#include "base/application.h"
#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "hub/hub_cache.h"

#include <QFileInfo>
#include <QSslConfiguration>

namespace dwb {
namespace {

int statusOf(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

QUrl originOf(const QUrl &url)
{
    return url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

QByteArray tokenOfOwnClient()
{
    if (!qEnvironmentVariableIsEmpty("HF_TOKEN"))
        return qgetenv("HF_TOKEN");
    return readFile(qEnvironmentVariable("HF_TOKEN_PATH", hubHome() + "/token")).value_or(QByteArray());
}

} // namespace

HubClient::HubClient(const QString &token, const Cancellation &cancellation)
    : m_endpoint(qEnvironmentVariableIsEmpty("HF_ENDPOINT") ? "https://huggingface.co"
                                                            : qEnvironmentVariable("HF_ENDPOINT")),
      m_token((token.isEmpty() ? tokenOfOwnClient() : token.toUtf8()).simplified()),
      m_cancellation(cancellation)
{
}

HubClient::HubClient(const QUrl &server, const Cancellation &cancellation)
    : m_endpoint(originOf(server)), m_cancellation(cancellation)
{
}

Result<std::unique_ptr<QNetworkReply>> HubClient::sendOnce(const QUrl &url, const Exchange &exchange)
{
    constexpr int idleMilliseconds = 60000;
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(idleMilliseconds);
    request.setHeader(QNetworkRequest::UserAgentHeader, QString("dialogue-workbench/" + programVersion()));
    request.setRawHeader("Accept-Encoding", "identity");
    if (const QString file = qEnvironmentVariable("SSL_CERT_FILE");
        !file.isEmpty() && url.scheme() == "https") {
        QSslConfiguration tls = request.sslConfiguration();
        tls.setCaCertificates(QSslCertificate::fromData(DWB_TRY(at("SSL_CERT_FILE", readFile(file)))));
        request.setSslConfiguration(tls);
    }
    if (!m_token.isEmpty() && originOf(url) == originOf(m_endpoint))
        request.setRawHeader("Authorization", "Bearer " + m_token);
    if (exchange.from > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(exchange.from) + '-');

    std::unique_ptr<QNetworkReply> reply(exchange.verb == "HEAD" ? m_network.head(request)
                                                                 : m_network.get(request));
    Result<void> taken;
    QEventLoop loop;
    const auto take = [&] {
        if (taken && exchange.onBody && statusOf(*reply) / 100 == 2)
            taken = exchange.onBody(*reply);
        reply->readAll();
        if (!taken || reply->isFinished())
            loop.quit();
    };
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, take);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    if (m_cancellation.wait(loop, QDeadlineTimer::Forever) == Cancellation::Wake::Cancelled)
        return cancelled();
    if (reply->bytesAvailable() > 0)
        take();
    DWB_TRY(taken);
    return reply;
}

Result<std::unique_ptr<QNetworkReply>> HubClient::send(const QString &address, const Exchange &exchange)
{
    constexpr int mostRedirects = 10;
    QUrl url(m_endpoint.toString(QUrl::StripTrailingSlash) + address);
    for (int redirects = 0; redirects < mostRedirects; ++redirects) {
        auto reply = DWB_TRY(sendOnce(url, exchange));
        // A large file lies on another host, and it is the Hub's redirect that gives its checksum.
        const bool describesFile = exchange.verb == "HEAD" && reply->hasRawHeader("X-Linked-Etag");
        if (statusOf(*reply) / 100 != 3 || describesFile) {
            DWB_TRY(check(*reply));
            return reply;
        }
        url = url.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
        if (url.scheme() != "https" && url.scheme() != m_endpoint.scheme())
            break;
    }
    return fail(ErrorKind::Failed, Tr::tr("%1 redirects without end, or to an unsafe address."), host());
}

Result<void> HubClient::check(const QNetworkReply &reply) const
{
    const int status = statusOf(reply);
    const QByteArray code = reply.rawHeader("X-Error-Code");
    const QString advice = m_token.isEmpty() ? Tr::tr("Give a token, or set HF_TOKEN.")
                                             : Tr::tr("Check that your token may read it.");
    if (code == "GatedRepo")
        return badInput(Tr::tr("It is gated: accept its terms on its page first. %1"), advice);
    if (code == "RevisionNotFound")
        return badInput(Tr::tr("It has no such branch, tag or commit."));
    if (code == "EntryNotFound")
        return badInput(Tr::tr("It has no such file."));
    if (code == "RepoNotFound" || status == 401)
        return badInput(Tr::tr("It does not exist, or it is private. %1"), advice);
    if (status >= 400) {
        const bool mayPass = status == 429 || status >= 500;
        return fail(mayPass ? ErrorKind::Transient : ErrorKind::Failed,
                    Tr::tr("%1 answered with HTTP status %2. %3"), reply.url().host(), status,
                    excerpt(QString::fromUtf8(reply.rawHeader("X-Error-Message")), 300));
    }
    if (reply.error() != QNetworkReply::NoError)
        return fail(ErrorKind::Transient, Tr::tr("The connection to %1 failed: %2."), reply.url().host(),
                    reply.errorString());
    return {};
}

Result<QByteArray> HubClient::text(const QString &address)
{
    QByteArray body;
    const Exchange exchange{.onBody = [&](QNetworkReply &reply) -> Result<void> {
        body += reply.readAll();
        return body.size() > largestRecord ? fail(ErrorKind::Failed, Tr::tr("The reply does not end."))
                                           : Result<void>();
    }};
    DWB_TRY(send(address, exchange));
    return body;
}

Result<QJsonValue> HubClient::document(const QString &address)
{
    return parseJson(DWB_TRY(text(address))).value_or(QJsonValue());
}

Result<HubFile> HubClient::describe(const QString &address)
{
    const auto reply = DWB_TRY(send(address, {.verb = "HEAD"}));
    const bool isLinked = reply->hasRawHeader("X-Linked-Etag");
    HubFile file{.address = address,
                 .commit = QString::fromLatin1(reply->rawHeader("X-Repo-Commit")),
                 .etag = QString::fromLatin1(reply->rawHeader(isLinked ? "X-Linked-Etag" : "ETag"))
                             .remove("W/")
                             .remove('"')};
    const bool hasOwnSize = statusOf(*reply) / 100 == 2 && !reply->hasRawHeader("X-Linked-Size");
    if (const QByteArray size = reply->rawHeader(hasOwnSize ? "Content-Length" : "X-Linked-Size");
        !size.isEmpty())
        file.size = size.toLongLong();
    return file;
}

Result<void> HubClient::download(const QString &address, const QString &path, qint64 size, const Pulse &pulse)
{
    QFile file(path);
    const auto unwritable = [&] {
        return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), path, file.errorString());
    };
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || (size < 0 && !file.resize(0)))
        return unwritable();
    // A connection that breaks is taken up again for as long as each try gets further.
    for (qint64 furthest = file.size(); size < 0 || file.size() < size; furthest = file.size()) {
        bool hasBegun = false;
        const Exchange exchange{.from = file.size(), .onBody = [&](QNetworkReply &reply) -> Result<void> {
                                    const bool startsOver =
                                        !std::exchange(hasBegun, true) && statusOf(reply) != 206;
                                    if ((startsOver && !file.resize(0)) || file.write(reply.readAll()) < 0)
                                        return unwritable();
                                    if (size >= 0 && file.size() > size)
                                        return fail(ErrorKind::Failed, Tr::tr("The reply does not end."));
                                    return pulse(file.size());
                                }};
        const auto sent = send(address, exchange);
        if (!sent && (sent.error().kind != ErrorKind::Transient || file.size() <= furthest))
            return tl::unexpected(sent.error());
        if (sent && size < 0)
            break;
        // Its size, rather than the lack of an error, is what shows that a download is whole.
        if (file.size() <= furthest)
            return fail(ErrorKind::Transient, Tr::tr("The download from %1 stopped short."), host());
    }
    return {};
}

} // namespace dwb
