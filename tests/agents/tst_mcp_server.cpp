#include "agents/command/mcp_server.h"
#include "base/json.h"
#include "support/checks.h"

#include <QJsonArray>

using namespace dwb;
using namespace dwb::test;

// The messages follow revisions 2025-11-25 and 2026-07-28 of the Model Context Protocol.
class McpServerTest : public QObject
{
    Q_OBJECT

    static HttpRequest request(const QString &method, const QJsonObject &parameters = {})
    {
        return {.method = "POST",
                .body = compactJson(
                    {{"jsonrpc", "2.0"}, {"id", "a"}, {"method", method}, {"params", parameters}})};
    }

    static HttpRequest stateless(const QString &method, const QString &revision = "2026-07-28")
    {
        const QJsonObject meta{{"io.modelcontextprotocol/protocolVersion", revision},
                               {"io.modelcontextprotocol/clientCapabilities", QJsonObject()}};
        HttpRequest made = request(method, {{"_meta", meta}});
        made.headers = {{"mcp-protocol-version", revision.toUtf8()}, {"mcp-method", method.toUtf8()}};
        return made;
    }

    static HttpResponse responseTo(const HttpRequest &sent)
    {
        const McpServer server{"Asks.",
                               [](const QString &message) { return Result<QString>("Re: " + message); }};
        return must(server.answer(sent, McpServer::Transport::Http));
    }

    static QJsonValue bodyFor(const HttpRequest &sent) { return must(parseJson(responseTo(sent).body)); }

    static QJsonValue resultOfAsking(const QJsonValue &message)
    {
        const QJsonObject arguments{{"message", message}};
        return bodyFor(request("tools/call", {{"name", "ask_user"}, {"arguments", arguments}}))["result"];
    }

private slots:
    void theHandshakeAgreesOnARevision()
    {
        const auto agreedFor = [](const QString &wanted) {
            return bodyFor(request("initialize", {{"protocolVersion", wanted}}))["result"]["protocolVersion"];
        };
        QCOMPARE(agreedFor("2025-03-26"), "2025-03-26");
        QCOMPARE(agreedFor("1999-01-01"), "2025-11-25");
    }

    void discoveryNamesTheStatelessRevision()
    {
        const QJsonValue result = bodyFor(stateless("server/discover"))["result"];
        QCOMPARE(result["supportedVersions"][0], "2026-07-28");
        QCOMPARE(result["resultType"], "complete");
        QCOMPARE(result["ttlMs"], 0);
    }

    void theToolIsListed()
    {
        const QJsonValue tool = bodyFor(request("tools/list"))["result"]["tools"][0];
        QCOMPARE(tool["name"], "ask_user");
        QCOMPARE(tool["description"], "Asks.");
        QCOMPARE(tool["inputSchema"]["required"][0], "message");
    }

    void aCallGivesTheReply() { QCOMPARE(resultOfAsking("Why?")["content"][0]["text"], "Re: Why?"); }

    void aCallWithoutTextIsTheModelsToMend() { QCOMPARE(resultOfAsking(5)["isError"], true); }

    void aNotificationGetsNoBody()
    {
        const HttpResponse response = responseTo(
            {.method = "POST", .body = R"({"jsonrpc": "2.0", "method": "notifications/initialized"})"});
        QCOMPARE(response.status, 202);
        QCOMPARE(response.body, "");
    }

    void thereIsNoStreamToOpen() { QCOMPARE(responseTo({.method = "GET"}).status, 405); }

    void aBadRequestGetsItsCode_data()
    {
        QTest::addColumn<HttpRequest>("sent");
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("code");
        QTest::newRow("not JSON") << HttpRequest{.method = "POST", .body = "{"} << 400 << -32700;
        QTest::newRow("a batch") << HttpRequest{.method = "POST", .body = "[]"} << 400 << -32600;
        QTest::newRow("other tool") << request("tools/call", {{"name", "bash"}}) << 200 << -32602;
        QTest::newRow("other method") << request("prompts/list") << 200 << -32601;
        QTest::newRow("other method, stateless") << stateless("prompts/list") << 404 << -32601;
        QTest::newRow("other revision") << stateless("tools/list", "2099-01-01") << 400 << -32022;
        QTest::newRow("no headers") << HttpRequest{.method = "POST", .body = stateless("tools/list").body}
                                    << 400 << -32020;
    }

    void aBadRequestGetsItsCode()
    {
        QFETCH(HttpRequest, sent);
        QFETCH(int, status);
        QFETCH(int, code);
        QCOMPARE(responseTo(sent).status, status);
        QCOMPARE(bodyFor(sent)["error"]["code"], code);
    }
};

DWB_TEST(McpServerTest)
#include "tst_mcp_server.moc"
