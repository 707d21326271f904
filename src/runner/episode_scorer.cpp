#include "runner/episode_runner.h"

#include "scoring/judging.h"
#include "store/episodes.h"
#include "store/judgements.h"
#include "store/side_calls.h"

namespace dwb {

namespace {

std::optional<int> firstEditTurnIn(const QList<Event> &events)
{
    int turn = 1;
    bool awaitsReply = false;
    for (const Event &event : events) {
        const auto *patch = std::get_if<event::Patch>(&event);
        if (patch != nullptr && (patch->oversized || !patch->diff.isEmpty()))
            return turn;
        if (std::holds_alternative<event::AgentMessage>(event)) {
            awaitsReply = true;
        } else if (awaitsReply && std::holds_alternative<event::UserMessage>(event)) {
            awaitsReply = false;
            ++turn;
        }
    }
    return 0;
}

event::UserCast castIn(const QList<Event> &events)
{
    for (const Event &event : events) {
        if (const auto *cast = std::get_if<event::UserCast>(&event))
            return *cast;
    }
    return {};
}

// The judge's answer names the facts only by number, and it is not told when the tree first changed.
void complete(FactTrace &trace, const QList<Fact> &facts, std::optional<int> firstEditTurn)
{
    trace.firstEditTurn = firstEditTurn;
    for (qsizetype index = 0; TracedFact & traced : trace.facts)
        traced.fact = facts.value(index++);
}

} // namespace

Result<QString> scoreEpisode(const RunContext &context, const Run &run, const Episode &episode,
                             const Worker &worker)
{
    const Judging judging = context.plan.judgings.value(run.name);
    const qint64 attemptId = episode.attemptId.value_or(0);
    const QList<Event> events = DWB_TRY(loadEventsOfKinds(
        worker.database, attemptId, {"agent_message", "user_message", "ended", "patch", "user_cast"}));
    // A user who knew only some facts is audited against those.
    const event::UserCast cast = castIn(events);
    const JudgeInput input{
        dialogueOf(events, run.modelId()),
        cast.knowledge.isEmpty() ? judging.issues.value(episode.taskId) : cast.knowledge,
        run.isUnder(Condition::FullIssue) ? QList<Fact>() : judging.factLists.value(episode.taskId), cast};
    const EventSink record = sideCallRecorder(*context.workspace, {.attemptId = attemptId});
    int requests = 0;
    const auto showAndRecord = [&](const Event &event) {
        worker.call.end();
        if (std::holds_alternative<event::Request>(event)) {
            worker.call.begin(Tr::tr("%1: the judge").arg(episode.taskId));
            ++requests;
        }
        return record(event);
    };
    const EventSink sink = worker.stopRules.metered({context.judges[run.name].endpoint}, showAndRecord);
    ChatClient model(context.judges[run.name], Caller::Judge, worker.network, sink, worker.cancellation);

    QString complaint;
    bool hasAnswered = false;
    for (const QString &rubric : episode.awaitedRubrics) {
        const int requestsBefore = requests;
        const QString recipe = recipeOf(judging.judge, rubric, input);
        const std::optional<Judgement> earlier =
            DWB_TRY(findReusableJudgement(worker.database, episode.id, recipe));
        Result<Judgement> judgement =
            earlier ? underRubric(rubric, *earlier) : askJudge(judging.judge, rubric, input, model);
        // A judge that has never scored anything is more likely set up wrongly.
        if (!judgement && judgement.error().kind == ErrorKind::Failed
            && DWB_TRY(hasScoredAnything(worker.database, run.judgeId)))
            judgement = underRubric(
                rubric, {.status = JudgementStatus::Refused, .problem = judgement.error().message});
        DWB_TRY(judgement);
        if (QList{JudgementStatus::Refused, JudgementStatus::Unreadable, JudgementStatus::TooLong}.contains(
                judgement->status))
            complaint = judgement->problem;
        else if (requests > requestsBefore)
            hasAnswered = true;
        if (std::optional<FactTrace> &trace = judgement->trace)
            complete(*trace, input.facts, episode.isImported ? std::nullopt : firstEditTurnIn(events));
        DWB_TRY(context.workspace->write([&](Database &database) {
            return appendJudgement(database, attemptId, run.judgeId, recipe, *judgement);
        }));
    }
    return hasAnswered ? QString() : complaint;
}

} // namespace dwb
