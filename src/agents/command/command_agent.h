#pragma once

#include "agents/command/relayed_tools.h"
#include "agents/program/supervisor.h"

namespace dwb {

// Plays one episode with any command as the agent. It gets the first message, reaches the user through the
// program ask-user or an MCP tool, and has finished when it exits.
class CommandAgent
{
public:
    CommandAgent(ProgramSetup setup, const Sandbox &sandbox, HttpClient &network, EventSink sink,
                 const Cancellation &cancellation);

    // Gives an ending that is the agent's own doing. A hang, or a failure before it did anything, is an
    // error.
    Result<event::Ended> run();

private:
    Result<event::Ended> play();
    Result<void> start();
    Result<void> serveUntilExit();
    // Gives whether the request was a sign of progress.
    Result<bool> serve(const RelayServer::Call &call);
    Result<HttpResponse> answerAskUser(const RelayServer::Call &call);
    Result<QString> ask(const QString &message, const RelayServer::Call &call);
    Result<event::Ended> endingAfterExit();
    Result<void> recordOutput();
    QString printed() const;
    QString withLastWords(const QString &text) const;

    ProgramSetup m_setup;
    const Sandbox &m_sandbox;
    EventSink m_sink;
    const Cancellation &m_cancellation;
    RelayedTools m_tools;
    Supervisor m_supervisor;
    BoundedOutput m_output;
    bool m_marksItsEnd = false;
    int m_missedReplies = 0;
    ChildProcess m_process;
};

// All that is filled in for a command.
QStringList commandPlaceholders();

} // namespace dwb
