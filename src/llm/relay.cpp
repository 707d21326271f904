#include "llm/relay.h"

#include "base/json.h"

#include <QRegularExpression>

namespace dwb {
namespace {

constexpr int mostRefusalsInARow = 8;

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
    if (endpoint.maxOutputTokens) {
        // Inserting an undefined value removes the key, so only the protocol's own name for the limit stays.
        for (const QString key : {"max_tokens", "max_completion_tokens", "max_output_tokens"})
            body.insert(key, own[key]);
    }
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

// Whether the agent could get further by changing its request.
bool isMendable(const Error &error)
{
    return error.kind == ErrorKind::ContextOverflow || error.kind == ErrorKind::MalformedReply
           || error.kind == ErrorKind::Failed;
}

} // namespace

Relay::Relay(ChatClient model, Endpoint endpoint, std::function<void()> onRequest)
    : m_model(std::move(model)), m_endpoint(std::move(endpoint)), m_server(std::move(onRequest))
{
}

Result<void> Relay::listen(const QString &socketPath)
{
    return m_server.listen(socketPath);
}

Result<bool> Relay::serveNext()
{
    const RelayServer::Call call = m_server.takeOldestCall();
    // A request that the agent has given up on is not worth paying for.
    if (!call.isAwaited())
        return false;
    const HttpRequest &request = call.request;
    const Wire &wire = *DWB_TRY(findWire(m_endpoint.api));
    const QJsonValue body = parseJson(request.body).value_or(QJsonValue());
    if (request.method != "POST" || !request.path.endsWith(wire.chatPath) || !body.isObject()) {
        const QString message = withArgs(
            Tr::tr(
                "The relay takes only JSON by POST at …%1, since its endpoint speaks %2. It was sent %3 %4."),
            wire.chatPath, wire.api, request.method.left(10), request.path.left(200));
        if (request.method == "POST")
            m_strayRequest = message;
        call.answer(refusal(404, message));
        return false;
    }
    Headers passed;
    if (request.headers.contains("anthropic-beta"))
        passed["anthropic-beta"] = request.headers["anthropic-beta"];
    const Result<HttpResponse> response =
        m_model.forward(compactJson(confined(body.toObject(), m_endpoint, wire)), passed);
    if (response) {
        m_refusal.reset();
        m_refusalsInARow = 0;
        call.answer(*response);
        return true;
    }
    m_refusal = response.error();
    ++m_refusalsInARow;
    if (!isMendable(response.error()) || m_refusalsInARow >= mostRefusalsInARow)
        return tl::unexpected(response.error());
    call.answer(refusal(400, response.error().message));
    return true;
}

} // namespace dwb
