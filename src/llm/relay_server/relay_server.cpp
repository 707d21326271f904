#include "llm/relay_server/relay_server.h"

#include "base/json.h"

#include <QLocalSocket>
#include <QTimer>

namespace dwb {

HttpResponse refusal(int status, const QString &message)
{
    const QJsonObject error{{"message", message}, {"type", "invalid_request_error"}};
    return {status, {{"content-type", "application/json"}}, compactJson({{"error", error}})};
}

// One client's connection. It reads the next request only once the last answer has gone out, which keeps
// pipelined answers in order and bounds what a client can make it hold.
class RelayServer::Connection : public QObject
{
public:
    Connection(QLocalSocket *socket, RelayServer &server)
        : QObject(&server.m_server), m_socket(socket), m_server(server)
    {
        constexpr qint64 mostUnreadBytes = 256 << 10;
        socket->setParent(this);
        socket->setReadBufferSize(mostUnreadBytes);
        connect(socket, &QLocalSocket::disconnected, this, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this] { read(); });
        connect(socket, &QLocalSocket::bytesWritten, this, [this] { read(); });
    }

    bool isOpen() const { return m_socket->state() != QLocalSocket::UnconnectedState; }
    bool isRefused() const { return m_phase == Phase::Refused; }

    // Whether the client keeps it open only in case it has another request.
    bool isIdle() const
    {
        const bool hasTraffic = m_socket->bytesAvailable() > 0 || m_socket->bytesToWrite() > 0;
        return m_hasAnswered && m_phase == Phase::Reading && !m_parser.hasBegun() && !hasTraffic;
    }

    void answer(const HttpRequest &request, const HttpResponse &response)
    {
        writeHead(response, request.keepsAlive);
        if (request.method != "HEAD")
            m_socket->write(response.body);
        m_hasAnswered = true;
        if (request.keepsAlive)
            m_phase = Phase::Reading;
        else
            m_socket->disconnectFromServer();
    }

    // A client that is still sending would see a broken pipe instead of the refusal if the connection closed
    // at once. So it stays open for a moment, and what arrives is thrown away.
    void refuse(int status, const QString &message)
    {
        constexpr std::chrono::seconds grace(2);
        const HttpResponse response = refusal(status, message);
        writeHead(response, false);
        m_socket->write(response.body);
        m_phase = Phase::Refused;
        QTimer::singleShot(grace, this, [this] { close(); });
    }

    void close()
    {
        m_socket->flush();
        m_socket->abort();
    }

private:
    enum class Phase { Reading, AwaitingAnswer, Refused };

    void writeHead(const HttpResponse &response, bool keepsAlive)
    {
        QByteArray head = "HTTP/1.1 " + QByteArray::number(response.status) + " Relayed\r\n";
        head += "Content-Type: " + response.headers.value("content-type", "application/json") + "\r\n";
        head += "Content-Length: " + QByteArray::number(response.body.size()) + "\r\n";
        head += keepsAlive ? "Connection: keep-alive\r\n\r\n" : "Connection: close\r\n\r\n";
        m_socket->write(head);
    }

    void read()
    {
        if (!m_socket->isOpen())
            return;
        if (m_phase == Phase::Refused)
            m_socket->readAll();
        if (m_phase != Phase::Reading || m_socket->bytesToWrite() > 0)
            return;
        // Pipelined requests that were read earlier come first, so that they cannot pile up here.
        RequestParser::State state = m_parser.parse(m_unparsed);
        if (state == RequestParser::State::NeedsMore) {
            m_unparsed += m_socket->readAll();
            state = m_parser.parse(m_unparsed);
        }
        actOn(state);
    }

    void actOn(RequestParser::State state)
    {
        switch (state) {
        case RequestParser::State::NeedsMore:
            if (m_parser.expectsContinue() && !m_hasSentContinue) {
                m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
                m_hasSentContinue = true;
            }
            break;
        case RequestParser::State::Complete:
            m_phase = Phase::AwaitingAnswer;
            m_hasSentContinue = false;
            m_server.enqueue({m_parser.take(), this});
            break;
        case RequestParser::State::Malformed:
            refuse(400, Tr::tr("The request is not valid HTTP: %1.").arg(m_parser.fault()));
            break;
        case RequestParser::State::HeadTooLarge:
            refuse(431, Tr::tr("The request's headers are larger than %1 KiB, which is the relay's limit.")
                            .arg(RequestParser::largestHead >> 10));
            break;
        case RequestParser::State::BodyTooLarge:
            refuse(413, Tr::tr("The request's body is larger than %1 MiB, which is the relay's limit.")
                            .arg(RequestParser::largestBody >> 20));
            break;
        }
    }

    QLocalSocket *m_socket;
    RelayServer &m_server;
    RequestParser m_parser;
    QByteArray m_unparsed;
    Phase m_phase = Phase::Reading;
    bool m_hasSentContinue = false;
    bool m_hasAnswered = false;
};

bool RelayServer::Call::isAwaited() const
{
    return connection && connection->isOpen();
}

void RelayServer::Call::answer(const HttpResponse &response) const
{
    if (isAwaited())
        connection->answer(request, response);
}

RelayServer::RelayServer(std::function<void()> onRequest) : m_onRequest(std::move(onRequest))
{
    QObject::connect(&m_server, &QLocalServer::newConnection, &m_server, [this] {
        while (QLocalSocket *socket = m_server.nextPendingConnection())
            accept(socket);
    });
}

RelayServer::~RelayServer() = default;

Result<void> RelayServer::listen(const QString &socketPath)
{
    if (!m_server.listen(socketPath))
        return fail(ErrorKind::Failed, Tr::tr("The relay cannot listen at %1: %2"), socketPath,
                    m_server.errorString());
    return {};
}

RelayServer::Call RelayServer::takeOldestCall()
{
    Call call = std::move(m_queue.front());
    m_queue.pop_front();
    return call;
}

void RelayServer::accept(QLocalSocket *socket)
{
    const bool hasRoom = makeRoomForConnection();
    auto *connection = new Connection(socket, *this);
    m_connections << connection;
    if (hasRoom)
        return;
    connection->refuse(503,
                       Tr::tr("The relay has %1 connections open, which is its limit.").arg(mostConnections));
    // Refused connections stay open for a moment, and must not use up the process's file descriptors.
    if (m_connections.size() > 2 * mostConnections)
        connection->close();
}

// An idle connection gives way, so that an agent which never closes its connections can go on.
bool RelayServer::makeRoomForConnection()
{
    m_connections.removeIf([](const Connection *connection) { return !connection || !connection->isOpen(); });
    if (m_connections.size() >= 2 * mostConnections)
        return false;
    const auto refused = std::ranges::count_if(m_connections, &Connection::isRefused);
    if (m_connections.size() - refused < mostConnections)
        return true;
    const auto idle = std::ranges::find_if(m_connections, &Connection::isIdle);
    if (idle == m_connections.end())
        return false;
    (*idle)->close();
    return true;
}

void RelayServer::enqueue(Call call)
{
    std::erase_if(m_queue, [](const Call &queued) { return !queued.isAwaited(); });
    if (std::ssize(m_queue) >= mostQueuedRequests) {
        const QString message = Tr::tr("The relay has %1 requests waiting, which is its limit.");
        call.answer(refusal(429, message.arg(mostQueuedRequests)));
        return;
    }
    m_queue.push_back(std::move(call));
    m_onRequest();
}

} // namespace dwb
