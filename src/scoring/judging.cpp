#include "scoring/judging.h"

#include "base/json.h"
#include "base/text.h"
#include "llm/reasoning.h"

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
QString fenced(const Judge &judge, const Rubric &rubric, const JudgeInput &input)
{
    QList<Rubric::Part> parts;
    if (rubric.briefing != nullptr)
        parts = rubric.briefing(input);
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

QString rubricPath(const QString &id)
{
    return "rubrics/" + id + ".md";
}

QString answerFormPath(const QString &id)
{
    return "judge/answer-" + id + ".md";
}

QList<Message> requestFor(const Judge &judge, const QString &id, const JudgeInput &input)
{
    const QString form = fillTemplate(judge.prompts.text(answerFormPath(id)),
                                      {{"turns", QString::number(input.dialogue.count(Kind::Turn))},
                                       {"replies", QString::number(input.dialogue.count(Kind::Reply))}});
    return {{.role = Message::Role::System, .text = judge.rubric(id)},
            {.text = fenced(judge, rubricWithId(id), input) + "\n\n" + form}};
}

void addScale(Judge &judge, const QString &name, const Prompts &prompts)
{
    const QString rubric = prompts.text(rubricPath(name));
    const QString ownForm = prompts.text(answerFormPath(name));
    const QString form = ownForm.isEmpty() ? prompts.text(answerFormPath("scale")) : ownForm;
    const QString version = sha256(compactJson({{"rubric", rubric}, {"form", form}})).left(8);
    judge.prompts.files[rubricPath(rubricId(name, version))] = rubric;
    judge.prompts.files[answerFormPath(rubricId(name, version))] = form;
}

} // namespace

Judge makeJudge(const Endpoint &endpoint, const Prompts &prompts)
{
    QStringList paths{"judge/again.md", "judge/fence.md"};
    for (const Rubric &rubric : builtInRubricTable())
        paths << rubricPath(rubric.name) << answerFormPath(rubric.name);
    Judge judge{.endpoint = endpoint};
    for (const QString &path : std::as_const(paths))
        judge.prompts.files[path] = prompts.text(path);
    judge.key = hashWithModel(endpoint, toJsonObject(judge.prompts.files));

    for (const QString &name : prompts.namesIn("rubrics")) {
        if (isAddedScale(name))
            addScale(judge, name, prompts);
    }
    return judge;
}

QString recipeOf(const Judge &judge, const QString &rubricId, const JudgeInput &input)
{
    QJsonArray texts{judge.prompts.text("judge/again.md")};
    for (const Message &message : requestFor(judge, rubricId, input))
        texts << message.text;
    return hashWithModel(judge.endpoint, texts);
}

Result<Judgement> askJudge(const Judge &judge, const QString &rubricId, const JudgeInput &input,
                           ChatClient &model)
{
    if (const std::optional<Judgement> decided = rubricWithId(rubricId).decide(input))
        return underRubric(rubricId, *decided);
    const auto withoutValue = [&](JudgementStatus status, const QString &problem) {
        return underRubric(rubricId, {.status = status, .problem = problem});
    };
    const QList<Message> request = requestFor(judge, rubricId, input);
    QList<Message> messages = request;
    QString problem;
    for (int tries = 0; tries < triesForAnswer; ++tries) {
        const Result<event::Response> response = model.complete({.messages = messages});
        const ErrorKind failure = response ? ErrorKind::Failed : response.error().kind;
        if (failure == ErrorKind::ContextOverflow && tries == 0)
            return withoutValue(JudgementStatus::TooLong, response.error().message);
        if (failure == ErrorKind::ContextOverflow || failure == ErrorKind::MalformedReply) {
            problem = problem.isEmpty() ? response.error().message : problem;
            messages = request;
            continue;
        }
        const QString text = DWB_TRY(at(Tr::tr("Judge"), response)).message.text;
        if (response->refused)
            return withoutValue(JudgementStatus::Refused, Tr::tr("The provider refused to answer."));
        // What was cut off may be unfinished reasoning, with a score that the judge was about to revise.
        Result<Judgement> judgement = response->cutOff
                                          ? badInput("It was cut off by the limit on output tokens.")
                                          : readAnswer(rubricId, text, input);
        if (judgement)
            return judgement;
        problem = judgement.error().message;
        const QString said = withoutReasoning(text);
        messages = request;
        messages.append({.role = Message::Role::Assistant, .text = said.isEmpty() ? "…" : said});
        messages.append({.text = fillTemplate(judge.prompts.text("judge/again.md"), {{"problem", problem}})});
    }
    return withoutValue(JudgementStatus::Unreadable, problem);
}

} // namespace dwb
