#include "agents/program/supervisor.h"

namespace dwb {

Supervisor::Supervisor(const ProgramSetup &setup, HttpClient &network, EventSink sink,
                       const Cancellation &cancellation)
    : m_setup(setup), m_sink(std::move(sink)), m_cancellation(cancellation), m_relay([this] { wake(); })
{
    const EventSink recorder = [this](const Event &event) { return record(event); };
    for (const EndpointAccess &model : setup.models)
        m_relay.addModel(ChatClient(model, Caller::Agent, network, recorder, cancellation), model.endpoint);
}

Result<void> Supervisor::record(const Event &event)
{
    m_tally.add(event);
    return m_sink(event);
}

Result<void> Supervisor::begin()
{
    m_clock.start();
    return record(event::UserMessage{.text = m_setup.firstMessage, .source = UserSource::Task});
}

QDeadlineTimer Supervisor::timeLeft() const
{
    const std::optional<int> seconds = m_setup.limits.episodeSeconds;
    if (!seconds || !m_clock.isValid())
        return QDeadlineTimer::Forever;
    return QDeadlineTimer(std::max<qint64>(0, 1000LL * *seconds + m_waitedMilliseconds - m_clock.elapsed()));
}

Result<void> Supervisor::stopAt(Ending limit)
{
    m_limit = limit;
    return cancelled();
}

Result<void> Supervisor::checkGoesOn()
{
    if (timeLeft().hasExpired())
        return stopAt(Ending::TimeLimit);
    return m_cancellation.isCancelled() ? cancelled() : Result<void>();
}

Result<void> Supervisor::checkMayStep()
{
    const Limits &limits = m_setup.limits;
    // An agent without a model takes no steps, and must not ask for ever either.
    if (m_tally.steps >= limits.steps || m_tally.turns > limits.steps)
        return stopAt(Ending::StepLimit);
    if (limits.episodeUsd && m_tally.agentSpend.knownUsd > *limits.episodeUsd)
        return stopAt(Ending::CostLimit);
    return checkGoesOn();
}

Result<event::UserMessage> Supervisor::askUser(const event::AgentMessage &message, const event::Patch &patch)
{
    DWB_TRY(checkMayStep());
    DWB_TRY(record(patch));
    const qint64 asked = m_clock.elapsed();
    event::UserMessage reply = DWB_TRY(message.forReview ? m_setup.reviewer.review(message.text, patch)
                                                         : m_setup.askUser(message.text));
    m_waitedMilliseconds += m_clock.elapsed() - asked;
    DWB_TRY(record(reply));
    return reply;
}

void Supervisor::wait(QDeadlineTimer deadline)
{
    m_cancellation.wait(m_loop, std::min(deadline, timeLeft()));
}

Result<event::Ended> Supervisor::conclude(Result<event::Ended> ended) const
{
    if (ended)
        return ended;
    if (m_limit)
        return event::Ended{*m_limit};
    Error &error = ended.error();
    const std::optional<Error> &refusal = m_relay.lastRefusal();
    if (refusal && refusal->kind == ErrorKind::ContextOverflow && error.kind != ErrorKind::Cancelled)
        return event::Ended{Ending::ContextOverflow, refusal->message};
    if (error.kind != ErrorKind::Failed)
        return ended;
    if (refusal && !error.message.contains(refusal->message))
        error.message += '\n' + refusal->message;
    if (!m_relay.strayRequest().isEmpty())
        error.message += '\n' + m_relay.strayRequest();
    return ended;
}

} // namespace dwb
