#include "runner/stop_rules.h"

#include "base/disk_space.h"

namespace dwb {
namespace {

using Status = DriveResult::Status;

QString diskIsFull(const Error &error)
{
    return Tr::tr("The disk is full. Make room, and resume. Cleaning the cache, in Settings or with `dwb "
                  "cache --clean`, "
                  "frees what episodes have taken. %1")
        .arg(error.message);
}

} // namespace

QString budgetIsSpent(double usd)
{
    return Tr::tr("The budget of $%1 is spent. Raise it (total_usd) to go on.")
        .arg(usd, 0, 'f', usd < 0.01 ? 4 : 2);
}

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

void StopRules::noteCall(const Event &event, bool hasPrices)
{
    constexpr int mostUncounted = 3;
    const std::scoped_lock lock(m_mutex);
    m_spent += costOf(event).value_or(0);
    const auto *response = std::get_if<event::Response>(&event);
    if (response == nullptr || !hasPrices)
        return;
    int &uncounted = m_uncountedInARow[response->endpoint];
    uncounted = response->costUsd ? 0 : uncounted + 1;
    if (m_budget && uncounted >= mostUncounted)
        stop(Status::Paused,
             Tr::tr("\"%1\" reports no token counts, so the budget cannot be kept. Some servers "
                    "report them only with stream = false. To go on without a budget, remove "
                    "it (total_usd).")
                 .arg(response->endpoint));
}

Result<void> StopRules::check(bool isPaid)
{
    if (const Result<void> room = checkDiskNotFull(m_workspacePath); !room)
        stop(Status::Paused, diskIsFull(room.error()));
    const std::scoped_lock lock(m_mutex);
    if (isPaid && m_budget && m_spent > 0 && m_spent >= *m_budget)
        stop(Status::Paused, budgetIsSpent(*m_budget));
    if (m_stop)
        return fail(ErrorKind::Cancelled, m_stop->reason);
    return {};
}

bool StopRules::reactsAtOnce(const Error &error)
{
    switch (error.kind) {
    case ErrorKind::Cancelled:
        break;
    case ErrorKind::QuotaExhausted:
        stop(Status::Paused, Tr::tr("The account has run out. %1").arg(error.message));
        break;
    case ErrorKind::PullLimit:
        stop(Status::Paused,
             Tr::tr("The registry's limit on pulls is reached. Docker Hub allows 100 in 6 hours, or "
                    "200 after `docker login`. Resume later, or have the experiment wait "
                    "(wait_for_pulls). %1")
                 .arg(error.message));
        break;
    case ErrorKind::Damaged:
        stop(Status::Failed, error.message);
        break;
    case ErrorKind::DiskFull:
        stop(Status::Paused, diskIsFull(error));
        break;
    case ErrorKind::Storage:
        stop(Status::Paused, Tr::tr("Results cannot be stored. %1").arg(error.message));
        break;
    case ErrorKind::EndpointUnusable:
        stop(Status::Failed, error.message);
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
    if (outcome)
        m_sideStreak = 0;
    else if (!reactsAtOnce(outcome.error()) && ++m_sideStreak >= m_errorsInARow)
        stop(Status::Paused,
             Tr::tr("The model failed on %n task(s) in a row. The last, %1: %2", nullptr, m_errorsInARow)
                 .arg(taskId, outcome.error().message));
}

// One broken task fails in every run, one after the other, and that is no reason to stop. One broken
// model fails between the verdicts of the others, and that is.
void StopRules::noteError(const Episode &episode, const Error &error)
{
    constexpr int tasksThatAreNoAccident = 3;
    m_streak << episode.taskId;
    const bool spansTasks = QSet(m_streak.cbegin(), m_streak.cend()).size() >= tasksThatAreNoAccident;
    if (++m_streakOfRun[episode.runId] >= m_errorsInARow
        || (m_streak.size() >= m_errorsInARow && spansTasks)) {
        stop(Status::Paused, Tr::tr("%n episode(s) in a row met an infrastructure error. The last, %1: %2",
                                    nullptr, m_errorsInARow)
                                 .arg(episode.taskId, error.message));
    }
}

void StopRules::stop(Status status, const QString &reason)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_stop)
        m_stop = DriveResult{status, reason};
}

void StopRules::abandon()
{
    const std::scoped_lock lock(m_mutex);
    m_isAbandoning = true;
    m_stop = DriveResult{Status::Paused, Tr::tr("Cancelled.")};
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
