#include "scoring/task_writers.h"

#include "base/text.h"
#include "llm/reading_answers.h"
#include "scoring/answers.h"

namespace dwb {

Result<FactList> writeFacts(const Task &task, const Prompts &prompts, ChatClient &model)
{
    constexpr qsizetype longestTests = 20000;
    const Message request{.text = fillTemplate(prompts.text("facts/split.md"),
                                               {{"issue", task.issue.trimmed()},
                                                {"first_message", task.firstMessage},
                                                {"tests", cutMiddle(task.testPatch, longestTests)}})};
    const auto read = [](const event::Response &response) {
        return finishedText(response).and_then(readFacts);
    };
    Result<FactList> facts =
        askAndRead<FactList>(model, {.messages = {request}}, read, prompts.text("judge/again.md"));
    if (!facts && facts.error().kind == ErrorKind::MalformedReply)
        return fail(ErrorKind::Failed, Tr::tr("None of the model's three answers could be read. %1"),
                    facts.error().message);
    return facts;
}

} // namespace dwb
