#include "llm/reading_answers.h"

#include "base/text.h"
#include "llm/reasoning.h"

namespace dwb {

Result<void> detail::askUntilRead(ChatClient &model, const ChatRequest &request,
                                  const AnswerReader<void> &read, const QString &correction)
{
    constexpr int mostTries = 3;
    QList<Message> messages = request.messages;
    QString problem;
    for (int tries = 0; tries < mostTries; ++tries) {
        const Result<event::Response> response =
            model.complete({.messages = messages, .schema = request.schema});
        messages = request.messages;
        if (!response) {
            const Error &error = response.error();
            // After the first try, it is the correction that has made the request too long.
            const bool isCorrectionTooLong = error.kind == ErrorKind::ContextOverflow && tries > 0;
            if (!isCorrectionTooLong && error.kind != ErrorKind::MalformedReply)
                return tl::unexpected(error);
            if (problem.isEmpty())
                problem = error.message;
            continue;
        }
        if (response->refused)
            return fail(ErrorKind::Refused, Tr::tr("The provider refused to answer."));
        const Result<void> wasRead = read(*response);
        if (wasRead)
            return {};
        problem = wasRead.error().message;
        if (!correction.isEmpty()) {
            const QString said = withoutReasoning(response->message.text);
            messages.append({.role = Message::Role::Assistant, .text = said.isEmpty() ? "…" : said});
            messages.append({.text = fillTemplate(correction, {{"problem", problem}})});
        }
    }
    return fail(ErrorKind::MalformedReply, problem);
}

Result<QString> finishedText(const event::Response &response)
{
    if (response.cutOff)
        return badInput("It was cut off by the limit on output tokens.");
    return response.message.text;
}

Result<QString> usableProse(const event::Response &response, const QString &text)
{
    if (text.isEmpty() || response.cutOff)
        return badInput(Tr::tr(
            "The model's replies were all empty or cut off. Its limit on output tokens may be too low."));
    return text;
}

} // namespace dwb
