#include "runner/forking.h"

#include "agents/scaffolds.h"
#include "core/review.h"
#include "core/tally.h"
#include "core/user_axes.h"
#include "llm/wire.h"
#include "store/attempt_copies.h"
#include "store/episodes.h"
#include "store/labels.h"
#include "store/probes.h"

namespace dwb {
namespace {

// What the agent's state follows from, with its calls as paid for.
QList<Event> settled(const QList<Event> &events, const Wire *otherWire)
{
    QList<Event> kept;
    using namespace event;
    Request request;
    for (const Event &event : events) {
        const bool isKeptAsItIs = handleEvent(
            event,
            [&](const Request &sent) {
                request = sent;
                return false;
            },
            [&](Response response) {
                response.costUsd = 0;
                if (otherWire != nullptr && response.caller == Caller::Agent)
                    response.message.raw = otherWire->asForeignTurn(response.message);
                kept << request << response;
                return false;
            },
            giving<Instructions, UserCast, UserMessage, ToolStarted, ToolFinished, AgentMessage, Checklist,
                   Compacted, Patch, Ended>(true),
            giving<RequestFailed, Suspended, Resumed, Waiting, Forked>(false));
        if (isKeptAsItIs)
            kept << event;
    }
    return kept;
}

// The parent may be a fork itself, whose inherited calls are on record as free.
QJsonArray spentByTurn(const QList<Event> &events, int turns)
{
    QJsonArray spent;
    for (const Event &event : events) {
        if (const auto *forked = std::get_if<event::Forked>(&event))
            spent = forked->spentByTurn;
    }
    const double inherited = spent.isEmpty() ? 0 : spent.last().toDouble();
    for (Tally tally; const Event &event : events) {
        tally.add(event);
        if (tally.turns > spent.size())
            spent << inherited + tally.agentSpend.knownUsd;
    }
    while (spent.size() > turns)
        spent.removeLast();
    return spent;
}

QString scaffoldHashOf(const Run &run)
{
    return run.provenance["prompts_sha256"]["agents/" + run.agent + ".md"].toString();
}

void replacePrompt(QList<Event> &events, const QString &systemPrompt)
{
    for (Event &event : events) {
        if (auto *instructions = std::get_if<event::Instructions>(&event))
            instructions->systemPrompt = systemPrompt;
    }
}

template <typename Kind>
qsizetype nextOf(const QList<Event> &events, qsizetype after)
{
    return std::find_if(events.begin() + std::min(after + 1, events.size()), events.end(),
                        [](const Event &event) { return std::holds_alternative<Kind>(event); })
           - events.begin();
}

// A run of probes forks another episode for each of its tasks.
Result<Fork> forkOf(Database &database, const Plan &plan, const Run &run, const QString &taskId)
{
    if (!run.isProbe())
        return plan.experiment.fork.value_or(Fork());
    const auto probe = fromJson<Probe>(run.provenance["probe"]);
    const QString attemptKey = DWB_TRY(parentAttemptOf(database, probe, taskId));
    return Fork{attemptKey, probe.turn, probe.isWithheld ? ForkReply::Withheld : ForkReply::Same};
}

} // namespace

Result<void> checkForkable(const Run &parent)
{
    if (parent.isImported || parent.calibrates() || parent.isExternal())
        return badInput(Tr::tr("Only episodes of the workbench's own scaffolds can be forked: of others, the "
                               "state is not on record."));
    return {};
}

Result<Inheritance> inheritanceOf(Database &database, const Plan &plan, const Run &run, const QString &taskId)
{
    const Fork fork = DWB_TRY(forkOf(database, plan, run, taskId));
    const qint64 attemptId = DWB_TRY(findAttempt(database, fork.attemptKey));
    if (attemptId == 0)
        return badInput(Tr::tr("The episode that this is a fork of is not in this workspace."));
    const auto origin = DWB_TRY(loadOrigin(database, attemptId));
    const Episode parent = DWB_TRY(loadEpisode(database, origin.episodeId));
    const Run parentRun = DWB_TRY(loadRun(database, parent.runId));
    DWB_TRY(checkForkable(parentRun));
    if (parent.taskId != taskId || parentRun.condition != run.condition)
        return badInput(Tr::tr("A fork keeps the task and the condition of its parent."));
    DWB_TRY(checkForkable(run));

    QList<Event> events = DWB_TRY(loadEvents(database, attemptId));
    const bool hasOtherPrompt = scaffoldHashOf(parentRun) != scaffoldHashOf(run);
    if (hasOtherPrompt)
        replacePrompt(events, instructionsFor(run.agent, plan.prompts, plan.experiment.limits).systemPrompt);
    qsizetype message = -1;
    for (int turn = 0; turn < fork.turn && message < events.size(); ++turn)
        message = nextOf<event::AgentMessage>(events, message);
    const qsizetype patchAt = nextOf<event::Patch>(events, message);
    if (patchAt == events.size() || std::get<event::AgentMessage>(events[message]).closing)
        return badInput(Tr::tr("The episode has no turn %1."), fork.turn);
    const auto &patch = std::get<event::Patch>(events[patchAt]);
    if (patch.oversized || !patch.leftOut.isEmpty())
        return badInput(
            Tr::tr("At turn %1 the tree had files that were too large to keep, so it cannot be restored."),
            fork.turn);

    const Endpoint endpoint = plan.experiment.endpoints.value(run.model);
    const QJsonValue before = parentRun.provenance["model"];
    const bool isSameModel = before["api"] == endpoint.api && before["model"] == endpoint.model;
    // A provider binds reasoning to all that came before it, so it goes with the prompt as with the model.
    const Wire *otherWire = isSameModel && !hasOtherPrompt ? nullptr : DWB_TRY(findWire(endpoint.api));
    Inheritance inheritance{settled(events.first(message + 1), otherWire), patch.diff};
    inheritance.events << patch
                       << event::Forked{parentRun.name, parent.repeat, fork.turn,
                                        spentByTurn(events, fork.turn)};
    const qsizetype reply = nextOf<event::UserMessage>(events, message);
    if (fork.reply == ForkReply::Same && reply == events.size())
        return badInput(Tr::tr("Turn %1 got no reply that could be kept."), fork.turn);
    const QString cap = run.userSetting(maxTurnsAxis);
    if (fork.reply == ForkReply::Again
        && (!run.isUnder(Condition::Dialogue) || (!cap.isEmpty() && cap.toInt() < fork.turn)))
        return badInput(
            Tr::tr("At turn %1 there is no user who could answer anew. Write the reply yourself."),
            fork.turn);
    const event::UserMessage written{.text = fork.text, .source = UserSource::Person};
    if (fork.reply == ForkReply::Same)
        inheritance.events << events[reply];
    else if (fork.reply == ForkReply::Written)
        inheritance.events << (std::get<event::AgentMessage>(events[message]).forReview ? asReview(written)
                                                                                        : written);
    else if (fork.reply == ForkReply::Withheld)
        inheritance.events << event::UserMessage{.text = plan.prompts.text("user/unavailable.md"),
                                                 .source = UserSource::Unavailable};
    return inheritance;
}

} // namespace dwb
