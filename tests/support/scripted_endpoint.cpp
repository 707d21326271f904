#include "support/scripted_endpoint.h"

#include "base/json.h"
#include "support/checks.h"
#include "support/server_rules.h"
#include "support/token_streams.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUuid>

namespace dwb::test {
namespace {

QByteArray chunk(const QJsonObject &object)
{
    return "data: " + compactJson(object) + "\n\n";
}

QList<QJsonObject> textDeltas(const QString &text)
{
    QList<QJsonObject> deltas{{{"role", "assistant"}}};
    for (const QString &token : tokensOf(text))
        deltas.append({{"content", token}});
    return deltas;
}

} // namespace

qsizetype SeenRequest::repliesSoFar() const
{
    const QJsonArray messages = body["messages"].toArray();
    return std::count_if(messages.begin(), messages.end(),
                         [](const QJsonValue &message) { return message["role"] == "assistant"; });
}

QString SeenRequest::lastMessage() const
{
    return body["messages"].toArray().last()["content"].toString();
}

HttpReply streamOf(const QList<QJsonObject> &deltas, const QString &finishReason)
{
    QByteArray body = ": ping\n\n";
    for (const QJsonObject &delta : deltas)
        body += chunk({{"choices", QJsonArray{QJsonObject{{"delta", delta}}}}});
    body += chunk({{"choices", QJsonArray{QJsonObject{{"finish_reason", finishReason}}}}});
    const QJsonObject usage{{"prompt_tokens", 1000},
                            {"completion_tokens", 100},
                            {"prompt_tokens_details", QJsonObject{{"cached_tokens", 200}}}};
    return {.body = body + chunk({{"choices", QJsonArray()}, {"usage", usage}}) + "data: [DONE]\n\n"};
}

QJsonObject callDelta(int index, const QString &tool, const QString &arguments)
{
    QJsonObject call{{"index", index}, {"function", QJsonObject{{"arguments", arguments}}}};
    if (!tool.isEmpty()) {
        call["id"] = QUuid::createUuid().toString(QUuid::Id128);
        call["function"] = QJsonObject{{"name", tool}, {"arguments", arguments}};
    }
    return {{"tool_calls", QJsonArray{call}}};
}

HttpReply says(const QString &text)
{
    return streamOf(textDeltas(text), "stop");
}

HttpReply calls(const QString &tool, const QJsonObject &arguments, const QString &text)
{
    QList<QJsonObject> deltas = textDeltas(text) << callDelta(0, tool, {});
    for (const QString &token : tokensOf(jsonText(arguments)))
        deltas << callDelta(0, {}, token);
    return streamOf(deltas, "tool_calls");
}

HttpReply refuses(int status, const QString &message, const QByteArray &headers)
{
    return {.status = status,
            .body = compactJson({{"error", QJsonObject{{"message", message}}}}),
            .headers = headers};
}

ScriptedEndpoint::ScriptedEndpoint(const QList<HttpReply> &replies)
    : ScriptedEndpoint(Script([replies, next = qsizetype(0)](const SeenRequest &) mutable {
          return replies.value(next++, replies.last());
      }))
{
}

ScriptedEndpoint::ScriptedEndpoint(Script script) : m_script(std::move(script)), m_server(new QTcpServer)
{
    if (!m_server->listen(QHostAddress::LocalHost))
        throw TestFailure("Cannot listen on loopback");
    m_port = m_server->serverPort();
    QObject::connect(m_server, &QTcpServer::newConnection, m_server, [this] {
        while (QTcpSocket *socket = m_server->nextPendingConnection()) {
            QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            QObject::connect(socket, &QTcpSocket::readyRead, socket,
                             [this, socket, received = QByteArray()]() mutable { serve(socket, received); });
        }
    });
    m_server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    m_thread.start();
}

ScriptedEndpoint::~ScriptedEndpoint()
{
    m_thread.quit();
    m_thread.wait();
}

void ScriptedEndpoint::serve(QTcpSocket *socket, QByteArray &received)
{
    static const QRegularExpression length(R"(content-length: (\d+))",
                                           QRegularExpression::CaseInsensitiveOption);
    received += socket->readAll();
    // Registry clients try TLS first.
    if (received.startsWith('\x16')) {
        socket->write("HTTP/1.1 400 Plain\r\n\r\n");
        socket->disconnectFromHost();
        return;
    }
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    SeenRequest request{.head = received.left(headEnd), .bytes = received.mid(headEnd + 4)};
    if (headEnd < 0 || request.bytes.size() < length.match(request.head).captured(1).toInt())
        return;
    if (!request.bytes.isEmpty())
        request.body = must(parseJson(request.bytes)).toObject();
    {
        const std::scoped_lock lock(m_mutex);
        m_requests << request;
    }
    const QString fault = faultIn(request);
    const HttpReply reply = fault.isEmpty() ? m_script(request) : refuses(400, fault);
    if (reply.hangs)
        return;
    if (!reply.hangsUp)
        sendInPieces(socket, "HTTP/1.1 " + QByteArray::number(reply.status)
                                 + " Scripted\r\nConnection: close\r\n" + reply.headers + "\r\n"
                                 + reply.body);
    socket->disconnectFromHost();
}

void ScriptedEndpoint::sendInPieces(QTcpSocket *socket, const QByteArray &bytes)
{
    // A large download goes in larger pieces, or it would take the test a long time.
    const qsizetype longest = std::max<qsizetype>(300, bytes.size() / 1000);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    for (qsizetype start = 0; start < bytes.size() && socket->state() == QAbstractSocket::ConnectedState;) {
        const qsizetype length = m_cuts.bounded(qsizetype(1), longest);
        socket->write(bytes.mid(start, length));
        socket->flush();
        start += length;
    }
}

QString ScriptedEndpoint::url() const
{
    return QString("http://127.0.0.1:%1/v1").arg(m_port);
}

Endpoint ScriptedEndpoint::endpoint(const QString &name) const
{
    return {.name = name, .baseUrl = url(), .model = name + "-id", .prices = Prices{1, 0.1, 10}};
}

QList<SeenRequest> ScriptedEndpoint::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

QString closedUrl()
{
    return ScriptedEndpoint(QList{HttpReply()}).url();
}

} // namespace dwb::test
