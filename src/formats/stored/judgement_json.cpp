#include "formats/stored/judgement_json.h"

#include "base/json.h"
#include "formats/stored/fact_json.h"

namespace dwb {
namespace {

std::optional<bool> flagOrNull(const QJsonValue &value)
{
    return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
}

QJsonObject turnToJson(const JudgedTurn &turn)
{
    QJsonArray questions;
    for (const JudgedQuestion &question : turn.questions)
        questions << QJsonObject{{"text", question.text}, {"fate", nameOf(question.fate)}};
    return {{"kind", nameOf(turn.kind)}, {"questions", questions}, {"corrected", orNull(turn.wasCorrected)}};
}

JudgedTurn turnFromJson(const QJsonValue &stored)
{
    JudgedTurn turn{.kind = fromName<TurnKind>(stored["kind"].toString()).value_or(TurnKind::Other),
                    .wasCorrected = flagOrNull(stored["corrected"])};
    for (const QJsonValue question : stored["questions"].toArray())
        turn.questions.append(
            {question["text"].toString(),
             fromName<QuestionFate>(question["fate"].toString()).value_or(QuestionFate::NoReply)});
    return turn;
}

QJsonObject replyToJson(const AuditedReply &reply)
{
    QJsonObject object{{"reasoning", reply.reasoning}};
    for (const Check check : allOf<Check>())
        object[nameOf(check)] = !reply.failed.contains(check);
    return object;
}

AuditedReply replyFromJson(const QJsonValue &stored)
{
    AuditedReply reply{stored["reasoning"].toString(), allOf<Check>()};
    reply.failed.removeIf([&](Check check) { return stored[nameOf(check)].toBool(); });
    return reply;
}

} // namespace

QJsonObject toJson(const Judgement &judgement)
{
    QJsonObject object{{"aspect", judgement.rubric},
                       {"status", nameOf(judgement.status)},
                       {"problem", orNull(judgement.problem)}};
    if (!judgement.version.isEmpty())
        object["version"] = judgement.version;
    if (const std::optional<Rating> &rating = judgement.rating) {
        object["score"] = rating->score;
        object["reasoning"] = rating->reasoning;
        if (judgement.rubric == coherenceRubric) {
            object["local"] = orNull(rating->isLocal);
            object["global"] = orNull(rating->isGlobal);
        }
    }
    QJsonArray parts;
    for (const JudgedTurn &turn : judgement.turns)
        parts << turnToJson(turn);
    for (const AuditedReply &reply : judgement.replies)
        parts << replyToJson(reply);
    if (judgement.trace)
        object["trace"] = toJson(*judgement.trace);
    else if (judgement.status == JudgementStatus::Scored && !judgement.rating)
        object[judgement.rubric == turnsRubric ? "turns" : "replies"] = parts;
    return object;
}

Judgement judgementFromJson(const QJsonObject &object)
{
    Judgement judgement{
        .rubric = object["aspect"].toString(),
        .status = fromName<JudgementStatus>(object["status"].toString()).value_or(JudgementStatus::Pending),
        .problem = object["problem"].toString(),
        .version = object["version"].toString()};
    if (object.contains("score"))
        judgement.rating = Rating{object["score"].toInt(), object["reasoning"].toString(),
                                  flagOrNull(object["local"]), flagOrNull(object["global"])};
    if (object.contains("trace"))
        judgement.trace = traceFromJson(object["trace"].toObject());
    for (const QJsonValue turn : object["turns"].toArray())
        judgement.turns << turnFromJson(turn);
    for (const QJsonValue reply : object["replies"].toArray())
        judgement.replies << replyFromJson(reply);
    return judgement;
}

} // namespace dwb
