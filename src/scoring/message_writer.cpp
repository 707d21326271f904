#include "scoring/task_writers.h"

#include "base/text.h"
#include "llm/reading_answers.h"
#include "llm/reasoning.h"
#include "scoring/leaks.h"

#include <QRegularExpression>

namespace dwb {
namespace {

Result<QString> ask(ChatClient &model, const QString &prompt)
{
    static const QRegularExpression wrapper(
        R"re(\A(?|<(?:message|draft)>(.*)</(?:message|draft)>|"([^"]*)"|“([^”]*)”)\z)re",
        QRegularExpression::DotMatchesEverythingOption);
    const auto read = [](const event::Response &response) {
        return usableProse(response,
                           withoutReasoning(response.message.text).replace(wrapper, "\\1").trimmed());
    };
    return askAndRead<QString>(model, {.messages = {{.text = prompt}}}, read);
}

} // namespace

QString titleOf(const Task &task)
{
    static const QRegularExpression heading(R"(\A#+\s+)");
    constexpr qsizetype longestTitle = 300;
    const QString given = task.otherColumns["issue_title"].toString().trimmed();
    return excerpt(given.isEmpty() ? task.issue.trimmed().section('\n', 0, 0).remove(heading) : given,
                   longestTitle);
}

Result<MessageDraft> writeFirstMessage(const Task &task, const Prompts &prompts, ChatClient &model)
{
    MessageDraft message{
        .taskId = task.id, .issueHash = sha256(task.issue.toUtf8()), .replaced = task.firstMessage};
    QHash<QString, QString> values{{"title", titleOf(task)}, {"repo", task.repo}};
    message.draft = DWB_TRY(ask(model, fillTemplate(prompts.text("first-message/draft.md"), values)));
    QStringList leaks;
    for (const Leak &leak : leaksIn(message.draft, task))
        leaks << leak.text;
    values["draft"] = message.draft;
    values["leaks"] = leaks.isEmpty() ? QString("(none found)") : leaks.join(", ");
    message.proposal = DWB_TRY(ask(model, fillTemplate(prompts.text("first-message/revise.md"), values)));
    return message;
}

} // namespace dwb
