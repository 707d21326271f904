#pragma once

#include "llm/chat_client.h"
#include "llm/relay_server/relay_server.h"

namespace dwb {

// An HTTP server on a socket file, through which somebody else's agent reaches one model and nothing else. It
// adds the key, and every call is recorded and priced like the workbench's own.
class Relay
{
public:
    // `onRequest` is told when one has arrived. It must not serve it.
    Relay(ChatClient model, Endpoint endpoint, std::function<void()> onRequest);

    Result<void> listen(const QString &socketPath);
    bool hasRequest() const { return m_server.hasCall(); }
    // Blocks until the oldest is answered, and gives whether it was for the model. The agent gets a refusal
    // that it could mend. After an error, its episode cannot go on.
    Result<bool> serveNext();
    // Since the last answer.
    const std::optional<Error> &lastRefusal() const { return m_refusal; }

    // What the agent was told when it last posted anything else. It may well do without.
    const QString &strayRequest() const { return m_strayRequest; }

private:
    ChatClient m_model;
    Endpoint m_endpoint;
    std::optional<Error> m_refusal;
    QString m_strayRequest;
    int m_refusalsInARow = 0;
    RelayServer m_server;
};

} // namespace dwb
