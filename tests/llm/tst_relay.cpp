#include "base/json.h"
#include "llm/relay.h"
#include "support/checks.h"
#include "support/scripted_endpoint.h"

#include <QLocalSocket>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace dwb;
using namespace dwb::test;

namespace {

constexpr auto relayedLine = "POST /v1/chat/completions HTTP/1.1\r\n";

QByteArray chatBody(const QByteArray &text)
{
    return R"({"messages": [{"role": "user", "content": ")" + text + R"("}]})";
}

QByteArray sizedRequest(const QByteArray &body, const QByteArray &headers = {})
{
    return relayedLine + headers + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray chunkedRequest(const QByteArrayList &chunks, const QByteArray &trailer = {})
{
    QByteArray request = relayedLine + QByteArray("Transfer-Encoding: chunked\r\n\r\n");
    for (const QByteArray &chunk : chunks)
        request += QByteArray::number(chunk.size(), 16) + ";note=1\r\n" + chunk + "\r\n";
    return request + "0\r\n" + trailer + "\r\n";
}

// A request whose head has exactly this size, in many short lines.
QByteArray requestWithHeadOf(qsizetype size)
{
    QByteArray head = "GET / HTTP/1.1\r\n";
    while (head.size() < size - 100)
        head += "A: " + QByteArray(50, 'a') + "\r\n";
    head += "B: ";
    return head.leftJustified(size - 4, 'b') + "\r\n\r\n";
}

// A relay in front of a scripted model. It serves requests as they arrive, unless it is paused.
class RelayRig : public QObject
{
public:
    RelayRig()
    {
        const Endpoint endpoint = m_model.endpoint("m");
        const EventSink forget = [](const Event &) { return Result<void>(); };
        m_relay.addModel(ChatClient({endpoint}, Caller::Agent, m_network, forget, m_never), endpoint);
        must(m_relay.listen(path()));
    }

    QString path() const { return m_folder.filePath("socket"); }

    QStringList askedOfModel() const
    {
        QStringList messages;
        for (const SeenRequest &request : m_model.requests())
            messages << request.lastMessage();
        return messages;
    }

    void serve()
    {
        if (isPaused)
            return;
        // Calling the model runs an event loop, in which the next request may arrive.
        isPaused = true;
        while (m_relay.hasRequest())
            must(m_relay.serveNext());
        isPaused = false;
    }

    bool isPaused = false;
    int arrivals = 0;

private:
    void noteArrival()
    {
        ++arrivals;
        QMetaObject::invokeMethod(this, &RelayRig::serve, Qt::QueuedConnection);
    }

    QTemporaryDir m_folder;
    ScriptedEndpoint m_model{QList{says("Hello")}};
    HttpClient m_network;
    Cancellation m_never;
    Relay m_relay{[this] { noteArrival(); }};
};

class RelayClient : public QLocalSocket
{
public:
    explicit RelayClient(const RelayRig &rig)
    {
        connectToServer(rig.path());
        // The relay accepts the connection now, so that its backlog cannot fill up.
        QCoreApplication::processEvents();
    }

    // The relay reads each piece before the next is sent.
    void sendInPieces(const QByteArray &bytes, qsizetype size)
    {
        for (qsizetype start = 0; start < bytes.size(); start += size) {
            write(bytes.mid(start, size));
            flush();
            QCoreApplication::processEvents();
        }
    }

    HttpResponse nextHead()
    {
        HttpResponse response{.status = nextLine().split(' ').value(1).toInt()};
        for (QByteArray line = nextLine(); !line.isEmpty(); line = nextLine())
            response.headers[line.split(':').first().toLower()] = line.split(':').last().trimmed();
        return response;
    }

    HttpResponse nextResponse()
    {
        HttpResponse response = nextHead();
        const qint64 size = response.headers.value("content-length").toLongLong();
        while (bytesAvailable() < size)
            awaitBytes();
        response.body = read(size);
        return response;
    }

    bool getsClosed()
    {
        return state() == UnconnectedState || QSignalSpy(this, &QLocalSocket::disconnected).wait(20000);
    }

private:
    void awaitBytes()
    {
        if (!QSignalSpy(this, &QLocalSocket::readyRead).wait(60000))
            throw TestFailure("The relay does not answer");
    }

    QByteArray nextLine()
    {
        while (!canReadLine())
            awaitBytes();
        return readLine().trimmed();
    }
};

} // namespace

class RelayTest : public QObject
{
    Q_OBJECT

private slots:
    void theBodyReachesTheModel_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("pieceSize");
        const QByteArray body = chatBody("Hi");
        const QByteArrayList chunks{body.left(1), "\r\n\r\n", body.mid(1)};
        for (const int size : {1, 2, 3, 7, 50, 1000}) {
            QTest::addRow("sized, by %d", size) << sizedRequest(body) << size;
            QTest::addRow("chunked, by %d", size) << chunkedRequest(chunks) << size;
            QTest::addRow("trailer, by %d", size) << chunkedRequest(chunks, "Digest: 1\r\n") << size;
        }
        QTest::newRow("query") << sizedRequest(body).replace("completions", "completions?beta=true") << 1000;
    }

    void theBodyReachesTheModel()
    {
        QFETCH(QByteArray, request);
        QFETCH(int, pieceSize);
        RelayRig rig;
        RelayClient client(rig);
        client.sendInPieces(request, pieceSize);
        QCOMPARE(client.nextResponse().status, 200);
        QCOMPARE(rig.askedOfModel(), QStringList{"Hi"});
    }

    void aRequestMayBeCutAtAnyByte()
    {
        const QByteArray request = chunkedRequest({"{", chatBody("Hi").mid(1)}, "Digest: 1\r\n");
        RelayRig rig;
        RelayClient client(rig);
        for (qsizetype cut = 1; cut < request.size(); ++cut) {
            client.sendInPieces(request.left(cut), request.size());
            client.write(request.mid(cut));
            QCOMPARE(client.nextResponse().status, 200);
        }
    }

    void aClientThatExpectsContinueGetsIt()
    {
        const QByteArray body = chatBody("Hi");
        RelayRig rig;
        RelayClient client(rig);
        for (int round = 0; round < 2; ++round) {
            client.write(sizedRequest(body, "Expect: 100-continue\r\n").chopped(body.size()));
            QCOMPARE(client.nextResponse().status, 100);
            client.sendInPieces(body, 5);
            QCOMPARE(client.nextResponse().status, 200);
        }
    }

    void pipelinedRequestsAreAnsweredInOrder()
    {
        RelayRig rig;
        RelayClient client(rig);
        client.write(sizedRequest(chatBody("One")) + "GET /v1/models HTTP/1.1\r\n\r\n"
                     + chunkedRequest({chatBody("Two")}));
        QCOMPARE(client.nextResponse().status, 200);
        QCOMPARE(client.nextResponse().status, 404);
        QCOMPARE(client.nextResponse().status, 200);
        QCOMPARE(rig.askedOfModel(), (QStringList{"One", "Two"}));
    }

    void theAnswerToHeadHasNoBody()
    {
        RelayRig rig;
        RelayClient client(rig);
        client.write("HEAD / HTTP/1.1\r\n\r\n" + sizedRequest(chatBody("Hi")));
        QCOMPARE(client.nextHead().status, 404);
        QCOMPARE(client.nextResponse().status, 200);
    }

    void theConnectionClosesIfTheClientWantsIt_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::newRow("close") << sizedRequest(chatBody("Hi"), "Connection: close\r\n");
        QTest::newRow("HTTP/1.0") << sizedRequest(chatBody("Hi")).replace("HTTP/1.1", "HTTP/1.0");
    }

    void theConnectionClosesIfTheClientWantsIt()
    {
        QFETCH(QByteArray, request);
        RelayRig rig;
        RelayClient client(rig);
        client.write(request + sizedRequest(chatBody("Too late")));
        QCOMPARE(client.nextResponse().headers["connection"], "close");
        QVERIFY(client.getsClosed());
        QCOMPARE(rig.askedOfModel(), QStringList{"Hi"});
    }

    void aBadRequestIsRefused_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("pieceSize");
        QTest::addColumn<int>("status");
        const auto row = [](const char *name, const QByteArray &request, int status,
                            int pieceSize = 1 << 20) {
            QTest::newRow(name) << request << pieceSize << status;
        };
        const QByteArray line = relayedLine;
        const QByteArray chunked = line + "Transfer-Encoding: chunked\r\n\r\n";
        row("no HTTP", "Hello there\r\n\r\n", 400);
        row("no colon", line + "Header\r\n\r\n", 400);
        row("negative length", line + "Content-Length: -1\r\n\r\n", 400);
        row("two lengths", sizedRequest("{}", "Content-Length: 1\r\n"), 400);
        row("length and chunks", sizedRequest("{}", "Transfer-Encoding: chunked\r\n"), 400);
        row("unknown encoding", line + "Transfer-Encoding: gzip\r\n\r\n", 400);
        row("bad chunk size", chunked + "xyz\r\n", 400);
        row("overlong chunk", chunked + "1\r\n{}\r\n0\r\n\r\n", 400);
        row("empty chunked body", chunkedRequest({}), 404, 1);

        constexpr qsizetype head = RequestParser::largestHead;
        row("head at the limit", requestWithHeadOf(head), 404);
        row("head at the limit, in pieces", requestWithHeadOf(head), 404, 999);
        row("head past the limit", requestWithHeadOf(head + 1), 431);
        row("head past the limit, in pieces", requestWithHeadOf(head + 1), 431, 999);
        row("endless first line", "GET /" + QByteArray(2 * head, 'a'), 431);
        row("endless chunk line", chunked + "1;" + QByteArray(2 * head, 'a'), 431);
        row("long trailer", chunkedRequest({"{}"}, "A: " + QByteArray(3 * head, 'a') + "\r\n"), 431);

        constexpr qsizetype body = RequestParser::largestBody;
        const QByteArray tooLong = "Content-Length: " + QByteArray::number(body + 1) + "\r\n\r\n";
        row("body at the limit", sizedRequest(QByteArray(body, 'a')), 404);
        row("body past the limit", line + tooLong + QByteArray(1 << 20, 'a'), 413);
        row("body past the limit, announced", line + "Expect: 100-continue\r\n" + tooLong, 413);
        row("chunks past the limit", chunked + "1\r\na\r\n" + QByteArray::number(body, 16) + "\r\n", 413);
    }

    void aBadRequestIsRefused()
    {
        QFETCH(QByteArray, request);
        QFETCH(int, pieceSize);
        QFETCH(int, status);
        RelayRig rig;
        RelayClient client(rig);
        client.sendInPieces(request, pieceSize);
        const HttpResponse response = client.nextResponse();
        QCOMPARE(response.status, status);
        QCOMPARE(must(parseJson(response.body))["error"]["type"], "invalid_request_error");
        QCOMPARE(rig.askedOfModel(), QStringList());
    }

    void nothingIsServedAfterAMalformedRequest()
    {
        RelayRig rig;
        RelayClient client(rig);
        client.write("Hello there\r\n\r\n" + sizedRequest(chatBody("Hi")));
        QVERIFY(client.getsClosed());
        QCOMPARE(rig.arrivals, 0);
    }

    void aConnectionPastTheLimitIsRefused()
    {
        RelayRig rig;
        std::deque<RelayClient> clients;
        while (std::ssize(clients) <= RelayServer::mostConnections)
            clients.emplace_back(rig);
        QCOMPARE(clients.back().nextResponse().status, 503);
        clients.pop_back();
        clients.back().write(sizedRequest(chatBody("Hi")));
        QCOMPARE(clients.back().nextResponse().status, 200);
    }

    void aFloodOfConnectionsIsRefused()
    {
        RelayRig rig;
        std::deque<RelayClient> clients;
        while (std::ssize(clients) < 3 * RelayServer::mostConnections)
            clients.emplace_back(rig);
        QCOMPARE(clients.back().nextResponse().status, 503);
    }

    void idleConnectionsGiveWay()
    {
        RelayRig rig;
        std::deque<RelayClient> clients;
        while (std::ssize(clients) < 3 * RelayServer::mostConnections) {
            clients.emplace_back(rig).write("GET / HTTP/1.1\r\n\r\n");
            QCOMPARE(clients.back().nextResponse().status, 404);
        }
    }

    void aRequestPastTheQueuesLimitIsRefused()
    {
        RelayRig rig;
        rig.isPaused = true;
        std::deque<RelayClient> clients;
        while (std::ssize(clients) < RelayServer::mostQueuedRequests)
            clients.emplace_back(rig).write(sizedRequest(chatBody("Hi")));
        EVENTUALLY(rig.arrivals == RelayServer::mostQueuedRequests);
        RelayClient late(rig);
        late.write(sizedRequest(chatBody("Late")));
        QCOMPARE(late.nextResponse().status, 429);
        rig.isPaused = false;
        rig.serve();
        QCOMPARE(rig.askedOfModel(), QStringList(RelayServer::mostQueuedRequests, "Hi"));
    }

    void anAbandonedRequestIsNotPaidFor()
    {
        RelayRig rig;
        rig.isPaused = true;
        RelayClient impatient(rig);
        impatient.write(sizedRequest(chatBody("Never mind")));
        EVENTUALLY(rig.arrivals == 1);
        impatient.abort();
        rig.isPaused = false;
        RelayClient client(rig);
        client.write(sizedRequest(chatBody("Hi")));
        QCOMPARE(client.nextResponse().status, 200);
        QCOMPARE(rig.askedOfModel(), QStringList{"Hi"});
    }
};

DWB_TEST(RelayTest)
#include "tst_relay.moc"
