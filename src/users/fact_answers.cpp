#include "users/fact_answers.h"

#include "base/text.h"
#include "core/review.h"
#include "llm/reading_answers.h"
#include "llm/reasoning.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// Those that the last line of the form "FACTS: 2, 5" names, in the ledger's order.
Result<QStringList> pickedFacts(const QString &answer, const QStringList &facts)
{
    static const QRegularExpression line(R"(FACTS\W*?:[ *`]*(none|\d+(?:(?:[ ,]|and)+\d+)*))",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(R"(\d+)");
    QString listed;
    for (const QRegularExpressionMatch &match : line.globalMatch(answer))
        listed = match.captured(1);
    if (listed.isEmpty())
        return badInput("It does not end with a line \"FACTS: numbers\" or \"FACTS: none\".");

    QMap<int, QString> picked;
    for (const QRegularExpressionMatch &match : number.globalMatch(listed)) {
        const int place = match.captured().toInt();
        if (place < 1 || place > facts.size())
            return badInput("The facts are numbered from 1 to %1.", facts.size());
        picked[place] = facts[place - 1];
    }
    return picked.values();
}

} // namespace

Result<QString> answerFromFacts(const FactQuestion &question, const Prompts &prompts, ChatClient &model)
{
    QStringList numbered;
    for (const QString &fact : question.facts)
        numbered << withArgs("%1. %2", numbered.size() + 1, fact);
    const QString form =
        prompts.text(question.isReview ? "variants/pick-for-review.md" : "variants/pick-for-answer.md");
    const Message request{.text = fillTemplate(form, {{"first_message", question.firstMessage},
                                                      {"facts", numbered.join('\n')},
                                                      {"message", question.message},
                                                      {"changes", question.changes}})};
    const auto read = [&](const event::Response &response) -> Result<QStringList> {
        const QString text = DWB_TRY(finishedText(response));
        return pickedFacts(withoutReasoning(text), question.facts);
    };
    QStringList picked = question.facts.isEmpty()
                             ? QStringList()
                             : DWB_TRY(askAndRead<QStringList>(model, {.messages = {request}}, read));

    const bool accepts = question.isReview && picked.isEmpty();
    if (accepts)
        return withReviewMark(prompts.text("variants/accepted.md"), Review::Accept);
    picked << question.volunteered;
    picked.removeDuplicates();
    if (question.isReview)
        return withReviewMark(picked.join('\n'), Review::Correct);
    return picked.isEmpty() ? prompts.text("variants/no-fact.md") : picked.join('\n');
}

} // namespace dwb
