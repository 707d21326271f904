#pragma once

#include "llm/relay_server/request_parser.h"

#include <QLocalServer>
#include <QPointer>

#include <deque>

namespace dwb {

// An error in the form that the clients of model servers understand.
HttpResponse refusal(int status, const QString &message);

// The relay's HTTP server on a socket file. It queues whole requests, and itself refuses those that are
// malformed or past a limit. Its clients are not trusted.
class RelayServer
{
    class Connection;

public:
    static constexpr qsizetype mostConnections = 32;
    static constexpr qsizetype mostQueuedRequests = 16;

    struct Call
    {
        HttpRequest request;
        QPointer<Connection> connection;

        // False once the client has hung up.
        bool isAwaited() const;
        void answer(const HttpResponse &response) const;
    };

    // `onRequest` is told when a request has joined the queue.
    explicit RelayServer(std::function<void()> onRequest);
    ~RelayServer();
    Q_DISABLE_COPY_MOVE(RelayServer)

    Result<void> listen(const QString &socketPath);
    bool hasCall() const { return !m_queue.empty(); }
    Call takeOldestCall();

private:
    void accept(QLocalSocket *socket);
    bool makeRoomForConnection();
    void enqueue(Call call);

    std::function<void()> m_onRequest;
    std::deque<Call> m_queue;
    QList<QPointer<Connection>> m_connections;
    QLocalServer m_server;
};

} // namespace dwb
