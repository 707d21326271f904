#include "llm/relay.h"

#include "base/json.h"

#include <QLocalSocket>
#include <QRegularExpression>

namespace dwb {
namespace {

constexpr qsizetype largestRequest = qsizetype(64) << 20;
constexpr int mostRefusalsInARow = 8;

// Absent until the last chunk is there.
std::optional<QByteArray> unchunked(const QByteArray &bytes)
{
    QByteArray body;
    for (qsizetype start = 0, end = 0; (end = bytes.indexOf("\r\n", start)) >= 0;) {
        const qsizetype size = bytes.mid(start, end - start).split(';').first().toUInt(nullptr, 16);
        if (size == 0)
            return body;
        body += bytes.mid(end + 2, size);
        start = end + size + 4;
    }
    return std::nullopt;
}

QJsonObject overlaid(QJsonObject base, const QJsonObject &top)
{
    for (auto field = top.begin(); field != top.end(); ++field)
        base[field.key()] = *field;
    return base;
}

bool runsInClient(const QJsonValue &tool)
{
    static const QRegularExpression ofClients(
        R"(\A(function|custom|namespace|local_shell|apply_patch|(bash|text_editor|memory)_\d+|)\z)");
    const QString type = tool["type"].toString();
    if (type == "tool_search")
        return tool["execution"] == "client";
    if (type == "shell")
        return tool["environment"]["type"] == "local";
    return type.contains(ofClients);
}

// Tools that run at the provider, such as a search, would be a way onto the network. They may be offered in
// the body, in a namespace, or in an item of the conversation, as Codex does with "additional_tools".
QJsonObject withClientToolsOnly(QJsonObject holder)
{
    if (!holder.contains("tools"))
        return holder;
    QJsonArray kept;
    for (const QJsonValue tool : holder.value("tools").toArray()) {
        if (runsInClient(tool))
            kept << withClientToolsOnly(tool.toObject());
    }
    holder["tools"] = kept;
    return holder;
}

// The endpoint's settings win.
QJsonObject confined(QJsonObject body, const Endpoint &endpoint, const Wire &wire)
{
    for (const char *key : {"web_search_options", "mcp_servers", "plugins", "models"})
        body.remove(key);
    body = withClientToolsOnly(body);
    if (body.value("tools").toArray().isEmpty())
        body.remove("tools");
    if (body.value("input").isArray()) {
        QJsonArray items;
        for (const QJsonValue item : body.value("input").toArray())
            items << (item.isObject() ? withClientToolsOnly(item.toObject()) : item);
        body["input"] = items;
    }
    body = overlaid(body, endpoint.extraBody);
    body["model"] = endpoint.model;
    const QJsonObject own = wire.encode(endpoint, {});
    const QStringList lengths{"max_tokens", "max_completion_tokens", "max_output_tokens"};
    for (const QString &key : endpoint.maxOutputTokens ? lengths : QStringList())
        body.insert(key, own[key]); // An undefined one removes the key.
    for (const QString key : {"temperature", "truncate", "shift"}) {
        if (own.contains(key))
            body[key] = own[key];
    }
    if (own.contains("options"))
        body["options"] = overlaid(body.value("options").toObject(), own["options"].toObject());
    if (endpoint.api == "openai-chat" && body.value("stream").toBool())
        body["stream_options"] = QJsonObject{{"include_usage", true}};
    return body;
}

HttpResponse refusal(int status, const QString &message)
{
    return {status,
            {{"content-type", "application/json"}},
            compactJson({{"error", QJsonObject{{"message", message}, {"type", "invalid_request_error"}}}})};
}

void answer(QLocalSocket *socket, const HttpResponse &response)
{
    if (socket == nullptr)
        return;
    socket->write("HTTP/1.1 " + QByteArray::number(response.status)
                  + " Relayed\r\nContent-Type: " + response.headers.value("content-type", "application/json")
                  + "\r\nContent-Length: " + QByteArray::number(response.body.size())
                  + "\r\nConnection: close\r\n\r\n" + response.body);
    socket->disconnectFromServer();
}

} // namespace

Relay::Relay(ChatClient model, Endpoint endpoint, std::function<void()> onRequest)
    : m_model(std::move(model)), m_endpoint(std::move(endpoint)), m_onRequest(std::move(onRequest))
{
    QObject::connect(&m_server, &QLocalServer::newConnection, &m_server, [this] { accept(); });
}

Result<void> Relay::listen(const QString &socketPath)
{
    if (!m_server.listen(socketPath))
        return fail(ErrorKind::Failed, Tr::tr("The relay cannot listen at %1: %2"), socketPath,
                    m_server.errorString());
    return {};
}

void Relay::accept()
{
    while (QLocalSocket *socket = m_server.nextPendingConnection()) {
        QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QLocalSocket::readyRead, socket,
                         [this, socket, received = QByteArray()]() mutable {
                             received += socket->readAll();
                             if (received.size() > largestRequest) {
                                 socket->abort();
                             } else if (std::optional<Request> request = parse(received)) {
                                 request->socket = socket;
                                 m_requests.push_back(*request);
                                 received.clear();
                                 m_onRequest();
                             }
                         });
    }
}

std::optional<Relay::Request> Relay::parse(const QByteArray &bytes)
{
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    const QByteArrayList lines = bytes.left(headEnd).split('\n');
    Request request{
        {}, lines.first().split(' ').value(0), QString(lines.first().split(' ').value(1)).section('?', 0, 0)};
    for (const QByteArray &line : lines.mid(1))
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    const qsizetype length = request.headers.value("content-length").toUInt();
    if (bytes.size() < headEnd + 4 + length)
        return std::nullopt;
    const bool isChunked = request.headers.value("transfer-encoding").toLower() == "chunked";
    // Joining the chunks anew as each arrives would take quadratic time.
    if (isChunked && !bytes.endsWith("\r\n\r\n"))
        return std::nullopt;
    const std::optional<QByteArray> body =
        isChunked ? unchunked(bytes.mid(headEnd + 4)) : bytes.mid(headEnd + 4, length);
    if (!body)
        return std::nullopt;
    request.body = *body;
    return request;
}

Result<bool> Relay::serveNext()
{
    const Request request = m_requests.front();
    m_requests.pop_front();
    // One that the agent has given up on is not worth paying for.
    if (!request.socket || request.socket->state() != QLocalSocket::ConnectedState)
        return false;
    const Wire &wire = *DWB_TRY(findWire(m_endpoint.api));
    const QJsonValue body = parseJson(request.body).value_or(QJsonValue());
    if (request.method != "POST" || !request.path.endsWith(wire.chatPath) || !body.isObject()) {
        const QString message = withArgs(
            Tr::tr(
                "The relay takes only JSON by POST at …%1, since its endpoint speaks %2. It was sent %3 %4."),
            wire.chatPath, wire.api, request.method.left(10), request.path.left(200));
        if (request.method == "POST")
            m_strayRequest = message;
        answer(request.socket, refusal(404, message));
        return false;
    }
    Headers passed;
    if (request.headers.contains("anthropic-beta"))
        passed["anthropic-beta"] = request.headers["anthropic-beta"];
    const Result<HttpResponse> response =
        m_model.forward(compactJson(confined(body.toObject(), m_endpoint, wire)), passed);
    m_refusal = response ? std::nullopt : std::optional(response.error());
    m_refusalsInARow = response ? 0 : m_refusalsInARow + 1;
    const bool isMendable =
        response
        || QList{ErrorKind::ContextOverflow, ErrorKind::MalformedReply, ErrorKind::Failed}.contains(
            response.error().kind);
    if (!isMendable || m_refusalsInARow >= mostRefusalsInARow)
        return tl::unexpected(response.error());
    answer(request.socket, response ? *response : refusal(400, response.error().message));
    return true;
}

} // namespace dwb
