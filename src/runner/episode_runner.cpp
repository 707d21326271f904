#include "runner/episode_runner.h"

#include "agents/agent.h"
#include "agents/scaffolds.h"
#include "core/application.h"
#include "grading/grader.h"
#include "runner/planner.h"
#include "store/episodes.h"
#include "store/verdicts.h"
#include "users/casting.h"
#include "users/simulated_user.h"

#include <QElapsedTimer>

namespace dwb {
namespace {

// Then the conversation itself is the likely cause, and only a new attempt can help.
constexpr int mostFruitlessResumes = 3;

// The patch that the tree must have, if one was taken after the last tool call.
std::optional<QString> knownPatch(const QList<Event> &history)
{
    std::optional<QString> diff = QString();
    for (const Event &event : history) {
        if (const auto *patch = std::get_if<event::Patch>(&event))
            diff = patch->diff;
        else if (std::holds_alternative<event::ToolStarted>(event))
            diff.reset();
    }
    return diff;
}

} // namespace

EpisodeRunner::EpisodeRunner(const RunContext &context, const Run &run, const Task &task,
                             const Worker &worker)
    : m_context(context), m_run(run), m_task(task), m_worker(worker)
{
}

Result<void> EpisodeRunner::complete(const Episode &episode)
{
    QElapsedTimer timer;
    timer.start();
    m_attemptId = episode.patchAttemptId.value_or(0);
    Result<void> outcome = (episode.needsOnlyGrading() ? Result<void>() : attempt(episode)).and_then([&] {
        return grade(episode);
    });
    // It serves only forecasts, so its failure must not hide the outcome.
    if (!episode.awaitsRegrading)
        std::ignore = m_context.workspace->write([&](Database &database) {
            return addSeconds(database, episode.id, static_cast<double>(timer.elapsed()) / 1000);
        });
    return outcome;
}

Result<void> EpisodeRunner::attempt(const Episode &episode)
{
    if (episode.hasOpenAttempt()) {
        if (const Result<void> reopened = reopen(); !reopened)
            return stopShort(reopened.error(), true);
    }
    if (!m_sandbox)
        DWB_TRY(begin(episode.id));

    const Result<event::Ended> ended = play();
    if (ended)
        return end(*ended);
    const ErrorKind kind = ended.error().kind;
    const bool isPassing = kind == ErrorKind::Transient
                               ? m_fruitlessResumes < mostFruitlessResumes
                               : kind != ErrorKind::Failed && kind != ErrorKind::BadInput;
    return stopShort(ended.error(), m_hasSteps && isPassing);
}

// Leaves m_sandbox null if the attempt cannot go on.
Result<void> EpisodeRunner::reopen()
{
    const SandboxProvider &sandboxes = *m_context.sandboxes;
    const Cancellation &cancellation = m_worker.cancellation.early();
    m_copyName = DWB_TRY(attemptKey(m_worker.database, m_attemptId));
    const QList<Event> history = DWB_TRY(loadEvents(m_worker.database, m_attemptId));
    SandboxProvider::Reopened copy = DWB_TRY(sandboxes.reopen(m_task, m_copyName, cancellation));
    if (copy.sandbox && copy.hasRebooted) {
        const Result<event::Patch> patch = takePatch(*copy.sandbox, m_worker.cancellation);
        if (!patch && patch.error().kind != ErrorKind::Failed)
            return tl::unexpected(patch.error());
        if (patch && patch->diff == knownPatch(history))
            DWB_TRY(sandboxes.adopt(m_copyName));
        else
            copy.sandbox.reset();
    }
    if (!copy.sandbox) {
        sandboxes.discard(m_task, m_copyName);
        return {};
    }
    m_history = history;
    m_sandbox = std::move(copy.sandbox);
    for (const Event &event : history) {
        const bool isReply = std::holds_alternative<event::Response>(event);
        m_hasSteps = m_hasSteps || isReply;
        const auto *suspended = std::get_if<event::Suspended>(&event);
        const bool failed = suspended != nullptr && suspended->retriesUsedUp;
        m_fruitlessResumes = isReply ? 0 : m_fruitlessResumes + (failed ? 1 : 0);
    }
    return record(event::Resumed{programVersion()});
}

Result<void> EpisodeRunner::begin(qint64 episodeId)
{
    return m_context.workspace->write([&](Database &database) -> Result<void> {
        m_attemptId = DWB_TRY(beginAttempt(database, episodeId));
        m_copyName = DWB_TRY(attemptKey(database, m_attemptId));
        return {};
    });
}

// Refusing a request is what stops an agent between two steps.
Result<void> EpisodeRunner::record(const Event &event)
{
    if (const auto *request = std::get_if<event::Request>(&event);
        request != nullptr && request->caller == Caller::Agent)
        DWB_TRY(m_worker.brakes.check(true));
    if (const auto *response = std::get_if<event::Response>(&event)) {
        m_worker.brakes.addSpend(response->costUsd.value_or(0));
        m_hasSteps = m_hadReplies = true;
        m_fruitlessResumes = 0;
    } else if (const auto *failure = std::get_if<event::RequestFailed>(&event)) {
        m_worker.brakes.addSpend(failure->costUsd.value_or(0));
    }
    return m_context.workspace->write(
        [&](Database &database) { return appendEvent(database, m_attemptId, event); });
}

Result<event::Ended> EpisodeRunner::play()
{
    if (m_run.calibrates()) {
        DWB_TRY(record(event::Patch{.diff = m_run.agent == goldAgent ? m_task.goldPatch : QString()}));
        return event::Ended{Ending::Finished,
                            Tr::tr("This is a calibration agent, so there is no dialogue.")};
    }

    const Plan &plan = m_context.plan;
    if (!m_sandbox)
        m_sandbox =
            DWB_TRY(m_context.sandboxes->createKept(m_task, m_copyName, m_worker.cancellation.early()));
    const EventSink sink = [this](const Event &event) { return record(event); };
    const auto user = DWB_TRY(makeUser(sink));
    const Agent::Setup setup{
        .instructions = instructionsFor(m_run.agent, plan.prompts, plan.experiment.limits),
        .firstMessage = m_run.isUnder(Condition::FullIssue) ? m_task.issue : m_task.firstMessage,
        .limits = plan.experiment.limits,
        .model = m_context.endpoints[m_run.model],
        .askUser = [&](const QString &message) { return user->reply(message); }};
    // The agent's shell and background jobs end with it, before the patch is taken.
    Result<event::Ended> ended =
        Agent(setup, *m_sandbox, m_worker.network, sink, m_worker.cancellation).run(m_history);

    // Work that has been paid for is kept at every ending, also after a cancel. On a full disk, git
    // would leave files out.
    const Result<event::Patch> patch = takePatch(*m_sandbox, Cancellation());
    const Result<void> room = m_context.sandboxes->checkRoom();
    if (patch && room)
        DWB_TRY(record(*patch));
    else if (ended)
        return tl::unexpected(room ? patch.error() : room.error());
    return ended;
}

Result<std::unique_ptr<User>> EpisodeRunner::makeUser(const EventSink &sink)
{
    const Plan &plan = m_context.plan;
    if (!hasSimulatedUser(m_run))
        return std::make_unique<UnavailableUser>(plan.prompts.text("user/unavailable.md"));
    const SimulatedUser::Brief brief{.issue = m_task.issue,
                                     .firstMessage = m_task.firstMessage,
                                     .cast = castUser(m_task, plan.prompts, plan.experiment.seed),
                                     .selfRevision = plan.experiment.selfRevision};
    if (std::ranges::none_of(
            m_history, [](const Event &event) { return std::holds_alternative<event::UserCast>(event); }))
        DWB_TRY(sink(brief.cast));
    auto user = std::make_unique<SimulatedUser>(brief, plan.prompts,
                                                ChatClient(m_context.endpoints[plan.experiment.userModel],
                                                           Caller::User, m_worker.network, sink,
                                                           m_worker.cancellation));
    user->remember(m_history);
    return user;
}

Result<void> EpisodeRunner::stopShort(const Error &error, bool mayGoOn)
{
    const Result<void> room = m_context.sandboxes->checkRoom();
    const bool wasCancelled = error.kind == ErrorKind::Cancelled;
    const Error &cause = wasCancelled || room ? error : room.error();
    const event::Ended ended = wasCancelled ? event::Ended{Ending::Cancelled}
                                            : event::Ended{Ending::InfrastructureError, cause.message};
    const bool isKept = (mayGoOn || (m_hasSteps && !room)) && !m_worker.brakes.isAbandoning();
    DWB_TRY(isKept ? record(event::Suspended{ended.ending, ended.detail, cause.kind == ErrorKind::Transient})
                   : end(ended));
    return tl::unexpected(cause);
}

// The copy goes only once the ending is on disk.
Result<void> EpisodeRunner::end(const event::Ended &ended)
{
    DWB_TRY(record(ended));
    if (!m_copyName.isEmpty())
        m_context.sandboxes->discard(m_task, m_copyName);
    return {};
}

Result<Verdict> EpisodeRunner::findVerdict(const Episode &episode)
{
    const event::Patch patch =
        DWB_TRY(loadLastPatch(m_worker.database, m_attemptId)).value_or(event::Patch());
    const Grader grader(*m_context.sandboxes,
                        std::chrono::seconds(m_context.plan.experiment.limits.testSeconds),
                        m_worker.cancellation.early());
    // Calibration is there to find flaky tasks too, so it reuses nothing.
    if (m_run.calibrates())
        return grader.calibrate(m_task, m_run.agent == goldAgent ? m_task.goldPatch : QString());
    if (patch.diff.isEmpty())
        return grader.grade(m_task, patch);

    const QString key = DWB_TRY(grader.reuseKey(m_task, patch.diff));
    if (!episode.awaitsRegrading) {
        if (const auto earlier = DWB_TRY(findReusableVerdict(m_worker.database, key)))
            return *earlier;
    }
    Verdict verdict = DWB_TRY(grader.grade(m_task, patch));
    if (verdict.resolved() || verdict.outcome == Outcome::TestsFailed)
        verdict.reuseKey = key;
    return verdict;
}

Result<void> EpisodeRunner::grade(const Episode &episode)
{
    Workspace &workspace = *m_context.workspace;
    const auto setState = [&](EpisodeState state, const QString &problem) {
        return workspace.write(
            [&](Database &database) { return setGradingState(database, episode.id, state, problem); });
    };
    if (episode.needsOnlyGrading())
        DWB_TRY(setState(EpisodeState::Grading, {}));
    const Result<Verdict> verdict = findVerdict(episode);
    if (verdict)
        return workspace.write(
            [&](Database &database) { return appendVerdict(database, m_attemptId, *verdict); });

    const Error &error = verdict.error();
    DWB_TRY(error.kind == ErrorKind::Cancelled ? setState(EpisodeState::Cancelled, {})
                                               : setState(EpisodeState::Error, error.message));
    return tl::unexpected(error);
}

} // namespace dwb
