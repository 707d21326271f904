#include "runner/episode_runner.h"

#include "core/probe.h"
#include "core/review.h"
#include "core/user_axes.h"
#include "formats/stored/frozen_ledgers.h"
#include "runner/planner.h"
#include "store/replies.h"
#include "users/casting.h"
#include "users/simulated_user.h"

namespace dwb {
namespace {

// It keeps its worker while it waits, so that the agent's shell lives on as it does for a simulated user.
class PersonUser final : public User
{
public:
    PersonUser(Worker worker, qint64 attemptId, int turnsBefore, EventSink sink,
               std::function<void()> announce)
        : m_worker(std::move(worker)), m_attemptId(attemptId), m_turn(turnsBefore), m_sink(std::move(sink)),
          m_announce(std::move(announce))
    {
    }

    Result<event::UserMessage> reply(const QString & /*message*/) override
    {
        ++m_turn;
        for (bool hasAsked = false;; hasAsked = true) {
            if (const QString text = DWB_TRY(loadReply(m_worker.database, m_attemptId, m_turn));
                !text.isEmpty())
                return event::UserMessage{.text = text, .source = UserSource::Person};
            if (!hasAsked) {
                DWB_TRY(m_sink(event::Waiting{m_turn}));
                m_announce();
            }
            DWB_TRY(m_worker.stopRules.check(false));
            DWB_TRY(m_worker.cancellation.early().sleep(std::chrono::milliseconds(100)));
        }
    }

private:
    Worker m_worker;
    qint64 m_attemptId;
    int m_turn;
    EventSink m_sink;
    std::function<void()> m_announce;
};

int answeredTurnsIn(const QList<Event> &history)
{
    int answered = 0;
    for (bool isOpen = false; const Event &event : history) {
        if (std::holds_alternative<event::AgentMessage>(event)) {
            isOpen = true;
        } else if (isOpen && std::holds_alternative<event::UserMessage>(event)) {
            isOpen = false;
            ++answered;
        }
    }
    return answered;
}

Result<std::unique_ptr<User>> simulate(const RunContext &context, const Run &run, const Task &task,
                                       const Worker &worker, const QList<Event> &history,
                                       const EventSink &sink)
{
    const Plan &plan = context.plan;
    const UserSetup setup = userSetupOf(run, plan.experiment, plan.prompts);
    const auto isCast = [](const Event &event) { return std::holds_alternative<event::UserCast>(event); };
    const auto stored = std::ranges::find_if(history, isCast);
    event::UserCast cast = castUser(task, plan.prompts, plan.experiment.seed, setup.persona);
    if (stored != history.end()) {
        cast = std::get<event::UserCast>(*stored);
    } else {
        const int version = run.isProbe() ? fromJson<Probe>(run.provenance["probe"]).ledger : 1;
        const std::optional<FactList> ledger = frozenLedgerOf(plan.prompts, task.issue, version);
        if (!ledger && setup.needsLedger())
            return badInput(Tr::tr("The experiment has no copy of this task's fact ledger."));
        castKnowledge(cast, task, ledger.value_or(FactList()), setup, plan.prompts, plan.experiment.seed);
        cast.instructions = setup.instructions;
        DWB_TRY(sink(cast));
    }
    const SimulatedUser::Brief brief{.issue = cast.knowledge.isEmpty() ? task.issue : cast.knowledge,
                                     .firstMessage = task.firstMessage,
                                     .cast = cast,
                                     .selfRevision = setup.selfRevision,
                                     .instructions = setup.instructions,
                                     .mostWords = setup.mostWords,
                                     .checksRewrite = setup.checksRewrite,
                                     .answersFromFacts = setup.answersFromFacts,
                                     .writesLikePeople = setup.writesLikePeople,
                                     .seed = plan.experiment.seed,
                                     .taskId = task.id};
    auto user = std::make_unique<SimulatedUser>(
        brief, plan.prompts,
        ChatClient(context.endpoints[setup.model], Caller::User, worker.network, sink, worker.cancellation));
    user->remember(history);
    return user;
}

} // namespace

Result<std::unique_ptr<User>> chooseUser(const RunContext &context, const Run &run, const Task &task,
                                         const Worker &worker, qint64 attemptId, const QList<Event> &history,
                                         const EventSink &sink)
{
    const QString notice = context.plan.prompts.text(unavailablePromptOf(run, context.plan.prompts));
    const int answered = answeredTurnsIn(history);
    std::unique_ptr<User> user = std::make_unique<UnavailableUser>(notice);
    if (hasSimulatedUser(run))
        user = DWB_TRY(simulate(context, run, task, worker, history, sink));
    else if (!run.person().isEmpty())
        user = std::make_unique<PersonUser>(
            worker, attemptId, answered, sink,
            [announce = worker.announceWaiting, run, id = task.id] { announce(run, id); });
    if (const std::optional<int> cap = userSetupOf(run).maxTurns)
        user = std::make_unique<LeavingUser>(std::move(user), *cap - answered, notice);
    return user;
}

Reviewer reviewerOf(User &user, const Run &run, const QList<Event> &history)
{
    const UserSetup setup = userSetupOf(run);
    const auto isReview = [](const Event &event) {
        const auto *answer = std::get_if<event::UserMessage>(&event);
        return answer != nullptr && answer->review;
    };
    const auto roundsLeft =
        std::make_shared<qsizetype>(setup.reviewRounds - std::ranges::count_if(history, isReview));
    const auto review = [&user, roundsLeft, seesDiff = setup.seesDiff](const QString &message,
                                                                       const event::Patch &patch) {
        --*roundsLeft;
        const QString diff = patch.oversized ? QString("(too large to show)") : patch.diff;
        return user.review(message, seesDiff ? std::optional(diff) : std::nullopt).map(asReview);
    };
    return {[&user, roundsLeft] { return *roundsLeft > 0 && user.isPresent(); }, review};
}

} // namespace dwb
