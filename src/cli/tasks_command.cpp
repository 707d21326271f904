#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "grading/test_spec.h"
#include "store/suites.h"
#include "tasks/task_origin.h"

namespace dwb::cli {
namespace {

Result<Exit> showTasks(const Invocation &call)
{
    const Suite suite = DWB_TRY(findSuite(call.database, call.value("--suite")));
    const QList<Task> tasks = DWB_TRY(loadTasks(call.database, suite.id));
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("TASK"), Tr::tr("DIFFICULTY"), Tr::tr("FIRST MESSAGE")}};
    for (const Task &task : tasks) {
        items << QJsonObject{{"instance_id", task.id},
                             {"repo", orNull(task.repo)},
                             {"difficulty", orNull(task.difficulty)},
                             {"first_message", orNull(task.firstMessage)},
                             {"persona", orNull(task.persona)},
                             {"created_at", orNull(task.otherColumns[column::createdAt].toString())},
                             {"test_command", orNull(testCommandOf(task).value_or(QString()))}};
        rows << QStringList{task.id, task.difficulty, excerpt(task.firstMessage, 70)};
    }
    printJsonOrTable(call.json, items, rows);
    return Exit::Done;
}

Result<Exit> suites(const Invocation &call)
{
    const QList<Suite> all = DWB_TRY(listSuites(call.database));
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("SUITE"), Tr::tr("TASKS"), Tr::tr("ORIGIN")}};
    for (const Suite &suite : all) {
        items << QJsonObject{{"name", suite.name},
                             {"tasks", suite.taskCount},
                             {"sha256", suite.hash},
                             {"origin", orNull(suite.origin)}};
        rows << QStringList{suite.name, QString::number(suite.taskCount), suite.origin};
    }
    printJsonOrTable(call.json, items, rows);
    return Exit::Done;
}

} // namespace

QList<Subcommand> taskCommands()
{
    const Option suite{"--suite", Tr::tr("The suite's name")};
    return {{"tasks list", Tr::tr("List a suite's tasks"), {suite}, showTasks},
            {"tasks suites", Tr::tr("List the suites"), {}, suites}};
}

} // namespace dwb::cli
