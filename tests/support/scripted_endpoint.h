#pragma once

#include "core/experiment.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QThread>

#include <functional>
#include <mutex>

class QTcpServer;
class QTcpSocket;

namespace dwb::test {

struct HttpReply
{
    int status = 200;
    QByteArray body;
    QByteArray headers; // Whole lines.
    bool hangs = false;
    bool hangsUp = false;
};

struct SeenRequest
{
    QByteArray head;
    QByteArray bytes;
    QJsonObject body;

    bool isFromAgent() const { return body.contains("tools"); }
    QString path() const { return QString::fromLatin1(head).section(' ', 1, 1); }
    // How many replies the model has given in this conversation.
    qsizetype repliesSoFar() const;
    QString lastMessage() const;
};

// Streams in Chat Completions' form, token by token. Each reports 1,000 input tokens (200 cached) and 100
// output tokens.
HttpReply says(const QString &text);
HttpReply calls(const QString &tool, const QJsonObject &arguments, const QString &text = {});
HttpReply streamOf(const QList<QJsonObject> &deltas, const QString &finishReason);
QJsonObject callDelta(int index, const QString &tool, const QString &arguments);
HttpReply refuses(int status, const QString &message, const QByteArray &headers = {});

// A model server on loopback, with a thread of its own. It refuses what a real one would before the script is
// asked, and sends each reply in pieces that end at arbitrary bytes.
class ScriptedEndpoint
{
public:
    using Script = std::function<HttpReply(const SeenRequest &)>;

    explicit ScriptedEndpoint(Script script);
    // One reply for each request, and the last for all further ones.
    explicit ScriptedEndpoint(const QList<HttpReply> &replies);
    ~ScriptedEndpoint();
    Q_DISABLE_COPY_MOVE(ScriptedEndpoint)

    QString url() const;
    // At $1, $0.10 and $10 per million tokens, a reply costs $0.00182.
    Endpoint endpoint(const QString &name) const;
    QList<SeenRequest> requests() const;

private:
    void serve(QTcpSocket *socket, QByteArray &received);

    void sendInPieces(QTcpSocket *socket, const QByteArray &bytes);

    Script m_script;
    QThread m_thread;
    QTcpServer *m_server;
    quint16 m_port = 0;
    QRandomGenerator m_cuts{1};
    mutable std::mutex m_mutex;
    QList<SeenRequest> m_requests;
};

// An address on loopback where nothing listens.
QString closedUrl();

} // namespace dwb::test
