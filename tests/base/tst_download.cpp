#include "base/http.h"
#include "support/checks.h"
#include "support/scripted_endpoint.h"

using namespace dwb;
using namespace dwb::test;

class DownloadTest : public QObject
{
    Q_OBJECT

    Result<HttpResponse> fetch(const QString &url, Download download = {})
    {
        m_received.clear();
        download.sink = [this](int, QByteArrayView piece) {
            m_received.append(piece);
            return Result<void>();
        };
        return HttpClient().download(url, download, Cancellation());
    }

    QByteArray m_received;

private slots:
    void onlyASuccessGoesToTheSink_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("received");
        QTest::newRow("whole") << 200 << QByteArray("content");
        QTest::newRow("part") << 206 << QByteArray("content");
        QTest::newRow("redirect") << 302 << QByteArray();
        QTest::newRow("refusal") << 404 << QByteArray();
    }

    void onlyASuccessGoesToTheSink()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, received);
        const ScriptedEndpoint server({HttpReply{status, "content", "Location: /elsewhere\r\n"}});
        const HttpResponse response = must(fetch(server.url()));
        QCOMPARE(response.status, status);
        QCOMPARE(response.body, QByteArray());
        QCOMPARE(m_received, received);
    }

    void theRangeStartsAtTheFirstByte()
    {
        const ScriptedEndpoint server({HttpReply{206, "rest"}});
        must(fetch(server.url(), {.firstByte = 5'000'000'000}));
        VERIFY_CONTAINS(server.requests().first().head, "Range: bytes=5000000000-");
    }

    void headWaitsForNoBody()
    {
        const ScriptedEndpoint server({HttpReply{.headers = "Content-Length: 9\r\n"}});
        const HttpResponse response = must(fetch(server.url(), {.isHeadOnly = true}));
        QCOMPARE(response.headers["content-length"], "9");
        QCOMPARE(response.transportError, QString());
    }

    void aCompressedFileStaysAsItIs()
    {
        const ScriptedEndpoint server({HttpReply{200, "packed", "Content-Encoding: gzip\r\n"}});
        must(fetch(server.url()));
        QCOMPARE(m_received, "packed");
    }

    void aStallEndsIt()
    {
        const ScriptedEndpoint server({HttpReply{.hangs = true}});
        const HttpResponse response = must(fetch(server.url(), {.stallTimeout = std::chrono::seconds(1)}));
        VERIFY_CONTAINS(response.transportError, "too slow");
    }

    void anErrorOfTheSinkEndsIt()
    {
        const ScriptedEndpoint server({HttpReply{200, "content"}});
        const auto refuse = [](int, QByteArrayView) -> Result<void> { return badInput("No room."); };
        QCOMPARE(errorOf(HttpClient().download(server.url(), {.sink = refuse}, Cancellation())), "No room.");
    }

    void cancellingEndsIt()
    {
        Cancellation cancellation;
        const ScriptedEndpoint server([&](const SeenRequest &) {
            cancellation.cancel();
            return HttpReply{.hangs = true};
        });
        QCOMPARE(errorOf(HttpClient().download(server.url(), {}, cancellation)), "Cancelled.");
    }

    void itGoesThroughTheProxy()
    {
        const ScriptedEndpoint proxy({HttpReply{200, "content"}});
        const auto restore = qScopeGuard([before = qgetenv("http_proxy")] { qputenv("http_proxy", before); });
        qputenv("http_proxy", proxy.url().section('/', 0, 2).toUtf8());
        must(fetch("http://hub.invalid/file"));
        QCOMPARE(proxy.requests().value(0).path(), "http://hub.invalid/file");
    }
};

DWB_TEST(DownloadTest)
#include "tst_download.moc"
