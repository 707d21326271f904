#include "scoring/judging.h"

#include "base/json.h"
#include "base/text.h"
#include "llm/reading_answers.h"
#include "scoring/fence.h"

namespace dwb {
namespace {

using Kind = Utterance::Kind;

QString fenced(const Judge &judge, const Rubric &rubric, const JudgeInput &input)
{
    QList<FencedPart> parts;
    if (rubric.briefing != nullptr)
        parts = rubric.briefing(input);
    for (const Utterance &utterance : input.dialogue.utterances)
        parts.emplaceBack(headingOf(utterance), utterance.text);
    parts.emplaceBack(lastHeadingOf(input.dialogue), QString());
    return fencedRecord(judge.prompts.text("judge/fence.md"), parts);
}

QString rubricPath(const QString &id)
{
    return "rubrics/" + id + ".md";
}

QString answerFormPath(const QString &id)
{
    return "judge/answer-" + id + ".md";
}

ChatRequest requestFor(const Judge &judge, const QString &id, const JudgeInput &input)
{
    const QString form = fillTemplate(judge.prompts.text(answerFormPath(id)),
                                      {{"turns", QString::number(input.dialogue.count(Kind::Turn))},
                                       {"replies", QString::number(input.dialogue.count(Kind::Reply))}});
    return {.messages = {{.role = Message::Role::System, .text = judge.rubric(id)},
                         {.text = fenced(judge, rubricWithId(id), input) + "\n\n" + form}},
            .schema = judge.prompts.text(schemaPathOf(id)).toUtf8()};
}

void addScale(Judge &judge, const QString &name, const Prompts &prompts)
{
    const QString rubric = prompts.text(rubricPath(name));
    const QString ownForm = prompts.text(answerFormPath(name));
    const QString form = ownForm.isEmpty() ? prompts.text(answerFormPath("scale")) : ownForm;
    const QString version = sha256(compactJson({{"rubric", rubric}, {"form", form}})).left(8);
    judge.prompts.files[rubricPath(rubricId(name, version))] = rubric;
    judge.prompts.files[answerFormPath(rubricId(name, version))] = form;
    if (ownForm.isEmpty() && prompts.files.contains(schemaPathOf("scale")))
        judge.prompts.files[schemaPathOf(rubricId(name, version))] = prompts.text(schemaPathOf("scale"));
}

} // namespace

QString schemaPathOf(const QString &rubricId)
{
    return "judge/schema-" + rubricId + ".json";
}

Judge makeJudge(const Endpoint &endpoint, const Prompts &prompts)
{
    QStringList paths{"judge/again.md", "judge/fence.md"};
    for (const Rubric &rubric : builtInRubricTable()) {
        paths << rubricPath(rubric.name) << answerFormPath(rubric.name);
        if (prompts.files.contains(schemaPathOf(rubric.name)))
            paths << schemaPathOf(rubric.name);
    }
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
    const ChatRequest request = requestFor(judge, rubricId, input);
    for (const Message &message : request.messages)
        texts << message.text;
    if (!request.schema.isEmpty())
        texts << QString::fromUtf8(request.schema);
    return hashWithModel(judge.endpoint, texts);
}

Result<Judgement> askJudge(const Judge &judge, const QString &rubricId, const JudgeInput &input,
                           ChatClient &model)
{
    if (const std::optional<Judgement> decided = rubricWithId(rubricId).decide(input))
        return underRubric(rubricId, *decided);
    const auto read = [&](const event::Response &response) -> Result<Judgement> {
        const QString text = DWB_TRY(finishedText(response));
        return readAnswer(rubricId, text, input);
    };
    Result<Judgement> judgement = askAndRead<Judgement>(model, requestFor(judge, rubricId, input), read,
                                                        judge.prompts.text("judge/again.md"));
    if (judgement)
        return judgement;
    const auto withoutValue = [&](JudgementStatus status) {
        return underRubric(rubricId, {.status = status, .problem = judgement.error().message});
    };
    switch (judgement.error().kind) {
    case ErrorKind::ContextOverflow:
        return withoutValue(JudgementStatus::TooLong);
    case ErrorKind::MalformedReply:
        return withoutValue(JudgementStatus::Unreadable);
    case ErrorKind::Refused:
        return withoutValue(JudgementStatus::Refused);
    default:
        return at(Tr::tr("Judge"), judgement);
    }
}

} // namespace dwb
