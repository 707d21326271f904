#include "core/scores.h"

#include <algorithm>

namespace dwb {
namespace {

void add(Scores &scores, const JudgedTurn &turn)
{
    scores.questionsByTurn << static_cast<int>(turn.questions.size());
    scores.seekingTurns += turn.kind == TurnKind::Information ? 1 : 0;
    scores.repliedTurns += turn.wasCorrected.has_value() ? 1 : 0;
    scores.correctedTurns += turn.wasCorrected == true ? 1 : 0;
    for (const JudgedQuestion &question : turn.questions) {
        scores.repliedQuestions += question.fate != QuestionFate::NoReply ? 1 : 0;
        scores.answeredQuestions += question.fate == QuestionFate::Answered ? 1 : 0;
        scores.droppedQuestions += question.fate == QuestionFate::Dropped ? 1 : 0;
    }
}

void add(Scores &scores, const AuditedReply &reply)
{
    ++scores.auditedReplies;
    scores.defectiveReplies += reply.failed.isEmpty() ? 0 : 1;
    scores.tellingReplies += reply.telling ? 1 : 0;
    scores.overtellingReplies += reply.telling && reply.telling->tellsTooMuch ? 1 : 0;
    scores.withholdingReplies += reply.telling && reply.telling->feignsIgnorance ? 1 : 0;
    for (const Check check : reply.failed)
        ++scores.failedChecks[check];
}

} // namespace

bool Scores::hasMissing() const
{
    return std::ranges::any_of(statuses.values(), isMissing);
}

Scores scoresOf(const QList<Judgement> &judgements)
{
    Scores scores;
    for (const Judgement &judgement : judgements) {
        scores.statuses[judgement.rubric] = judgement.status;
        if (judgement.rating && judgement.rubric == coherenceRubric) {
            scores.isLocal = judgement.rating->isLocal;
            scores.isGlobal = judgement.rating->isGlobal;
        }
        if (judgement.trace)
            scores.facts = tallyOf(*judgement.trace);
        for (const JudgedTurn &turn : judgement.turns)
            add(scores, turn);
        for (const AuditedReply &reply : judgement.replies)
            add(scores, reply);
    }
    return scores;
}

} // namespace dwb
