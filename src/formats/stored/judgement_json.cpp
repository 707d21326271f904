#include "formats/stored/judgement_json.h"

#include "formats/stored/fact_json.h"

namespace dwb {

template <>
constexpr auto jsonFields<JudgedQuestion> = [](auto &question, auto field) {
    field("text", question.text);
    field("fate", question.fate);
};

template <>
constexpr auto jsonFields<JudgedTurn> = [](auto &turn, auto field) {
    field("kind", turn.kind);
    field("questions", turn.questions);
    field("corrected", turn.wasCorrected);
};

template <>
constexpr auto jsonFields<Rating> = [](auto &rating, auto field) {
    field("score", rating.score);
    field("reasoning", rating.reasoning);
    field("local", rating.isLocal);
    field("global", rating.isGlobal);
};

// A rating's fields and the audited replies stand beside these.
template <>
constexpr auto jsonFields<Judgement> = [](auto &judgement, auto field) {
    field("aspect", judgement.rubric);
    field("status", judgement.status);
    field("problem", nullUnless(!judgement.problem.isEmpty(), judgement.problem));
    field("version", judgement.version);
    field("turns", judgement.turns);
    field("trace", judgement.trace);
};

namespace {

// Each check is a field of its own, which is true if the reply has passed it.
QJsonArray auditToJson(const QList<AuditedReply> &replies)
{
    QJsonArray items;
    for (const AuditedReply &reply : replies) {
        QJsonObject item{{"reasoning", reply.reasoning}};
        for (const Check check : allOf<Check>())
            item[nameOf(check)] = !reply.failed.contains(check);
        if (const auto &telling = reply.telling) {
            item["tells_too_much"] = telling->tellsTooMuch;
            item["false_dont_know"] = telling->feignsIgnorance;
        }
        items << item;
    }
    return items;
}

AuditedReply replyFromJson(const QJsonValue &stored)
{
    AuditedReply reply{stored["reasoning"].toString(), allOf<Check>()};
    reply.failed.removeIf([&](Check check) { return stored[nameOf(check)].toBool(); });
    if (stored["tells_too_much"].isBool())
        reply.telling = {stored["tells_too_much"].toBool(), stored["false_dont_know"].toBool()};
    return reply;
}

} // namespace

QJsonObject toJson(const Judgement &judgement)
{
    QJsonObject object = encodeJson(judgement).toObject();
    if (judgement.rating) {
        const QJsonObject rating = toJson(*judgement.rating);
        for (const QString &name : rating.keys())
            object[name] = rating[name];
    }
    const bool isScored = judgement.status == JudgementStatus::Scored;
    if (isScored && judgement.rubric == auditRubric)
        object["replies"] = auditToJson(judgement.replies);

    // Fields that belong to another rubric are left out.
    if (judgement.version.isEmpty())
        object.remove("version");
    if (!judgement.trace)
        object.remove("trace");
    if (!isScored || judgement.rubric != turnsRubric)
        object.remove("turns");
    if (judgement.rubric != coherenceRubric) {
        object.remove("local");
        object.remove("global");
    }
    return object;
}

Judgement judgementFromJson(const QJsonObject &object)
{
    auto judgement = fromJson<Judgement>(object);
    if (object.contains("score"))
        judgement.rating = fromJson<Rating>(object);
    for (const QJsonValue reply : object["replies"].toArray())
        judgement.replies << replyFromJson(reply);
    return judgement;
}

} // namespace dwb
