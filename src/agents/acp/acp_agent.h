#pragma once

#include "agents/acp/acp_updates.h"
#include "agents/acp/rpc_process.h"
#include "agents/program/supervisor.h"

namespace dwb {

// Plays one episode with somebody's own agent, over version 1 of the Agent Client Protocol.
class AcpAgent
{
public:
    AcpAgent(ProgramSetup setup, const Sandbox &sandbox, HttpClient &network, const EventSink &sink,
             const Cancellation &cancellation);

    // Gives an ending that is the agent's own doing. A crash, a hang or a breach of the protocol is an error.
    Result<event::Ended> run();

private:
    Result<event::Ended> converse();
    Result<QString> openSession();
    // Serves the agent and its model until the response to this request comes.
    Result<QJsonObject> call(const QString &method, const QJsonObject &parameters);
    Result<QJsonValue> resultOf(const QString &method, const QJsonObject &parameters);
    Result<void> handle(const QJsonObject &message);

    ProgramSetup m_setup;
    const Sandbox &m_sandbox;
    const Cancellation &m_cancellation;
    int m_lastId = 0;
    AcpUpdates m_updates;
    Supervisor m_supervisor;
    RpcProcess m_program;
};

} // namespace dwb
