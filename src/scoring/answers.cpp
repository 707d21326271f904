#include "scoring/answers.h"

#include "base/json.h"
#include "llm/reasoning.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// The text from the brace at `start` to its partner. Models break lines inside strings, so those are escaped.
// `end` is left at the partner.
std::optional<QString> bracedText(const QString &text, qsizetype start, qsizetype &end)
{
    QString braced;
    int depth = 0;
    bool isInString = false;
    for (end = start; end < text.size(); ++end) {
        const QChar letter = text[end];
        if (isInString && letter == '\\') {
            braced += text.mid(end++, 2);
            continue;
        }
        braced += isInString && letter < ' ' ? QString(letter == '\n' ? "\\n" : " ") : QString(letter);
        isInString = isInString != (letter == '"');
        depth += isInString ? 0 : int(letter == '{') - int(letter == '}');
        if (depth == 0)
            return braced;
    }
    return std::nullopt;
}

struct Objects
{
    QList<QJsonObject> whole;
    bool hasBroken = false;
};

Objects objectsWith(const QString &key, const QString &text)
{
    static const QRegularExpression opening(R"(\{\s*")");
    Objects found;
    qsizetype end = 0;
    for (qsizetype start = text.indexOf(opening); start >= 0; start = text.indexOf(opening, end)) {
        const QString braced = bracedText(text, start, end).value_or(text.mid(start));
        const Result<QJsonValue> value = parseJson(braced.toUtf8());
        found.hasBroken = found.hasBroken || (!value && braced.contains('"' + key + '"'));
        if (value && value->toObject().contains(key) && !found.whole.contains(value->toObject()))
            found.whole << value->toObject();
    }
    return found;
}

std::optional<bool> flagOf(const QJsonValue &value)
{
    const QString word = value.toVariant().toString().trimmed().toLower();
    if (word == "true" || word == "yes")
        return true;
    return word == "false" || word == "no" ? std::optional(false) : std::nullopt;
}

Result<bool> requiredFlag(const QJsonValue &object, const QString &key)
{
    if (const std::optional<bool> flag = flagOf(object[key]))
        return *flag;
    return badInput("\"%1\" must be true or false.", key);
}

Result<Rating> readRating(const QJsonObject &answer, bool hasHalves)
{
    bool isWhole = false;
    Rating rating{answer["score"].toVariant().toString().toInt(&isWhole),
                  answer["reasoning"].toString().trimmed()};
    if (!isWhole || rating.score < lowestScore || rating.score > highestScore)
        return badInput("\"score\" must be 1, 2 or 3.");
    if (rating.reasoning.isEmpty())
        return badInput("\"reasoning\" must be text that gives your reasons.");
    if (!hasHalves || !(answer.contains("local") || answer.contains("global")))
        return rating;
    const bool isLocal = DWB_TRY(requiredFlag(answer, "local"));
    const bool isGlobal = DWB_TRY(requiredFlag(answer, "global"));
    if (rating.score != lowestScore + int(isLocal) + int(isGlobal))
        return badInput(
            "\"score\" does not agree with \"local\" and \"global\". Any of the three may be the wrong one.");
    return Rating{rating.score, rating.reasoning, isLocal, isGlobal};
}

// One entry for each turn or reply, in their order.
Result<QJsonArray> entriesOf(const QJsonObject &answer, const QString &listKey, const QString &numberKey,
                             int count)
{
    QJsonArray entries = answer[listKey].toArray();
    bool isInOrder = entries.size() == count;
    for (int number = 1; const QJsonValue entry : std::as_const(entries)) {
        isInOrder =
            isInOrder && (entry[numberKey].isUndefined() || entry[numberKey].toVariant().toInt() == number);
        ++number;
    }
    if (!isInOrder)
        return badInput("\"%1\" must have one entry for each %2, from 1 to %3 in order.", listKey, numberKey,
                        count);
    return entries;
}

Result<QuestionFate> fateOf(const QJsonValue &question, bool hasReply)
{
    if (!hasReply)
        return QuestionFate::NoReply;
    if (DWB_TRY(requiredFlag(question, "answered")))
        return QuestionFate::Answered;
    return DWB_TRY(requiredFlag(question, "asked_again")) ? QuestionFate::AskedAgain : QuestionFate::Dropped;
}

Result<JudgedTurn> readTurn(const QJsonValue &entry, bool hasReply)
{
    const std::optional<TurnKind> kind = fromName<TurnKind>(entry["kind"].toString().trimmed().toLower());
    if (!kind)
        return badInput("\"kind\" must be one of: %1.", allNames<TurnKind>().join(", "));
    if (!entry["questions"].isArray())
        return badInput("\"questions\" must be a list.");
    JudgedTurn turn{.kind = *kind};
    for (const QJsonValue question : entry["questions"].toArray()) {
        const QString text = question["text"].toString().simplified();
        if (text.isEmpty())
            return badInput("Each question must be an object with a \"text\".");
        const QuestionFate fate = DWB_TRY(fateOf(question, hasReply));
        turn.questions.append({text, fate});
    }
    // A judge that is told of this contradiction makes up a question to fit, so its list stands.
    if (turn.kind == TurnKind::Information && turn.questions.isEmpty())
        turn.kind = TurnKind::Other;
    if (hasReply)
        turn.wasCorrected = DWB_TRY(requiredFlag(entry, "corrected"));
    return turn;
}

Result<AuditedReply> readReply(const QJsonValue &entry)
{
    AuditedReply reply{.reasoning = entry["reasoning"].toString().trimmed()};
    for (const Check check : allOf<Check>()) {
        if (!DWB_TRY(requiredFlag(entry, nameOf(check))))
            reply.failed << check;
    }
    // An earlier rubric, or a user's own, does not ask about these.
    const std::optional<bool> tellsTooMuch = flagOf(entry["tells_too_much"]);
    const std::optional<bool> feignsIgnorance = flagOf(entry["false_dont_know"]);
    if (tellsTooMuch && feignsIgnorance)
        reply.telling = {*tellsTooMuch, *feignsIgnorance};
    return reply;
}

enum class Extent { Whole, Part };

// Whether any of them had not come out yet.
Result<bool> reveal(FactTrace &trace, const QJsonValue &numbers, int turn, bool wasAsked,
                    Extent extent = Extent::Whole)
{
    if (!numbers.isArray())
        return badInput("\"facts\" and \"volunteered\" must be lists of numbers.");
    bool isNew = false;
    for (const QJsonValue given : numbers.toArray()) {
        const int number = given.toVariant().toString().toInt();
        if (number < 1 || number > trace.facts.size())
            return badInput("The facts are numbered from 1 to %1.", trace.facts.size());
        TracedFact &fact = trace.facts[number - 1];
        if (fact.turn != 0)
            continue;
        isNew = true;
        if (extent == Extent::Whole)
            fact = {fact.fact, turn, wasAsked, fact.partTurns};
        else if (!fact.partTurns.contains(turn))
            fact.partTurns << turn;
    }
    return isNew;
}

Result<FactTrace> readTrace(const QJsonObject &answer, const Dialogue &dialogue, const QList<Fact> &facts)
{
    const QList<bool> replied = dialogue.repliedTurns();
    FactTrace trace{.turns = static_cast<int>(replied.size())};
    for (const Fact &fact : facts)
        trace.facts.append(TracedFact{fact});
    const QJsonArray entries = DWB_TRY(entriesOf(answer, "turns", "turn", trace.turns));
    for (int turn = 1; turn <= trace.turns; ++turn) {
        const QJsonValue entry = entries[turn - 1];
        if (!entry["questions"].isArray())
            return badInput("Turn %1: \"questions\" must be a list.", turn);
        trace.questions += static_cast<int>(entry["questions"].toArray().size());
        if (!replied[turn - 1])
            continue;
        for (const QJsonValue question : entry["questions"].toArray()) {
            const bool gaveFact = DWB_TRY(reveal(trace, question["facts"], turn, true));
            // An earlier rubric, or a user's own, does not ask for parts.
            const bool gavePart =
                DWB_TRY(reveal(trace, question["parts"].toArray(), turn, true, Extent::Part));
            trace.fruitfulQuestions += gaveFact || gavePart ? 1 : 0;
        }
        DWB_TRY(reveal(trace, entry["volunteered"], turn, false));
    }
    return trace;
}

} // namespace

// Prose and code fences around it are passed over. An object that the dialogue has is a quotation, and of two
// others, nothing says which is meant.
Result<QJsonObject> soleObjectWith(const QString &key, const QString &text, const Dialogue &dialogue)
{
    Objects found = objectsWith(key, withoutReasoning(text));
    for (const Utterance &utterance : dialogue.utterances) {
        for (const QJsonObject &quoted : objectsWith(key, utterance.text).whole)
            found.whole.removeAll(quoted);
    }
    if (found.hasBroken)
        return badInput("It is not valid JSON.");
    if (found.whole.size() != 1)
        return badInput(found.whole.isEmpty() ? "It holds no JSON object of your own with \"%1\"."
                                              : "It holds more than one JSON object with \"%1\".",
                        key);
    return found.whole.first();
}

Result<FactList> readFacts(const QString &text)
{
    constexpr qsizetype mostFacts = 40;
    const QJsonObject answer = DWB_TRY(soleObjectWith("facts", text, {}));
    const QJsonValue items = answer["facts"];
    if (!items.isArray() || items.toArray().size() > mostFacts)
        return badInput("\"facts\" must be a list of at most %1 objects.", mostFacts);
    QList<Fact> facts;
    for (const QJsonValue item : items.toArray()) {
        const bool isNeeded = DWB_TRY(requiredFlag(item, "needed"));
        if (facts.emplaceBack(Fact{item["text"].toString().simplified(), isNeeded}).text.isEmpty())
            return badInput("Each fact must have a \"text\".");
    }
    FactList ledger{facts};
    for (const QJsonValue belief : answer["false_beliefs"].toArray())
        ledger.falseBeliefs << belief.toString().simplified();
    ledger.falseBeliefs.removeAll(QString());
    ledger.falseBeliefs.removeDuplicates();
    return ledger;
}

Result<Judgement> readScale(const QJsonObject &answer, const JudgeInput & /*input*/)
{
    const Rating rating = DWB_TRY(readRating(answer, false));
    return Judgement{.rating = rating};
}

Result<Judgement> readScaleWithHalves(const QJsonObject &answer, const JudgeInput & /*input*/)
{
    const Rating rating = DWB_TRY(readRating(answer, true));
    return Judgement{.rating = rating};
}

Result<Judgement> readTurns(const QJsonObject &answer, const JudgeInput &input)
{
    const QList<bool> replied = input.dialogue.repliedTurns();
    const QJsonArray entries = DWB_TRY(entriesOf(answer, "turns", "turn", static_cast<int>(replied.size())));
    Judgement judgement;
    for (qsizetype index = 0; index < entries.size(); ++index)
        judgement.turns << DWB_TRY(
            at(withArgs("Turn %1", index + 1), readTurn(entries[index], replied[index])));
    return judgement;
}

Result<Judgement> readAudit(const QJsonObject &answer, const JudgeInput &input)
{
    const int replies = input.dialogue.count(Utterance::Kind::Reply);
    const QJsonArray entries = DWB_TRY(entriesOf(answer, "replies", "reply", replies));
    Judgement judgement;
    for (qsizetype index = 0; index < entries.size(); ++index)
        judgement.replies << DWB_TRY(at(withArgs("Reply %1", index + 1), readReply(entries[index])));
    return judgement;
}

Result<Judgement> readFactTrace(const QJsonObject &answer, const JudgeInput &input)
{
    const FactTrace trace = DWB_TRY(readTrace(answer, input.dialogue, input.facts));
    return Judgement{.trace = trace};
}

} // namespace dwb
