#pragma once

#include "agents/conversation.h"
#include "agents/repository_tools.h"
#include "core/tally.h"
#include "llm/chat_client.h"

#include <QElapsedTimer>

namespace dwb {

// Whoever answers the agent's message.
using AskUser = std::function<Result<event::UserMessage>(const QString &message)>;

// The agent loop: call the model, carry out its tool calls, pass its messages to the user.
class Agent
{
public:
    struct Setup
    {
        event::Instructions instructions;
        QString firstMessage;
        Limits limits;
        EndpointAccess model;
        AskUser askUser;
    };

    Agent(Setup setup, const Sandbox &sandbox, QNetworkAccessManager &network, EventSink sink,
          const Cancellation &cancellation);

    // An ending that is the agent's own doing. Anything else is an error.
    Result<event::Ended> run();

private:
    // What one model reply came to.
    struct StepResult
    {
        std::optional<event::AgentMessage> said;
        QString formatError; // Set if nothing in the reply was usable.
    };

    Result<void> record(const Event &event);
    std::optional<event::Ended> reachedLimit() const;
    Result<event::Response> callModel();
    Result<StepResult> actOn(const event::Response &response);
    Result<StepResult> nudge(const QString &problem);
    Result<StepResult> runToolCalls(const event::Response &response);
    Result<ToolOutput> perform(const Action &action, StepResult &step);
    Result<QString> withoutChecklist(const QString &text);
    Result<void> takeTurn(const QString &message);

    Setup m_setup;
    const Sandbox &m_sandbox;
    EventSink m_sink;
    const Cancellation &m_cancellation;
    ChatClient m_model;
    RepositoryTools m_tools;
    Conversation m_conversation;
    Tally m_tally;
    QString m_checklist;
    QElapsedTimer m_clock;
    std::chrono::milliseconds m_timeWithUser{};
};

} // namespace dwb
