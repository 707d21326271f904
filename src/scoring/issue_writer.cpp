#include "scoring/task_writers.h"

#include "base/text.h"
#include "llm/reading_answers.h"
#include "llm/reasoning.h"
#include "scoring/leaks.h"

#include <QRegularExpression>

namespace dwb {

Result<QString> writeIssue(const Task &task, const QString &commitMessage, const Prompts &prompts,
                           ChatClient &model)
{
    constexpr qsizetype longestPatch = 20000;
    constexpr qsizetype longestMessage = 4000;
    const Message request{.text = fillTemplate(prompts.text("issue/draft.md"),
                                               {{"repo", task.repo},
                                                {"commit_message", cutMiddle(commitMessage, longestMessage)},
                                                {"patch", cutMiddle(task.goldPatch, longestPatch)},
                                                {"tests", cutMiddle(task.testPatch, longestPatch)},
                                                {"failing", task.failToPass.join('\n')}})};
    const auto read = [&](const event::Response &response) -> Result<QString> {
        static const QRegularExpression wrapper(R"(\A(?|<issue>(.*)</issue>|```(?:markdown|md)\n(.*)```)\z)",
                                                QRegularExpression::DotMatchesEverythingOption);
        QString issue = withoutReasoning(response.message.text).trimmed().replace(wrapper, "\\1").trimmed();
        DWB_TRY(usableProse(response, issue));
        if (const QStringList leaks = fixLeaksIn(issue, task); !leaks.isEmpty())
            return badInput("It gives away how the fix works: %1", leaks.join(", "));
        return issue;
    };
    Result<QString> issue =
        askAndRead<QString>(model, {.messages = {request}}, read, prompts.text("issue/again.md"));
    if (!issue && issue.error().kind == ErrorKind::MalformedReply)
        return fail(ErrorKind::Failed, Tr::tr("None of the model's three issues could be used. %1"),
                    issue.error().message);
    return issue;
}

} // namespace dwb
