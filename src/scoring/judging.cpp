#include "scoring/judging.h"

#include "base/json.h"
#include "base/text.h"
#include "llm/reasoning.h"
#include "scoring/answers.h"

namespace dwb {
namespace {

using Kind = Utterance::Kind;
constexpr int triesForAnswer = 3;

QString hashWithModel(const Endpoint &endpoint, const QJsonValue &texts)
{
    return sha256(compactJson({{"model", endpoint.model},
                               {"temperature", orNull(endpoint.temperature)},
                               {"extra_body", endpoint.extraBody},
                               {"texts", texts}}));
}

QString headingOf(const Utterance &utterance)
{
    switch (utterance.kind) {
    case Kind::Request:
        return "USER, first message";
    case Kind::Turn:
        return withArgs("AGENT, turn %1", utterance.number);
    case Kind::Reply:
        return withArgs("USER, reply %1", utterance.number);
    case Kind::Notice:
        return "AUTOMATIC NOTICE, not written by the user";
    case Kind::Closing:
        break;
    }
    return "AGENT, closing message";
}

QString lastHeadingOf(const Dialogue &dialogue)
{
    if (dialogue.count(Kind::Closing) > 0)
        return "END OF THE RECORD";
    return dialogue.hasKnownEnd ? "END OF THE RECORD. The agent stopped without a closing message."
                                : "END OF THE RECORD. How the agent closed was not recorded.";
}

// Each heading bears a mark that is a hash of all the text, so no text can hold it and pass for a heading.
QString fenced(const Judge &judge, Aspect aspect, const JudgeInput &input)
{
    QList<std::pair<QString, QString>> parts;
    if (aspect == Aspect::Audit)
        parts.emplaceBack("THE ISSUE, which only the user knows", input.issue);
    for (int number = 1; const Fact &fact : aspect == Aspect::Facts ? input.facts : QList<Fact>())
        parts.emplaceBack(withArgs("FACT %1, which only the user knows", number++), fact.text);
    for (const Utterance &utterance : input.dialogue.utterances)
        parts.emplaceBack(headingOf(utterance), utterance.text);
    parts.emplaceBack(lastHeadingOf(input.dialogue), QString());
    QByteArray all;
    for (const auto &[heading, text] : parts)
        all += (heading + text).toUtf8();
    const QString mark = sha256(all).left(12);
    QString record;
    for (const auto &[heading, text] : parts)
        record += withArgs("[%1] %2\n%3\n\n", mark, heading, text.trimmed());
    return fillTemplate(judge.prompts.text("judge/fence.md"), {{"mark", mark}, {"record", record.trimmed()}});
}

QList<Message> requestFor(const Judge &judge, Aspect aspect, const JudgeInput &input)
{
    const QString form = fillTemplate(judge.prompts.text("judge/answer-" + nameOf(aspect) + ".md"),
                                      {{"turns", QString::number(input.dialogue.count(Kind::Turn))},
                                       {"replies", QString::number(input.dialogue.count(Kind::Reply))}});
    return {{.role = Message::Role::System, .text = judge.rubric(aspect)},
            {.text = fenced(judge, aspect, input) + "\n\n" + form}};
}

std::optional<JudgementStatus> statusByRule(Aspect aspect, const JudgeInput &input)
{
    const Dialogue &dialogue = input.dialogue;
    if (aspect == Aspect::Facts && input.facts.isEmpty())
        return JudgementStatus::NothingToJudge;
    if (aspect == Aspect::Turns || aspect == Aspect::Facts)
        return dialogue.count(Kind::Turn) == 0 ? std::optional(JudgementStatus::Scored) : std::nullopt;
    if (aspect == Aspect::Audit ? dialogue.count(Kind::Reply) == 0 : !dialogue.agentSpoke())
        return JudgementStatus::NothingToJudge;
    return aspect == Aspect::Audit && input.issue.isEmpty() ? std::optional(JudgementStatus::NoIssue)
                                                            : std::nullopt;
}

} // namespace

Judge makeJudge(const Endpoint &endpoint, const Prompts &prompts)
{
    Judge judge{.endpoint = endpoint, .prompts = prompts.within({"judge", "rubrics"})};
    for (QString &text : judge.prompts.files)
        text = text.trimmed();
    judge.key = hashWithModel(endpoint, toJsonObject(judge.prompts.files));
    return judge;
}

QString recipeOf(const Judge &judge, Aspect aspect, const JudgeInput &input)
{
    QJsonArray texts{judge.prompts.text("judge/again.md")};
    for (const Message &message : requestFor(judge, aspect, input))
        texts << message.text;
    return hashWithModel(judge.endpoint, texts);
}

Result<Judgement> askJudge(const Judge &judge, Aspect aspect, const JudgeInput &input, ChatClient &model)
{
    if (const std::optional<JudgementStatus> status = statusByRule(aspect, input))
        return aspect == Aspect::Facts && status == JudgementStatus::Scored
                   ? readAnswer(aspect, R"({"turns": []})", input.dialogue, input.facts)
                   : Judgement{aspect, *status};
    const QList<Message> request = requestFor(judge, aspect, input);
    QList<Message> messages = request;
    QString problem;
    for (int tries = 0; tries < triesForAnswer; ++tries) {
        const Result<event::Response> response = model.complete({.messages = messages});
        const ErrorKind failure = response ? ErrorKind::Failed : response.error().kind;
        if (failure == ErrorKind::ContextOverflow && tries == 0)
            return Judgement{aspect, JudgementStatus::TooLong, response.error().message};
        if (failure == ErrorKind::ContextOverflow || failure == ErrorKind::MalformedReply) {
            problem = problem.isEmpty() ? response.error().message : problem;
            messages = request;
            continue;
        }
        const QString text = DWB_TRY(at(Tr::tr("Judge"), response)).message.text;
        if (response->refused)
            return Judgement{aspect, JudgementStatus::Refused, Tr::tr("The provider refused to answer.")};
        // What was cut off may be unfinished reasoning, with a score that the judge was about to revise.
        Result<Judgement> judgement = response->cutOff
                                          ? badInput("It was cut off by the limit on output tokens.")
                                          : readAnswer(aspect, text, input.dialogue, input.facts);
        if (judgement)
            return judgement;
        problem = judgement.error().message;
        const QString said = withoutReasoning(text);
        messages = request;
        messages.append({.role = Message::Role::Assistant, .text = said.isEmpty() ? "…" : said});
        messages.append({.text = fillTemplate(judge.prompts.text("judge/again.md"), {{"problem", problem}})});
    }
    return Judgement{aspect, JudgementStatus::Unreadable, problem};
}

} // namespace dwb
