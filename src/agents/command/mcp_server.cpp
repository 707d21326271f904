#include "agents/command/mcp_server.h"

#include "base/application.h"
#include "base/json.h"

#include <QJsonArray>
#include <QUrl>

namespace dwb {
namespace {

constexpr QLatin1String toolName("ask_user");
constexpr QLatin1String statelessRevision("2026-07-28");
constexpr QLatin1String revisionKey("io.modelcontextprotocol/protocolVersion");

enum class RpcCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParameters = -32602,
    HeaderMismatch = -32020,
    UnsupportedRevision = -32022
};

// The newest comes first.
QStringList handshakeRevisions()
{
    return {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
}

QJsonArray allRevisions()
{
    return QJsonArray::fromStringList(QStringList{statelessRevision} + handshakeRevisions());
}

QJsonObject serverInfo()
{
    return {{"name", "dialogue-workbench"}, {"version", programVersion()}};
}

class RpcRequest
{
public:
    explicit RpcRequest(QJsonValue message) : m_message(std::move(message)) {}

    QString method() const { return m_message["method"].toString(); }
    QJsonValue parameters() const { return m_message["params"]; }
    // Only a request of the stateless revision names its own.
    QString revision() const { return parameters()["_meta"][revisionKey].toString(); }
    bool isStateless() const { return !revision().isEmpty(); }

    HttpResponse result(QJsonObject fields) const
    {
        if (isStateless()) {
            fields["resultType"] = "complete";
            fields["_meta"] = QJsonObject{{"io.modelcontextprotocol/serverInfo", serverInfo()}};
        }
        return response(200, "result", fields);
    }

    HttpResponse cacheableResult(QJsonObject fields) const
    {
        if (isStateless()) {
            fields["ttlMs"] = 0;
            fields["cacheScope"] = "private";
        }
        return result(fields);
    }

    HttpResponse toolResult(const QString &text, bool isError) const
    {
        const QJsonObject content{{"type", "text"}, {"text", text}};
        return result({{"content", QJsonArray{content}}, {"isError", isError}});
    }

    HttpResponse error(int status, RpcCode code, const QString &text, const QJsonObject &data = {}) const
    {
        QJsonObject fields{{"code", static_cast<int>(code)}, {"message", text}};
        if (!data.isEmpty())
            fields["data"] = data;
        return response(status, "error", fields);
    }

private:
    HttpResponse response(int status, const QString &key, const QJsonObject &fields) const
    {
        const QJsonValue id = m_message["id"].isUndefined() ? QJsonValue() : m_message["id"];
        return {status, {}, compactJson({{"jsonrpc", "2.0"}, {"id", id}, {key, fields}})};
    }

    QJsonValue m_message;
};

bool headersRepeatBody(const Headers &headers, const RpcRequest &call)
{
    const bool namesTool = call.method() != "tools/call"
                           || headers.value("mcp-name") == call.parameters()["name"].toString().toUtf8();
    return namesTool && headers.value("mcp-protocol-version") == call.revision().toUtf8()
           && headers.value("mcp-method") == call.method().toUtf8();
}

bool comesFromLoopback(const Headers &headers)
{
    const QString host = QUrl(QString::fromUtf8(headers.value("origin"))).host();
    return !headers.contains("origin") || host == "127.0.0.1" || host == "localhost";
}

HttpResponse greet(const RpcRequest &call)
{
    const QStringList known = handshakeRevisions();
    const QString wanted = call.parameters()["protocolVersion"].toString();
    return call.result({{"protocolVersion", known.contains(wanted) ? wanted : known.first()},
                        {"capabilities", QJsonObject{{"tools", QJsonObject()}}},
                        {"serverInfo", serverInfo()}});
}

QJsonObject askTool(const QString &description)
{
    const QJsonObject schema{{"type", "object"},
                             {"properties", QJsonObject{{"message", QJsonObject{{"type", "string"}}}}},
                             {"required", QJsonArray{"message"}}};
    return {{"name", toolName}, {"description", description}, {"inputSchema", schema}};
}

Result<HttpResponse> callTool(const McpServer &server, const RpcRequest &call)
{
    if (call.parameters()["name"] != toolName)
        return call.error(200, RpcCode::InvalidParameters, "The only tool is " + toolName + '.');
    const QString message = call.parameters()["arguments"]["message"].toString().trimmed();
    // The model can mend this, so it is told in a result and not in an error.
    if (message.isEmpty())
        return call.toolResult("Nothing was sent: give the text as the argument \"message\".", true);
    const QString reply = DWB_TRY(server.ask(message));
    return call.toolResult(reply, false);
}

Result<HttpResponse> dispatch(const McpServer &server, const RpcRequest &call)
{
    const QString method = call.method();
    if (method == "initialize")
        return greet(call);
    if (method == "server/discover" && call.isStateless())
        return call.cacheableResult(
            {{"supportedVersions", allRevisions()}, {"capabilities", QJsonObject{{"tools", QJsonObject()}}}});
    if (method == "ping")
        return call.result({});
    if (method == "tools/list")
        return call.cacheableResult({{"tools", QJsonArray{askTool(server.toolDescription)}}});
    if (method == "tools/call")
        return callTool(server, call);
    // To a client of the earlier revisions, 404 would mean that its session has ended.
    return call.error(call.isStateless() ? 404 : 200, RpcCode::MethodNotFound, "Method not found");
}

} // namespace

Result<HttpResponse> McpServer::answer(const HttpRequest &request, Transport transport) const
{
    if (!comesFromLoopback(request.headers))
        return HttpResponse{403};
    // This tells a client that there is neither a stream to open nor a session to end.
    if (request.method != "POST")
        return HttpResponse{405};
    const Result<QJsonValue> message = parseJson(request.body);
    if (!message)
        return RpcRequest({}).error(400, RpcCode::ParseError, "Parse error");
    const RpcRequest call(*message);
    if ((*message)["jsonrpc"] != "2.0" || call.method().isEmpty())
        return call.error(400, RpcCode::InvalidRequest, "Send one JSON-RPC request or notification.");
    if ((*message)["id"].isUndefined())
        return HttpResponse{202};
    if (call.isStateless() && transport == Transport::Http && !headersRepeatBody(request.headers, call))
        return call.error(400, RpcCode::HeaderMismatch, "The headers do not match the body.");
    if (call.isStateless() && call.revision() != statelessRevision)
        return call.error(400, RpcCode::UnsupportedRevision, "Unsupported protocol version",
                          {{"supported", allRevisions()}, {"requested", call.revision()}});
    return dispatch(*this, call);
}

} // namespace dwb
