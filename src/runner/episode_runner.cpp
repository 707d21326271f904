#include "runner/episode_runner.h"

#include "agents/acp/acp_agent.h"
#include "agents/agent.h"
#include "agents/command/command_agent.h"
#include "agents/program/fingerprint.h"
#include "agents/scaffolds.h"
#include "base/application.h"
#include "core/user_axes.h"
#include "grading/grader.h"
#include "grading/solution.h"
#include "runner/forking.h"
#include "runner/planner.h"
#include "runner/turn_grader.h"
#include "store/episodes.h"
#include "store/verdicts.h"

#include <QTemporaryDir>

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

bool isAgentsReply(const Event &event)
{
    const auto *reply = std::get_if<event::Response>(&event);
    return reply != nullptr && reply->caller == Caller::Agent;
}

// One wait for the disk in each step is enough, and it comes before money is spent.
Survives durabilityOf(const Event &event)
{
    using namespace event;
    return handleEvent(
        event, giving<Response, ToolStarted, ToolFinished>(Survives::Crash),
        giving<Instructions, UserCast, UserMessage, Request, RequestFailed, AgentMessage, Checklist,
               Compacted, Patch, Ended, Suspended, Resumed, Waiting, Forked>(Survives::PowerCut));
}

// Such trouble leaves an episode waiting for its turn, and is not the episode's error.
bool isPostponement(const Error &error)
{
    return error.kind == ErrorKind::Cancelled || error.kind == ErrorKind::PullLimit;
}

} // namespace

EpisodeRunner::EpisodeRunner(const RunContext &context, const Run &run, const Task &task,
                             const Worker &worker) // NOLINT(modernize-pass-by-value)
    : m_context(context), m_run(run), m_task(task), m_worker(worker)
{
}

Result<void> EpisodeRunner::complete(const Episode &episode)
{
    m_timer.start();
    m_attemptId = episode.patchAttemptId.value_or(0);
    Result<void> outcome = (episode.needsOnlyGrading() ? Result<void>() : attempt(episode)).and_then([&] {
        return grade(episode);
    });
    // The time serves only forecasts, so a failure to store it must not hide what went wrong.
    if (!outcome)
        std::ignore =
            m_context.workspace->write([&](Database &database) { return storeTime(database, episode); });
    return outcome;
}

Result<void> EpisodeRunner::storeTime(Database &database, const Episode &episode) const
{
    if (episode.awaitsRegrading)
        return {};
    return addSeconds(database, episode.id, static_cast<double>(m_timer.elapsed()) / 1000);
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
    m_worker.call.end();
    m_worker.reply.end();
    if (ended)
        return end(*ended);
    if (m_isSpoiled) {
        // The copy goes first, since that may be what makes room to record the ending.
        m_context.sandboxes->discard(m_task, m_copyName);
        const QString cause =
            Tr::tr("The disk ran out while a command was running, so this attempt was given up.");
        DWB_TRY(record(event::Ended{Ending::InfrastructureError, cause}));
        return tl::unexpected(ended.error());
    }
    const ErrorKind kind = ended.error().kind;
    const bool isPassing = kind == ErrorKind::Transient
                               ? m_fruitlessResumes < mostFruitlessResumes
                               : kind != ErrorKind::Failed && kind != ErrorKind::BadInput;
    return stopShort(ended.error(), m_hasSteps && isPassing && !m_run.isExternal());
}

// Leaves m_sandbox null if the attempt cannot go on.
Result<void> EpisodeRunner::reopen()
{
    const SandboxProvider &sandboxes = *m_context.sandboxes;
    const Cancellation &cancellation = m_worker.cancellation.early();
    m_copyName = DWB_TRY(copyNameOf(m_worker.database, m_attemptId));
    const QList<Event> history = DWB_TRY(loadEvents(m_worker.database, m_attemptId));
    // The state of somebody's own agent went with its process, and a fork without events may lack its
    // parent's tree.
    const bool isLost = m_run.isExternal() || (m_run.isFork() && history.isEmpty());
    SandboxProvider::Reopened copy =
        isLost ? SandboxProvider::Reopened() : DWB_TRY(sandboxes.reopen(m_task, m_copyName, cancellation));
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
        m_steps += isAgentsReply(event) ? 1 : 0;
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
        m_copyName = DWB_TRY(copyNameOf(database, m_attemptId));
        return {};
    });
}

// An agent cannot be blamed for what it did after our disk had failed its writes.
Result<void> EpisodeRunner::checkDiskFor(const Event &event)
{
    const SandboxProvider &sandboxes = *m_context.sandboxes;
    const DiskWatch::Mark lastEvent = std::exchange(m_diskMark, sandboxes.diskMark());
    if (std::holds_alternative<event::ToolStarted>(event) && !m_run.isExternal())
        return sandboxes.checkRoom();
    // Somebody's own agent may run a command at any time.
    const bool followsCommand = std::holds_alternative<event::ToolFinished>(event)
                                || (m_run.isExternal() && !std::holds_alternative<event::Ended>(event));
    if (!followsCommand && !std::holds_alternative<event::Patch>(event))
        return {};
    Result<void> written = sandboxes.checkWritesSince(lastEvent);
    m_isSpoiled = m_isSpoiled || (!written && followsCommand);
    // A reply has been paid for, and belongs in the ledger whatever becomes of the attempt.
    if (m_isSpoiled && std::holds_alternative<event::Response>(event))
        return {};
    return m_isSpoiled && written ? fail(ErrorKind::DiskFull, QString()) : written;
}

void EpisodeRunner::showCall(const Event &event)
{
    m_steps += isAgentsReply(event) ? 1 : 0;
    const auto *request = std::get_if<event::Request>(&event);
    if (request == nullptr) {
        m_worker.call.end();
        m_worker.reply.end();
        return;
    }
    m_worker.reply.begin(m_attemptId, m_context.plan.experiment.endpoints.value(request->endpoint).api);
    if (request->caller == Caller::Agent)
        m_worker.call.begin(withArgs(Tr::tr("%1: step %2"), m_task.id, m_steps + 1));
    else
        m_worker.call.begin(Tr::tr("%1: the simulated user").arg(m_task.id));
}

Result<void> EpisodeRunner::record(const Event &event)
{
    DWB_TRY(checkDiskFor(event));
    showCall(event);
    const auto *response = std::get_if<event::Response>(&event);
    if (response != nullptr) {
        m_hasSteps = m_hadReplies = true;
        m_fruitlessResumes = 0;
    }
    // Our own agent starts a reply's first call at once, so the two can share a commit.
    m_unstored << event;
    if (isAgentsReply(event) && !response->message.toolCalls.isEmpty() && !m_run.isExternal())
        return {};
    return store(std::exchange(m_unstored, {}), durabilityOf(event));
}

Result<void> EpisodeRunner::store(const QList<Event> &events, Survives survives)
{
    return m_context.workspace->write(
        [&](Database &database) -> Result<void> {
            for (const Event &event : events)
                DWB_TRY(appendEvent(database, m_attemptId, event));
            return {};
        },
        survives);
}

Result<event::Ended> EpisodeRunner::play()
{
    if (m_run.calibrates()) {
        const std::chrono::seconds timeout(m_context.plan.experiment.limits.testSeconds);
        Solution solution;
        if (m_run.agent == goldAgent)
            solution =
                DWB_TRY(solutionOf(m_task, *m_context.sandboxes, timeout, m_worker.cancellation.early()));
        DWB_TRY(record(event::Patch{.diff = solution.patch}));
        const QString usual = Tr::tr("This is a calibration agent, so there is no dialogue.");
        return event::Ended{Ending::Finished, solution.problem.isEmpty() ? usual : solution.problem};
    }

    // A socket's path must be short, which the cache's need not be.
    const auto socketFolder =
        m_run.isExternal() ? std::make_unique<QTemporaryDir>("/tmp/dwb-relay-XXXXXX") : nullptr;
    if (socketFolder && !socketFolder->isValid())
        return fail(ErrorKind::Failed, Tr::tr("Cannot make a folder for the relay: %1"),
                    socketFolder->errorString());
    if (!m_sandbox) {
        const QList<Mount> mounts =
            socketFolder
                ? programMounts(m_context.plan.experiment.agentPrograms[m_run.agent], socketFolder->path())
                : QList<Mount>();
        m_sandbox = DWB_TRY(
            m_context.sandboxes->createKept(m_task, m_copyName, m_worker.cancellation.early(), mounts));
        if (m_run.isFork())
            DWB_TRY(inherit());
    }
    m_diskMark = m_context.sandboxes->diskMark();
    // The agent's shell and background jobs end with it, before the patch is taken.
    Result<event::Ended> ended = converse(socketFolder ? socketFolder->path() : QString());

    if (m_isSpoiled)
        return fail(ErrorKind::DiskFull, Tr::tr("It ran out while a command of %1 was running."), m_task.id);

    // Work that has been paid for is kept at every ending, also after a cancel. On a full disk, git
    // would leave files out.
    Result<event::Patch> patch = takePatch(*m_sandbox, Cancellation());
    // The signal that stops us may have reached git too.
    if (!patch && m_worker.cancellation.isCancelled())
        patch = takePatch(*m_sandbox, Cancellation());
    const Result<void> room = m_context.sandboxes->checkRoom();
    if (patch && room)
        DWB_TRY(record(*patch));
    else if (ended)
        return tl::unexpected(room ? patch.error() : room.error());
    return ended;
}

// The tree comes first, so that events on record mean that it is in place.
Result<void> EpisodeRunner::inherit()
{
    const Inheritance inheritance =
        DWB_TRY(inheritanceOf(m_worker.database, m_context.plan, m_run, m_task.id));
    DWB_TRY(restorePatch(*m_sandbox, inheritance.patch, m_worker.cancellation.early()));
    m_history = inheritance.events;
    return store(inheritance.events, Survives::PowerCut);
}

Result<event::Ended> EpisodeRunner::converse(const QString &socketFolder)
{
    const Plan &plan = m_context.plan;
    const EventSink sink = m_worker.stopRules.metered(plan.experiment.endpoints.values(),
                                                      [this](const Event &event) { return record(event); });
    const auto user = DWB_TRY(chooseUser(m_context, m_run, m_task, m_worker, m_attemptId, m_history, sink));
    const AskUser askUser = [&](const QString &message) { return user->reply(message); };
    const Reviewer reviewer = reviewerOf(*user, m_run, m_history);
    const QString firstMessage = m_run.isUnder(Condition::FullIssue) ? m_task.issue : m_task.firstMessage;
    const Limits &limits = plan.experiment.limits;
    if (!m_run.isExternal()) {
        const Agent::Setup setup{instructionsFor(m_run.agent, plan.prompts, limits),
                                 firstMessage,
                                 limits,
                                 m_context.endpoints[m_run.model],
                                 askUser,
                                 reviewer};
        return Agent(setup, *m_sandbox, m_worker.network, sink, m_worker.cancellation).run(m_history);
    }
    const AgentProgram program = plan.experiment.agentPrograms[m_run.agent];
    // Somebody may be working on the agent while its experiment runs.
    DWB_TRY(checkAgentUnchanged(m_run, program, m_worker.cancellation.early()));
    QList<EndpointAccess> models;
    for (const QString &name : agentModelsOf(m_run, plan.experiment))
        models << m_context.endpoints[name];
    const ProgramSetup setup{program, socketFolder, plan.prompts, firstMessage,
                             limits,  models,       askUser,      reviewer};
    if (program.kind == AgentKind::Command)
        return CommandAgent(setup, *m_sandbox, m_worker.network, sink, m_worker.cancellation).run();
    return AcpAgent(setup, *m_sandbox, m_worker.network, sink, m_worker.cancellation).run();
}

Result<void> EpisodeRunner::stopShort(const Error &error, bool mayGoOn)
{
    const Result<void> room = m_context.sandboxes->checkRoom();
    const bool wasCancelled = isPostponement(error);
    const Error &cause = wasCancelled || room ? error : room.error();
    const event::Ended ended = wasCancelled ? event::Ended{Ending::Cancelled}
                                            : event::Ended{Ending::InfrastructureError, cause.message};
    const bool isKept =
        (mayGoOn || (m_hasSteps && !room && !m_run.isExternal())) && !m_worker.stopRules.isAbandoning();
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

Grader EpisodeRunner::grader() const
{
    const std::chrono::seconds timeout(m_context.plan.experiment.limits.testSeconds);
    return {*m_context.sandboxes, timeout, m_worker.cancellation.early()};
}

Result<Verdict> EpisodeRunner::findVerdict(const Episode &episode)
{
    const event::Patch patch =
        DWB_TRY(loadLastPatch(m_worker.database, m_attemptId)).value_or(event::Patch());
    const Grader grader = this->grader();
    // Calibration is there to find flaky tasks too, so it reuses nothing.
    if (m_run.calibrates()) {
        const bool hasPatchInRow = m_run.agent == goldAgent && !m_task.goldPatch.isEmpty();
        return grader.calibrate(m_task, hasPatchInRow ? m_task.goldPatch : patch.diff);
    }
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
    QList<TurnVerdict> beforeReview;
    const auto gradeAll = [&]() -> Result<Verdict> {
        Verdict last = DWB_TRY(findVerdict(episode));
        if (userSetupOf(m_run).reviewRounds > 0) {
            const TurnGrader turns{m_worker.database, grader(), m_task, !episode.awaitsRegrading};
            beforeReview << DWB_TRY(turns.gradeBeforeReview(m_attemptId, last.resolved()));
        }
        return last;
    };
    const Result<Verdict> verdict = gradeAll();
    if (verdict) {
        // These share a commit, since nobody comes back to a graded episode after a crash.
        return workspace.write([&](Database &database) -> Result<void> {
            DWB_TRY(appendVerdict(database, m_attemptId, *verdict));
            DWB_TRY(storeTurnVerdicts(database, m_attemptId, beforeReview));
            return storeTime(database, episode);
        });
    }

    const Error &error = verdict.error();
    DWB_TRY(isPostponement(error) ? setState(EpisodeState::Cancelled, {})
                                  : setState(EpisodeState::Error, error.message));
    return tl::unexpected(error);
}

} // namespace dwb
