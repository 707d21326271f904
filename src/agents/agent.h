#pragma once

#include "agents/agent_state.h"
#include "agents/repository_tools.h"
#include "llm/chat_client.h"

namespace dwb {

// Whoever answers the agent's message.
using AskUser = std::function<Result<event::UserMessage>(const QString &message)>;

// Whoever looks at finished work. By default there is nobody.
struct Reviewer
{
    std::function<bool()> isWaiting = [] { return false; };
    std::function<Result<event::UserMessage>(const QString &message, const event::Patch &patch)> review;
};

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
        Reviewer reviewer;
    };

    Agent(Setup setup, const Sandbox &sandbox, HttpClient &network, EventSink sink,
          const Cancellation &cancellation);

    // Goes on from the attempt's stored events, wherever they stop. Gives an ending that is the agent's
    // own doing; anything else is an error.
    Result<event::Ended> run(const QList<Event> &history = {});

private:
    Result<void> record(const Event &event);
    std::optional<event::Ended> ending() const;
    Result<event::Response> callModel();
    Result<void> actOn(const event::Response &response);
    Result<void> nudge(const QString &problem);
    Result<void> runToolCalls(const event::Response &response);
    Result<ToolOutput> use(const Action &action);
    Result<ToolOutput> speak(const Action &action, std::optional<event::AgentMessage> &said);
    Result<QString> withoutChecklist(const QString &text);
    Result<void> takeTurn(const event::AgentMessage &message);

    Setup m_setup;
    const Sandbox &m_sandbox;
    EventSink m_sink;
    const Cancellation &m_cancellation;
    ChatClient m_model;
    RepositoryTools m_tools;
    AgentState m_state;
};

} // namespace dwb
