#include "runner/stop_rules.h"

#include "base/disk_space.h"

namespace dwb {
namespace {

using Cause = StopReason::Kind;

} // namespace

void StopRules::setBudget(std::optional<double> usd)
{
    const std::scoped_lock lock(m_mutex);
    m_budget = usd;
}

void StopRules::addSpend(double usd)
{
    const std::scoped_lock lock(m_mutex);
    m_spent += usd;
}

EventSink StopRules::metered(const QList<Endpoint> &endpoints, const EventSink &record)
{
    QSet<QString> priced;
    for (const Endpoint &endpoint : endpoints) {
        if (endpoint.prices)
            priced << endpoint.name;
    }
    return [this, priced, record](const Event &event) -> Result<void> {
        // Refusing a request is what stops an agent between two steps, and a judge between two rubrics. A
        // user and a writer make several calls for one text, and all would be wasted by a stop between them.
        const auto *request = std::get_if<event::Request>(&event);
        if (request != nullptr && request->caller != Caller::User && request->caller != Caller::Writer)
            DWB_TRY(check(true));
        noteCall(event, priced);
        return record(event);
    };
}

// A budget cannot be kept with an endpoint that has prices but counts no tokens.
void StopRules::noteCall(const Event &event, const QSet<QString> &pricedEndpoints)
{
    constexpr int mostUncounted = 3;
    const std::scoped_lock lock(m_mutex);
    m_spent += costOf(event).value_or(0);
    const auto *response = std::get_if<event::Response>(&event);
    if (response == nullptr || !pricedEndpoints.contains(response->endpoint))
        return;
    int &uncounted = m_uncountedInARow[response->endpoint];
    uncounted = response->costUsd ? 0 : uncounted + 1;
    if (m_budget && uncounted >= mostUncounted)
        stop(pausedBy({.kind = Cause::UncountedTokens, .subject = response->endpoint}));
}

Result<void> StopRules::check(bool isPaid)
{
    if (const Result<void> room = checkDiskNotFull(m_workspacePath); !room)
        stop(pausedBy({Cause::DiskFull, room.error().message}));
    const std::scoped_lock lock(m_mutex);
    if (isPaid && m_budget && m_spent > 0 && m_spent >= *m_budget)
        stop(pausedBy({.kind = Cause::Budget, .usd = *m_budget}));
    if (m_stop)
        return fail(ErrorKind::Cancelled, m_stop->reason.text());
    return {};
}

bool StopRules::reactsAtOnce(const Error &error)
{
    switch (error.kind) {
    case ErrorKind::Cancelled:
        break;
    case ErrorKind::QuotaExhausted:
        stop(pausedBy({Cause::Quota, error.message}));
        break;
    case ErrorKind::PullLimit:
        stop(pausedBy({Cause::PullLimit, error.message}));
        break;
    case ErrorKind::DiskFull:
        stop(pausedBy({Cause::DiskFull, error.message}));
        break;
    case ErrorKind::Storage:
        stop(pausedBy({Cause::Storage, error.message}));
        break;
    case ErrorKind::Damaged:
    case ErrorKind::EndpointUnusable:
        stop(failedWith(error));
        break;
    default:
        return false;
    }
    return true;
}

void StopRules::note(const Episode &episode, const Result<void> &outcome, bool hadReplies)
{
    const std::scoped_lock lock(m_mutex);
    if (outcome) {
        m_streak.clear();
        m_streakOfRun.remove(episode.runId);
        return;
    }
    const Error &error = outcome.error();
    // What fails at no cost, and has failed before, must not keep the others from their turn.
    const bool isKnownFault = episode.state == EpisodeState::Error && error.kind != ErrorKind::Transient;
    if (!reactsAtOnce(error) && (hadReplies || !(isKnownFault || episode.needsOnlyGrading())))
        noteError(episode, error);
}

void StopRules::noteSideWork(const QString &taskId, const Result<void> &outcome)
{
    const std::scoped_lock lock(m_mutex);
    if (outcome) {
        m_sideStreak = 0;
        return;
    }
    if (reactsAtOnce(outcome.error()))
        return;
    ++m_sideStreak;
    if (m_sideStreak >= m_errorsInARow)
        stop(pausedBy({Cause::ModelFailures, outcome.error().message, taskId, m_errorsInARow}));
}

// One broken task fails in every run, one after the other, and that is no reason to stop. One broken
// model fails between the verdicts of the others, and that is.
void StopRules::noteError(const Episode &episode, const Error &error)
{
    constexpr int tasksThatAreNoAccident = 3;
    m_streak << episode.taskId;
    const bool spansTasks = QSet(m_streak.cbegin(), m_streak.cend()).size() >= tasksThatAreNoAccident;
    const int streakOfRun = ++m_streakOfRun[episode.runId];
    if (streakOfRun >= m_errorsInARow || (m_streak.size() >= m_errorsInARow && spansTasks))
        stop(pausedBy({Cause::ErrorsInARow, error.message, episode.taskId, m_errorsInARow}));
}

void StopRules::stop(const DriveResult &result)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_stop)
        m_stop = result;
}

void StopRules::abandon()
{
    const std::scoped_lock lock(m_mutex);
    m_isAbandoning = true;
    m_stop = pausedBy({Cause::Cancelled});
}

std::optional<DriveResult> StopRules::stopped() const
{
    const std::scoped_lock lock(m_mutex);
    return m_stop;
}

bool StopRules::isAbandoning() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isAbandoning;
}

} // namespace dwb
