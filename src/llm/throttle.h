#pragma once

#include "base/cancellation.h"
#include "core/experiment.h"

#include <condition_variable>
#include <list>
#include <mutex>

namespace dwb {

// When the next request to an endpoint may start. Pure arithmetic: the caller brings the clock.
class Pace
{
public:
    using Clock = std::chrono::steady_clock;

    explicit Pace(const Endpoint &endpoint);

    bool hasRoom() const;
    Clock::time_point nextStart() const { return m_nextStart; }
    void start(Clock::time_point now, qint64 tokens);
    void finish();
    // A 429. Halves the requests at once, and holds all back for as long as the server asks.
    void finishRefused(Clock::time_point started, Clock::time_point now, Clock::duration hold);

private:
    double m_mostAtOnce;
    std::optional<int> m_requestsPerMinute;
    std::optional<int> m_tokensPerMinute;
    double m_allowed;
    int m_underWay = 0;
    Clock::time_point m_nextStart;
    Clock::time_point m_lastEasing;
};

// Makes the workers of an experiment keep to an endpoint's Pace, first come first served.
class Throttle
{
public:
    explicit Throttle(const Endpoint &endpoint) : m_pace(endpoint) {}

    // Blocks until the request may start, and gives that time. One leave() must follow.
    Result<Pace::Clock::time_point> enter(qint64 tokens, const Cancellation &cancellation);
    // With a hold, the request was refused as one too many.
    void leave(Pace::Clock::time_point started, std::optional<std::chrono::milliseconds> hold);

private:
    std::mutex m_mutex;
    std::list<std::condition_variable> m_waiting;
    Pace m_pace;
};

} // namespace dwb
