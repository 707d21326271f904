#pragma once

#include "agents/agent.h"
#include "agents/program/launching.h"
#include "core/prompts.h"
#include "llm/relay.h"

#include <QElapsedTimer>

namespace dwb {

struct ProgramSetup
{
    AgentProgram program;
    QString socketFolder; // The sandbox has programMounts() of it.
    Prompts prompts;
    QString firstMessage;
    Limits limits;
    QList<EndpointAccess> models; // The run's own comes first, if it has one.
    AskUser askUser;
    Reviewer reviewer;

    QString modelId() const { return models.isEmpty() ? QString() : models.first().endpoint.model; }
};

// What every kind of own agent needs around it for one episode: the relay to its models, the limits, and the
// user.
class Supervisor
{
public:
    // The setup must outlive it.
    Supervisor(const ProgramSetup &setup, HttpClient &network, EventSink sink,
               const Cancellation &cancellation);

    Relay &relay() { return m_relay; }
    const Tally &tally() const { return m_tally; }
    Result<void> record(const Event &event);

    // Starts the episode's clock, and records the first message.
    Result<void> begin();
    // Fails once a limit is reached or the work is cancelled. conclude() makes an ending of a limit.
    Result<void> checkGoesOn();
    // The same, and also fails if the agent may take no further step.
    Result<void> checkMayStep();
    bool hasReachedLimit() const { return m_limit.has_value(); }
    // Records the tree, and gets the user's reply to a message that has been recorded.
    Result<event::UserMessage> askUser(const event::AgentMessage &message, const event::Patch &patch);
    // Whether finished work goes to the user. At a limit, the agent could not act on a review.
    bool isReviewDue() { return m_setup.reviewer.isWaiting() && checkMayStep(); }

    // Until the deadline, the time limit, a request to the relay, or wake().
    void wait(QDeadlineTimer deadline);
    void wake() { m_loop.quit(); }

    // Makes an ending of an error that a limit or a full context has caused. Any other error gains what the
    // relay knows of its cause.
    Result<event::Ended> conclude(Result<event::Ended> ended) const;

private:
    QDeadlineTimer timeLeft() const;
    Result<void> stopAt(Ending limit);

    const ProgramSetup &m_setup;
    EventSink m_sink;
    const Cancellation &m_cancellation;
    Tally m_tally;
    QElapsedTimer m_clock;
    qint64 m_waitedMilliseconds = 0; // For the user.
    std::optional<Ending> m_limit;
    QEventLoop m_loop;
    Relay m_relay;
};

} // namespace dwb
