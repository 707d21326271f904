#include "llm/throttle.h"

#include <limits>

namespace dwb {

Pace::Pace(const Endpoint &endpoint)
    : m_mostAtOnce(endpoint.maxConcurrent.value_or(std::numeric_limits<int>::max())),
      m_requestsPerMinute(endpoint.requestsPerMinute), m_tokensPerMinute(endpoint.tokensPerMinute),
      m_allowed(m_mostAtOnce)
{
}

bool Pace::hasRoom() const
{
    return m_underWay + 1 <= m_allowed;
}

// Requests are spaced evenly, since providers enforce a minute's limit over shorter spans too.
void Pace::start(Clock::time_point now, qint64 tokens)
{
    ++m_underWay;
    const std::chrono::duration<double, std::ratio<60>> gap(
        std::max(m_requestsPerMinute ? 1.0 / *m_requestsPerMinute : 0.0,
                 m_tokensPerMinute ? static_cast<double>(tokens) / *m_tokensPerMinute : 0.0));
    m_nextStart = now + std::chrono::round<Clock::duration>(gap);
}

void Pace::finish()
{
    --m_underWay;
    m_allowed = std::min(m_mostAtOnce, m_allowed + 1 / m_allowed);
}

void Pace::finishRefused(Clock::time_point started, Clock::time_point now, Clock::duration hold)
{
    // Requests that were sent together are refused together, and that is one signal.
    if (started >= m_lastEasing) {
        m_allowed = std::max(1.0, std::min<double>(m_allowed, m_underWay) / 2);
        m_lastEasing = now;
    }
    --m_underWay;
    m_nextStart = std::max(m_nextStart, now + hold);
}

Result<Pace::Clock::time_point> Throttle::enter(qint64 tokens, const Cancellation &cancellation)
{
    constexpr std::chrono::milliseconds cancellationCheck(100);
    std::unique_lock lock(m_mutex);
    const auto turn = m_waiting.emplace(m_waiting.end());
    Result<Pace::Clock::time_point> started = cancelled();
    while (!cancellation.isCancelled()) {
        const auto now = Pace::Clock::now();
        const bool isNext = turn == m_waiting.begin() && m_pace.hasRoom();
        if (isNext && now >= m_pace.nextStart()) {
            m_pace.start(now, tokens);
            started = now;
            break;
        }
        turn->wait_until(lock, std::min(now + cancellationCheck,
                                        isNext ? m_pace.nextStart() : Pace::Clock::time_point::max()));
    }
    m_waiting.erase(turn);
    if (!m_waiting.empty())
        m_waiting.front().notify_one();
    return started;
}

void Throttle::leave(Pace::Clock::time_point started, std::optional<std::chrono::milliseconds> hold)
{
    const std::scoped_lock lock(m_mutex);
    if (hold)
        m_pace.finishRefused(started, Pace::Clock::now(), *hold);
    else
        m_pace.finish();
    if (!m_waiting.empty())
        m_waiting.front().notify_one();
}

} // namespace dwb
