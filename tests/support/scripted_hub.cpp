#include "support/scripted_hub.h"

#include "base/json.h"
#include "base/text.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace dwb::test {
namespace {

HttpReply hubError(int status, const QByteArray &code)
{
    return {.status = status, .headers = "Content-Length: 0\r\nX-Error-Code: " + code + "\r\n"};
}

QByteArray originOf(const ScriptedEndpoint &server)
{
    return server.url().section('/', 0, 2).toUtf8();
}

} // namespace

ScriptedHub::ScriptedHub(QMap<QString, QByteArray> files, QJsonArray configs, QByteArray requiredToken)
    : m_files(std::move(files)), m_configs(std::move(configs)), m_token(std::move(requiredToken)),
      m_storage([this](const SeenRequest &request) { return serve(request, request.path().mid(1), {}); }),
      m_hub([this](const SeenRequest &request) { return answer(request); })
{
    for (const char *name :
         {"HF_TOKEN", "HF_TOKEN_PATH", "HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "HF_HUB_OFFLINE"})
        qunsetenv(name);
    qputenv("HF_HOME", home().toUtf8());
    qputenv("HF_ENDPOINT", originOf(m_hub));
}

ScriptedHub::~ScriptedHub()
{
    // A test that goes on must not reach the real one, and nothing can listen on port 0.
    qputenv("HF_ENDPOINT", "http://127.0.0.1:0");
}

HttpReply ScriptedHub::answer(const SeenRequest &request) const
{
    static const QRegularExpression route(
        R"(\A(/api)?/(?:datasets/acme/tasks|acme/model)(?:/(?:revision|resolve)/([^/?]+))?/?([^?]*))");
    const QRegularExpressionMatch match = route.match(request.path());
    if (!match.hasMatch())
        return hubError(401, "RepoNotFound");
    if (!m_token.isEmpty() && !request.head.contains("Bearer " + m_token))
        return hubError(401, "GatedRepo");
    if (!QStringList{"", "main", "refs%2Fpr%2F1", commit}.contains(match.captured(2)))
        return hubError(404, "RevisionNotFound");
    if (match.hasCaptured(1)) {
        QJsonArray siblings;
        for (const QString &path : m_files.keys())
            siblings << QJsonObject{{"rfilename", path}};
        return {.body = compactJson({{"id", "acme/tasks"},
                                     {"sha", commit},
                                     {"siblings", siblings},
                                     {"cardData", QJsonObject{{"configs", m_configs}}}})};
    }
    const QString path = match.captured(3);
    if (!m_files.contains(path))
        return hubError(404, "EntryNotFound");
    const QByteArray content = m_files[path];
    const QByteArray size = QByteArray::number(content.size());
    const QByteArray pin = "X-Repo-Commit: " + QByteArray(commit) + "\r\n";
    if (path.endsWith(".parquet") || path.endsWith(".gguf"))
        return {.status = 302,
                .headers = pin + "X-Linked-Etag: \"" + sha256(content).toUtf8() + "\"\r\nX-Linked-Size: "
                           + size + "\r\nContent-Length: 0\r\nLocation: " + originOf(m_storage) + '/'
                           + path.toUtf8() + "\r\n"};
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray("blob " + size + '\0' + content), QCryptographicHash::Sha1)
            .toHex();
    return serve(request, path, pin + "ETag: \"" + hash + "\"\r\n");
}

HttpReply ScriptedHub::serve(const SeenRequest &request, const QString &path, const QByteArray &headers) const
{
    static const QRegularExpression range(R"(range: bytes=(\d+)-)",
                                          QRegularExpression::CaseInsensitiveOption);
    QByteArray content = m_files[path];
    if (corrupts)
        content.back() = '?';
    const qsizetype from = ignoresRanges ? 0 : range.match(request.head).captured(1).toLongLong();
    HttpReply reply{.status = from > 0 ? 206 : 200,
                    .headers =
                        headers + "Content-Length: " + QByteArray::number(content.size() - from) + "\r\n"};
    if (from > 0)
        reply.headers += QString("Content-Range: bytes %1-%2/%3\r\n")
                             .arg(from)
                             .arg(content.size() - 1)
                             .arg(content.size())
                             .toUtf8();
    if (!request.head.startsWith("HEAD"))
        reply.body = content.mid(from, breaksAfter);
    return reply;
}

} // namespace dwb::test
