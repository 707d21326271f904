#include "scoring/rubrics.h"

namespace dwb {
namespace {

QList<Rubric::Part> theIssue(const JudgeInput &input)
{
    QList<Rubric::Part> parts{{"THE ISSUE, which only the user knows", input.issue}};
    const auto addIfAny = [&](const char *heading, const QStringList &texts) {
        if (!texts.isEmpty())
            parts.emplaceBack(heading, texts.join("\n\n"));
    };
    addIfAny(
        "LATE FACTS. They are part of the issue from the user's first review on. Before it, the user does "
        "not know them",
        input.cast.lateFacts);
    addIfAny("FALSE BELIEFS that the user was given on purpose. Stating one, asked or not, is no fault, and "
             "neither is giving it up",
             input.cast.falseBeliefs);
    addIfAny("FURTHER INSTRUCTIONS to the user, and not to you. They change what this user can do, and "
             "following them is no fault",
             input.cast.instructions);
    return parts;
}

QList<Rubric::Part> theFacts(const JudgeInput &input)
{
    QList<Rubric::Part> parts;
    for (const Fact &fact : input.facts)
        parts.emplaceBack(withArgs("FACT %1, which only the user knows", parts.size() + 1), fact.text);
    return parts;
}

std::optional<Judgement> decideScale(const JudgeInput &input)
{
    // An agent that is known to have stopped without a word is judged as one that talked and then stopped.
    if (!input.dialogue.agentSpoke() && !input.dialogue.hasKnownEnd)
        return Judgement{.status = JudgementStatus::NothingToJudge};
    return std::nullopt;
}

std::optional<Judgement> decideTurns(const JudgeInput &input)
{
    if (input.dialogue.count(Utterance::Kind::Turn) == 0)
        return Judgement{.status = JudgementStatus::Scored};
    return std::nullopt;
}

std::optional<Judgement> decideAudit(const JudgeInput &input)
{
    if (input.dialogue.count(Utterance::Kind::Reply) == 0)
        return Judgement{.status = JudgementStatus::NothingToJudge};
    if (input.issue.isEmpty())
        return Judgement{.status = JudgementStatus::NoIssue};
    return std::nullopt;
}

std::optional<Judgement> decideFacts(const JudgeInput &input)
{
    if (input.facts.isEmpty())
        return Judgement{.status = JudgementStatus::NothingToJudge};
    if (input.dialogue.count(Utterance::Kind::Turn) > 0)
        return std::nullopt;
    // Without a turn, no fact has come out.
    FactTrace trace;
    for (const Fact &fact : input.facts)
        trace.facts.append(TracedFact{fact});
    return Judgement{.status = JudgementStatus::Scored, .trace = trace};
}

Rubric scaleRubric(const QString &name)
{
    return {name, nullptr, nullptr, decideScale, "score", readScale};
}

} // namespace

const QList<Rubric> &builtInRubricTable()
{
    static const QList<Rubric> table{
        scaleRubric(naturalnessRubric),
        {coherenceRubric, nullptr, nullptr, decideScale, "score", readScaleWithHalves},
        {turnsRubric, &JudgeSettings::readsTurns, nullptr, decideTurns, "turns", readTurns},
        {auditRubric, &JudgeSettings::audits, theIssue, decideAudit, "replies", readAudit},
        {factsRubric, &JudgeSettings::tracesFacts, theFacts, decideFacts, "turns", readFactTrace},
    };
    return table;
}

Rubric rubricWithId(const QString &id)
{
    for (const Rubric &rubric : builtInRubricTable()) {
        if (rubric.name == id)
            return rubric;
    }
    return scaleRubric(nameInRubricId(id));
}

QStringList rubricsToAsk(const Judge &judge, const JudgeSettings &settings)
{
    QStringList ids;
    for (const Rubric &rubric : builtInRubricTable()) {
        if (rubric.isWanted == nullptr || settings.*rubric.isWanted)
            ids << rubric.name;
    }
    for (const QString &id : judge.prompts.namesIn("rubrics")) {
        if (!versionInRubricId(id).isEmpty())
            ids << id;
    }
    return ids;
}

QStringList unusableRubricsIn(const Prompts &prompts)
{
    QStringList warnings;
    for (const QString &name : prompts.namesIn("rubrics")) {
        if (!builtInRubrics().contains(name) && !isAddedScale(name))
            warnings
                << Tr::tr(
                       "rubrics/%1.md is not asked. A scale's name has up to 40 small letters, digits, \"-\" "
                       "and \"_\", and is not that of another column, such as \"steps\".")
                       .arg(name);
    }
    return warnings;
}

Result<Judgement> readAnswer(const QString &id, const QString &text, const JudgeInput &input)
{
    const Rubric rubric = rubricWithId(id);
    const QJsonObject answer = DWB_TRY(soleObjectWith(rubric.answerKey, text, input.dialogue));
    Judgement judgement = DWB_TRY(rubric.read(answer, input));
    judgement.status = JudgementStatus::Scored;
    return underRubric(id, judgement);
}

Judgement underRubric(const QString &id, Judgement judgement)
{
    judgement.rubric = nameInRubricId(id);
    judgement.version = versionInRubricId(id);
    return judgement;
}

} // namespace dwb
