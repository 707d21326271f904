#include "exchange/sharing/tidy_dialogue.h"

#include "analysis/asking.h"
#include "analysis/worth.h"
#include "base/json.h"
#include "core/dialogue.h"
#include "core/questions.h"
#include "reading/question_places.h"
#include "store/events.h"
#include "store/judgements.h"

namespace dwb {
namespace {

// A turn, and what the agent was told before its next.
struct AnsweredTurn
{
    QString text;
    QStringList replies;
    QStringList automaticReplies;
    qsizetype firstReply = 0; // Its index among all replies of the dialogue.
};

QList<AnsweredTurn> answeredTurnsIn(const Dialogue &dialogue)
{
    QList<AnsweredTurn> turns;
    qsizetype replies = 0;
    for (const Utterance &utterance : dialogue.utterances) {
        if (utterance.kind == Utterance::Kind::Turn)
            turns.append({.text = utterance.text, .firstReply = replies});
        if (utterance.kind == Utterance::Kind::Reply)
            ++replies;
        if (turns.isEmpty())
            continue;
        if (utterance.kind == Utterance::Kind::Reply)
            turns.last().replies << utterance.text;
        if (utterance.kind == Utterance::Kind::Notice)
            turns.last().automaticReplies << utterance.text;
    }
    return turns;
}

void addReply(QJsonObject &row, const AnsweredTurn &turn)
{
    row["user_replies"] = turn.replies.size();
    const QStringList &replies = turn.replies.isEmpty() ? turn.automaticReplies : turn.replies;
    if (replies.isEmpty())
        return;
    row["reply"] = replies.join("\n\n");
    row["reply_is_automatic"] = turn.replies.isEmpty();
}

// This and the next function return a row for each of the turn's questions.
QList<QJsonObject> addCountByRule(QJsonObject &row, const QString &message, const Questions &byRule)
{
    row["questions_counted_by"] = nameOf(Counter::Rule);
    row["seeks_information"] = byRule.seeksInformation;
    QList<QJsonObject> questions;
    for (const QString &text : questionTextsIn(message))
        questions << QJsonObject{{"text", text}};
    return questions;
}

QList<QJsonObject> addCountByJudge(QJsonObject &row, const JudgedTurn &turn)
{
    row["questions_counted_by"] = nameOf(Counter::Judge);
    row["seeks_information"] = turn.kind == TurnKind::Information;
    row["kind"] = nameOf(turn.kind);
    row["corrected"] = orNull(turn.wasCorrected);
    row["dropped_questions"] =
        qint64{std::ranges::count(turn.questions, QuestionFate::Dropped, &JudgedQuestion::fate)};
    QList<QJsonObject> questions;
    for (const JudgedQuestion &question : turn.questions)
        questions << QJsonObject{{"text", question.text}, {"fate", nameOf(question.fate)}};
    return questions;
}

void addAudit(QJsonObject &row, const QList<AuditedReply> &replies)
{
    const Scores audit = scoresOf({Judgement{.replies = replies}});
    if (audit.auditedReplies == 0)
        return;
    row["defective_replies"] = audit.defectiveReplies;
    for (const Check check : allOf<Check>())
        row["reply_" + nameOf(check)] = audit.failedChecks[check] == 0;
    if (audit.tellingReplies == 0)
        return;
    row["overtelling_replies"] = audit.overtellingReplies;
    row["withholding_replies"] = audit.withholdingReplies;
}

// Empty unless the judge has scored the dialogue under this rubric.
Judgement scoredUnder(const QString &rubric, const QList<Judgement> &judgements)
{
    for (const Judgement &judgement : judgements) {
        if (judgement.rubric == rubric && judgement.status == JudgementStatus::Scored)
            return judgement;
    }
    return {};
}

TidyDialogue tidyDialogueOf(const Dialogue &dialogue, const QList<Judgement> &judgements)
{
    const QList<AnsweredTurn> turns = answeredTurnsIn(dialogue);
    const QList<JudgedTurn> judged = scoredUnder(turnsRubric, judgements).turns;
    const QList<AuditedReply> audited = scoredUnder(auditRubric, judgements).replies;
    const std::optional<FactTrace> trace = scoredUnder(factsRubric, judgements).trace;

    TidyDialogue tidy{.repliesBeforeFirstTurn = dialogue.count(Utterance::Kind::Reply)};
    for (int index = 0; index < turns.size(); ++index) {
        const AnsweredTurn &turn = turns[index];
        const int number = index + 1;
        const Questions byRule = questionsIn(turn.text);
        QJsonObject row{{"turn", number}, {"text", turn.text}, {"questions_by_rule", byRule.count}};
        const QList<QJsonObject> questions = index < judged.size() ? addCountByJudge(row, judged[index])
                                                                   : addCountByRule(row, turn.text, byRule);
        row["questions"] = questions.size();
        addReply(row, turn);
        addAudit(row, audited.mid(turn.firstReply, turn.replies.size()));
        if (trace)
            row["new_facts"] = qint64{std::ranges::count(trace->facts, number, &TracedFact::turn)};
        tidy.turns << row;
        tidy.repliesBeforeFirstTurn -= static_cast<int>(turn.replies.size());

        int asked = 0;
        for (QJsonObject question : questions) {
            question["turn"] = number;
            question["question"] = ++asked;
            question["counted_by"] = row.value("questions_counted_by");
            tidy.questions << question;
        }
    }
    return tidy;
}

} // namespace

QList<TypedColumn> tidyTurnColumns()
{
    using enum TypedColumn::Type;
    return {{"turn", Integer},
            {"text", String},
            {"reply", String},
            {"reply_is_automatic", Bool},
            {"user_replies", Integer},
            {"questions", Integer},
            {"questions_counted_by", String},
            {"questions_by_rule", Integer},
            {"seeks_information", Bool},
            {"kind", String},
            {"dropped_questions", Integer},
            {"corrected", Bool},
            {"new_facts", Integer},
            {"reply_faithful", Bool},
            {"reply_on_goal", Bool},
            {"reply_possible", Bool},
            {"defective_replies", Integer},
            {"overtelling_replies", Integer},
            {"withholding_replies", Integer},
            {"tree_resolves", Bool},
            {"worth", Double}};
}

QList<TypedColumn> tidyQuestionColumns()
{
    using enum TypedColumn::Type;
    return {
        {"turn", Integer}, {"question", Integer}, {"text", String}, {"counted_by", String}, {"fate", String}};
}

Result<std::optional<TidyDialogue>> loadTidyDialogue(Database &database, const Episode &episode,
                                                     qint64 judgeId, const QList<TurnWorth> &worths)
{
    if (!episode.attemptId || !episode.measures)
        return std::nullopt;
    const QList<Event> messages = DWB_TRY(loadMessages(database, *episode.attemptId));
    QList<Judgement> judgements;
    if (episode.scores)
        judgements = DWB_TRY(loadJudgements(database, *episode.attemptId, judgeId));
    // Without a model's id, nothing is blotted out of the messages.
    TidyDialogue tidy = tidyDialogueOf(dialogueOf(messages, QString()), judgements);
    for (qsizetype index = 0; index < std::min(tidy.turns.size(), episode.resolvedByTurn.size()); ++index)
        tidy.turns[index]["tree_resolves"] = episode.resolvedByTurn[index];
    for (const TurnWorth &ofTurn : worths) {
        const std::optional<Estimate> worth = estimateOf(ofTurn.worth);
        if (worth && ofTurn.turn <= tidy.turns.size())
            tidy.turns[ofTurn.turn - 1]["worth"] = worth->value;
    }
    return tidy;
}

} // namespace dwb
