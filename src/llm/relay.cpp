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

Result<void> Relay::listen(const QString &socketPath)
{
    return m_server.listen(socketPath);
}

void Relay::addModel(ChatClient client, Endpoint endpoint)
{
    m_models.push_back({std::move(client), std::move(endpoint)});
}

Result<Relay::Model *> Relay::modelNamed(const QString &name)
{
    // The agent was given the first one's id, so no other endpoint's name may take that over.
    if (m_models.size() == 1 || m_models.front().endpoint.model == name)
        return &m_models.front();
    QStringList names;
    QStringList ids;
    for (const Model &model : m_models) {
        names << model.endpoint.name;
        ids << model.endpoint.model;
    }
    const qsizetype index = names.contains(name) ? names.indexOf(name) : ids.indexOf(name);
    if (index < 0)
        return fail(ErrorKind::Failed, Tr::tr("The relay has no model \"%1\". It serves: %2."),
                    name.left(200), names.join(", "));
    return &m_models[static_cast<size_t>(index)];
}

Result<bool> Relay::turnAway(const RelayServer::Call &call, const QString &message)
{
    if (call.request.method == "POST")
        m_strayRequest = message;
    call.answer(refusal(404, message));
    return false;
}

Result<bool> Relay::refuse(const RelayServer::Call &call, const Error &error)
{
    m_refusal = error;
    ++m_refusalsInARow;
    if (!isMendable(error) || m_refusalsInARow >= mostRefusalsInARow)
        return tl::unexpected(error);
    call.answer(refusal(400, error.message));
    return true;
}

Result<bool> Relay::serve(const RelayServer::Call &call)
{
    // A request that the agent has given up on is not worth paying for.
    if (!call.isAwaited())
        return false;
    if (m_models.empty())
        return turnAway(call, Tr::tr("The agent called a model, but its run has none."));
    const HttpRequest &request = call.request;
    const QJsonValue body = parseJson(request.body).value_or(QJsonValue());
    const Result<Model *> named = modelNamed(body["model"].toString());
    Model &model = *named.value_or(&m_models.front());
    const Wire &wire = *DWB_TRY(findWire(model.endpoint.api));
    if (request.method != "POST" || !request.path.endsWith(wire.chatPath) || !body.isObject()) {
        const QString message = withArgs(
            Tr::tr(
                "The relay takes only JSON by POST at …%1, since its endpoint speaks %2. It was sent %3 %4."),
            wire.chatPath, wire.api, request.method.left(10), request.path.left(200));
        return turnAway(call, message);
    }
    if (!named)
        return refuse(call, named.error());
    Headers passed;
    if (request.headers.contains("anthropic-beta"))
        passed["anthropic-beta"] = request.headers["anthropic-beta"];
    const Result<HttpResponse> response =
        model.client.forward(compactJson(confined(body.toObject(), model.endpoint, wire)), passed);
    if (!response)
        return refuse(call, response.error());
    m_refusal.reset();
    m_refusalsInARow = 0;
    call.answer(*response);
    return true;
}

} // namespace dwb
