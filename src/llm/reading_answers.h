#pragma once

#include "llm/chat_client.h"

namespace dwb {

// Makes something of a model's reply, or says what is wrong with it.
template <typename T>
using AnswerReader = std::function<Result<T>(const event::Response &)>;

namespace detail {

Result<void> askUntilRead(ChatClient &model, const ChatRequest &request, const AnswerReader<void> &read,
                          const QString &correction);

} // namespace detail

// Asks up to three times for a reply that `read` accepts. With a `correction`, which is a template with
// {{problem}}, the model is shown its last reply and what was wrong with it.
// Fails with MalformedReply if no reply could be read, with Refused if the provider's filter stopped one, and
// with ContextOverflow if the request itself is too long.
template <typename T>
Result<T> askAndRead(ChatClient &model, const ChatRequest &request, const AnswerReader<T> &read,
                     const QString &correction = {})
{
    T answer{};
    const auto keep = [&](const event::Response &response) -> Result<void> {
        answer = DWB_TRY(read(response));
        return {};
    };
    DWB_TRY(detail::askUntilRead(model, request, keep, correction));
    return answer;
}

// For a reply in a set form. One that was cut off may be unfinished reasoning, with a result that the model
// was about to revise. The error is for the model, and so in English.
Result<QString> finishedText(const event::Response &response);

// For a reply in prose. Gives `text`, which the caller has made of the reply, unless it is empty or cut off.
Result<QString> usableProse(const event::Response &response, const QString &text);

} // namespace dwb
