#include "scoring/task_writers.h"

#include "base/text.h"
#include "scoring/answers.h"

namespace dwb {

Result<QList<Fact>> writeFacts(const Task &task, const Prompts &prompts, ChatClient &model)
{
    constexpr int tries = 3;
    constexpr qsizetype longestTests = 20000;
    const Message request{.text = fillTemplate(prompts.text("facts/split.md"),
                                               {{"issue", task.issue.trimmed()},
                                                {"first_message", task.firstMessage},
                                                {"tests", cutMiddle(task.testPatch, longestTests)}})};
    QList<Message> messages{request};
    QString problem;
    for (int tried = 0; tried < tries; ++tried) {
        const event::Response response = DWB_TRY(model.complete({.messages = messages}));
        Result<QList<Fact>> facts = response.cutOff
                                        ? badInput("It was cut off by the limit on output tokens.")
                                        : readFacts(response.message.text);
        if (facts)
            return facts;
        problem = facts.error().message;
        messages = {request,
                    response.message,
                    {.text = fillTemplate(prompts.text("judge/again.md"), {{"problem", problem}})}};
    }
    return fail(ErrorKind::Failed, Tr::tr("None of the model's three answers could be read. %1"), problem);
}

} // namespace dwb
