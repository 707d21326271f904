#include "runner/episode_runner.h"

#include "agents/agent.h"
#include "agents/scaffolds.h"
#include "grading/grader.h"
#include "runner/planner.h"
#include "store/episodes.h"
#include "users/casting.h"
#include "users/simulated_user.h"

namespace dwb {

EpisodeRunner::EpisodeRunner(const RunContext &context, const Run &run, const Task &task,
                             QNetworkAccessManager &network, const Cancellation &cancellation)
    : m_context(context), m_run(run), m_task(task), m_network(network), m_cancellation(cancellation)
{
}

Result<void> EpisodeRunner::complete(const Episode &episode)
{
    if (episode.attemptId && episode.ending && counts(*episode.ending))
        return grade(episode.id, *episode.attemptId);
    return grade(episode.id, DWB_TRY(attempt(episode.id)));
}

Result<qint64> EpisodeRunner::attempt(qint64 episodeId)
{
    Workspace &workspace = *m_context.workspace;
    const qint64 attemptId = DWB_TRY(
        workspace.writeFor<qint64>([&](Database &database) { return beginAttempt(database, episodeId); }));
    const EventSink sink = [&](const Event &event) {
        return workspace.write([&](Database &database) { return appendEvent(database, attemptId, event); });
    };

    const Result<event::Ended> ended = play(sink);
    if (ended) {
        DWB_TRY(sink(*ended));
        return attemptId;
    }
    const bool wasCancelled = ended.error().kind == ErrorKind::Cancelled;
    DWB_TRY(sink(wasCancelled ? event::Ended{Ending::Cancelled}
                              : event::Ended{Ending::InfrastructureError, ended.error().message}));
    return tl::unexpected(ended.error());
}

Result<event::Ended> EpisodeRunner::play(const EventSink &sink)
{
    if (isCalibration(m_run.agent)) {
        DWB_TRY(sink(event::Patch{.diff = m_run.agent == goldAgent ? m_task.goldPatch : QString()}));
        return event::Ended{Ending::Finished,
                            Tr::tr("This is a calibration agent, so there is no dialogue.")};
    }

    const Plan &plan = m_context.plan;
    const auto sandbox = DWB_TRY(m_context.sandboxes->create(m_task, Network::Off, m_cancellation));
    const auto user = DWB_TRY(makeUser(sink));
    const Agent::Setup setup{
        .instructions = instructionsFor(m_run.agent, plan.prompts, plan.experiment.limits),
        .firstMessage = m_run.condition == Condition::FullIssue ? m_task.issue : m_task.firstMessage,
        .limits = plan.experiment.limits,
        .model = m_context.endpoints[m_run.model],
        .askUser = [&](const QString &message) { return user->reply(message); }};
    // The agent's shell and background jobs end with it, before the patch is taken.
    Result<event::Ended> ended = Agent(setup, *sandbox, m_network, sink, m_cancellation).run();

    // Work that has been paid for is kept at every ending, also after a cancel.
    const Cancellation never;
    const Result<event::Patch> patch = takePatch(*sandbox, never);
    if (patch)
        DWB_TRY(sink(*patch));
    else if (ended)
        return tl::unexpected(patch.error());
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
    DWB_TRY(sink(brief.cast));
    return std::make_unique<SimulatedUser>(brief, plan.prompts,
                                           ChatClient(m_context.endpoints[plan.experiment.userModel],
                                                      Caller::User, m_network, sink, m_cancellation));
}

Result<void> EpisodeRunner::grade(qint64 episodeId, qint64 attemptId)
{
    Workspace &workspace = *m_context.workspace;
    const event::Patch patch =
        DWB_TRY(workspace.writeFor<event::Patch>([&](Database &database) -> Result<event::Patch> {
            DWB_TRY(setGradingState(database, episodeId, EpisodeState::Grading, {}));
            return DWB_TRY(loadLastPatch(database, attemptId)).value_or(event::Patch());
        }));
    const Grader grader(*m_context.sandboxes,
                        std::chrono::seconds(m_context.plan.experiment.limits.testSeconds), m_cancellation);
    const Result<Verdict> verdict =
        isCalibration(m_run.agent) ? grader.calibrate(m_task, patch.diff) : grader.grade(m_task, patch);
    if (verdict)
        return workspace.write(
            [&](Database &database) { return appendVerdict(database, attemptId, *verdict); });

    const Error &error = verdict.error();
    DWB_TRY(workspace.write([&](Database &database) {
        return error.kind == ErrorKind::Cancelled
                   ? setGradingState(database, episodeId, EpisodeState::Cancelled, {})
                   : setGradingState(database, episodeId, EpisodeState::Error, error.message);
    }));
    return tl::unexpected(error);
}

} // namespace dwb
