#pragma once

#include "llm/chat_client.h"
#include "llm/relay_server/relay_server.h"

namespace dwb {

// An HTTP server on a socket file, through which somebody else's agent reaches its models and nothing else.
// It adds the key, and every call is recorded and priced like the workbench's own.
class Relay
{
public:
    // `onRequest` is told when one has arrived. It must not serve it.
    explicit Relay(std::function<void()> onRequest) : m_server(std::move(onRequest)) {}

    // A sole model gets every request. Among several, a request chooses by the endpoint's name or model id.
    void addModel(ChatClient client, Endpoint endpoint);
    Result<void> listen(const QString &socketPath);
    bool hasRequest() const { return m_server.hasCall(); }
    RelayServer::Call takeRequest() { return m_server.takeOldestCall(); }
    // Blocks until it is answered, and gives whether it was for a model. The agent gets a refusal
    // that it could mend. After an error, its episode cannot go on.
    Result<bool> serve(const RelayServer::Call &call);
    Result<bool> serveNext() { return serve(takeRequest()); }
    // Since the last answer.
    const std::optional<Error> &lastRefusal() const { return m_refusal; }

    // What the agent was told when it last posted anything else. It may well do without.
    const QString &strayRequest() const { return m_strayRequest; }

private:
    struct Model
    {
        ChatClient client;
        Endpoint endpoint;
    };

    Result<Model *> modelNamed(const QString &name);
    Result<bool> turnAway(const RelayServer::Call &call, const QString &message);
    Result<bool> refuse(const RelayServer::Call &call, const Error &error);

    std::vector<Model> m_models;
    std::optional<Error> m_refusal;
    QString m_strayRequest;
    int m_refusalsInARow = 0;
    RelayServer m_server;
};

} // namespace dwb
