#include "hub/hub_client.h"

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "hub/hub_cache.h"

namespace dwb {
namespace {

tl::unexpected<Error> cannotWrite(const QFile &file)
{
    return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), file.fileName(), file.errorString());
}

QString withoutFullStop(const QString &sentence)
{
    const bool hasFullStop = sentence.endsWith('.') || sentence.endsWith(u'。');
    return hasFullStop ? sentence.chopped(1) : sentence;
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

Result<HttpResponse> HubClient::sendOnce(const QUrl &url, Download request)
{
    // libcurl would report an unreadable file as a failed connection, which would be tried again in vain.
    const QString certificates = qEnvironmentVariable("SSL_CERT_FILE");
    if (!certificates.isEmpty() && url.scheme() == "https")
        DWB_TRY(at("SSL_CERT_FILE", readFile(certificates)));
    if (!m_token.isEmpty() && originOf(url) == originOf(m_endpoint))
        request.headers["Authorization"] = "Bearer " + m_token;
    return m_network.download(url, request, m_cancellation);
}

Result<HttpResponse> HubClient::send(const QString &address, const Download &request)
{
    constexpr int mostRedirects = 10;
    QUrl url(m_endpoint.toString(QUrl::StripTrailingSlash) + address);
    for (int redirects = 0; redirects < mostRedirects; ++redirects) {
        HttpResponse response = DWB_TRY(sendOnce(url, request));
        // A large file lies on another host, and it is the Hub's redirect that gives its checksum.
        const bool describesFile = request.isHeadOnly && response.headers.contains("x-linked-etag");
        if (response.status / 100 != 3 || describesFile) {
            DWB_TRY(check(url, response));
            return response;
        }
        url = url.resolved(QUrl::fromEncoded(response.headers.value("location")));
        if (url.scheme() != "https" && url.scheme() != m_endpoint.scheme())
            break;
    }
    return fail(ErrorKind::Failed, Tr::tr("%1 redirects without end, or to an unsafe address."), host());
}

Result<void> HubClient::check(const QUrl &url, const HttpResponse &response) const
{
    const int status = response.status;
    const QByteArray code = response.headers.value("x-error-code");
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
                    Tr::tr("%1 answered with HTTP status %2. %3"), url.host(), status,
                    excerpt(QString::fromUtf8(response.headers.value("x-error-message")), 300));
    }
    if (!response.transportError.isEmpty())
        return fail(ErrorKind::Transient, Tr::tr("The connection to %1 failed: %2."), url.host(),
                    withoutFullStop(response.transportError));
    return {};
}

Result<QByteArray> HubClient::text(const QString &address)
{
    QByteArray body;
    const auto append = [&](int /*status*/, QByteArrayView piece) -> Result<void> {
        body.append(piece);
        if (body.size() > largestRecord)
            return fail(ErrorKind::Failed, Tr::tr("The reply does not end."));
        return {};
    };
    DWB_TRY(send(address, {.sink = append}));
    return body;
}

Result<QJsonValue> HubClient::document(const QString &address)
{
    const QByteArray body = DWB_TRY(text(address));
    return parseJson(body).value_or(QJsonValue());
}

Result<HubFile> HubClient::describe(const QString &address)
{
    const HttpResponse response = DWB_TRY(send(address, {.isHeadOnly = true}));
    const Headers &headers = response.headers;
    const QByteArray etag = headers.value("x-linked-etag", headers.value("etag"));
    HubFile file{.address = address,
                 .commit = QString::fromLatin1(headers.value("x-repo-commit")),
                 .etag = QString::fromLatin1(etag).remove("W/").remove('"')};
    const bool hasOwnSize = response.status / 100 == 2 && !headers.contains("x-linked-size");
    const QByteArray size = headers.value(hasOwnSize ? "content-length" : "x-linked-size");
    if (!size.isEmpty())
        file.size = size.toLongLong();
    return file;
}

Result<void> HubClient::downloadRest(const QString &address, QFile &file, qint64 size, const Pulse &pulse)
{
    bool isFirstPiece = true;
    const auto append = [&](int status, QByteArrayView piece) -> Result<void> {
        // A server that ignores the range sends the file from its start.
        const bool startsOver = isFirstPiece && status != 206;
        isFirstPiece = false;
        if (startsOver && !file.resize(0))
            return cannotWrite(file);
        if (file.write(piece.data(), piece.size()) != piece.size())
            return cannotWrite(file);
        if (size >= 0 && file.size() > size)
            return fail(ErrorKind::Failed, Tr::tr("The reply does not end."));
        return pulse(file.size());
    };
    DWB_TRY(send(address, {.firstByte = file.size(), .sink = append}));
    return {};
}

Result<void> HubClient::download(const QString &address, const QString &path, qint64 size, const Pulse &pulse)
{
    const bool isSizeKnown = size >= 0;
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered))
        return cannotWrite(file);
    if (!isSizeKnown && !file.resize(0))
        return cannotWrite(file);
    // A connection that breaks is taken up again for as long as each try gets further.
    while (!isSizeKnown || file.size() < size) {
        const qint64 sizeBefore = file.size();
        const Result<void> sent = downloadRest(address, file, size, pulse);
        const bool gotFurther = file.size() > sizeBefore;
        if (!sent && (sent.error().kind != ErrorKind::Transient || !gotFurther))
            return tl::unexpected(sent.error());
        if (sent && !isSizeKnown)
            break;
        // Its size, rather than the lack of an error, is what shows that a download is whole.
        if (!gotFurther)
            return fail(ErrorKind::Transient, Tr::tr("The download from %1 stopped short."), host());
    }
    return {};
}

} // namespace dwb
