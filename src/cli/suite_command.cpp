#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "formats/input/task_rows.h"
#include "grading/test_spec.h"
#include "scoring/task_writers.h"
#include "store/suites.h"
#include "tasks/fact_editing.h"
#include "tasks/suite_editing.h"
#include "tasks/suite_folder.h"
#include "tasks/task_origin.h"

namespace dwb::cli {
namespace {

void printWholeTask(const Task &task)
{
    const QString origin = QStringList{task.repoUrl.isEmpty() ? task.repo : task.repoUrl, task.baseCommit,
                                       dateOf(task).toString(Qt::ISODate)}
                               .join(' ');
    for (const auto &[heading, text] : {std::pair(task.id, origin.trimmed() + '\n' + originOfIssue(task)),
                                        {Tr::tr("First message"), task.firstMessage},
                                        {Tr::tr("Persona"), task.persona},
                                        {Tr::tr("Issue"), task.issue},
                                        {Tr::tr("Gold patch"), task.goldPatch},
                                        {Tr::tr("Hidden tests"), task.testPatch},
                                        {Tr::tr("Set-up command"), task.setupCommand},
                                        {Tr::tr("Test command"), testCommandOf(task).value_or(QString())},
                                        {"FAIL_TO_PASS", task.failToPass.join('\n')},
                                        {"PASS_TO_PASS", task.passToPass.join('\n')}}) {
        if (!text.trimmed().isEmpty())
            printLine(withArgs("== %1\n%2\n", heading, text.trimmed()));
    }
}

Result<Exit> showSuite(const Invocation &call)
{
    const Suite suite = DWB_TRY(findSuite(call.database, call.value("--suite")));
    if (call.has("--task")) {
        const Task task = DWB_TRY(loadTask(call.database, suite.id, call.value("--task")));
        if (call.json)
            printJson(taskToRow(task));
        else
            printWholeTask(task);
        return Exit::Done;
    }
    QJsonArray items;
    QList<QStringList> rows{
        {Tr::tr("TASK"), Tr::tr("DATE"), "FAIL_TO_PASS", "PASS_TO_PASS", Tr::tr("FACTS"), Tr::tr("TITLE")}};
    for (const auto &[task, factList] : DWB_TRY(loadSuiteFacts(call.database, suite.name))) {
        items << taskToRow(task);
        rows.append({task.id, dateOf(task).toString(Qt::ISODate), QString::number(task.failToPass.size()),
                     QString::number(task.passToPass.size()),
                     factList ? QString::number(factList->facts.size()) : QString(),
                     excerpt(titleOf(task), 70)});
    }
    printJsonOrTable(call.json, items, rows);
    return Exit::Done;
}

Result<Exit> prune(const Invocation &call)
{
    const Suite before = DWB_TRY(findSuite(call.database, call.value("--suite")));
    const Suite suite = DWB_TRY(removeTasks(*call.workspace, before.name, call.given.value("--task")));
    if (call.json)
        printJson(QJsonObject{{"suite", suite.name},
                              {"tasks", suite.taskCount},
                              {"removed", before.taskCount - suite.taskCount}});
    else
        printLine(describeSize(suite));
    return Exit::Done;
}

Result<Exit> splitAtCutOff(const Invocation &call)
{
    const QDate cutOff = DWB_TRY(readDate(call.value("--cutoff"), "--cutoff"));
    const SuiteSplit split = DWB_TRY(splitSuite(*call.workspace, call.value("--suite"), cutOff));
    const auto part = [](const Suite &suite) {
        return QJsonObject{{"suite", orNull(suite.name)}, {"tasks", suite.taskCount}};
    };
    if (call.json)
        printJson(QJsonObject{
            {"until", part(split.until)}, {"after", part(split.after)}, {"undated", split.undated}});
    else
        printLine(describe(split));
    return Exit::Done;
}

Result<Exit> exportForGit(const Invocation &call)
{
    const SuiteExport request{call.value("--suite"), call.value("--out"), call.value("--repo-url")};
    const ExportedSuite exported = DWB_TRY(exportSuite(call.database, request));
    printWarnings(exported.warnings);
    if (call.json)
        printJson(QJsonObject{{"path", request.folder},
                              {"tasks", exported.tasks},
                              {"removed", exported.removed},
                              {"warnings", QJsonArray::fromStringList(exported.warnings)}});
    else
        printLine(describe(exported, request.folder));
    return Exit::Done;
}

} // namespace

QList<Subcommand> suiteCommands()
{
    using enum Option::Kind;
    const Option suite{"--suite", Tr::tr("The suite's name")};
    return {{"tasks show",
             Tr::tr("Show a suite's dates and tests, or all of one task"),
             {suite, {"--task", Tr::tr("The task's instance_id"), Optional}},
             showSuite},
            {"tasks remove",
             Tr::tr("Take tasks out of a suite"),
             {suite, {"--task", Tr::tr("The task's instance_id"), OneOrMore}},
             prune},
            {"tasks split",
             Tr::tr("Make one suite of the tasks up to a model's cut-off, and one of those after it"),
             {suite, {"--cutoff", Tr::tr("The last day that the model may have seen, such as 2025-03-31")}},
             splitAtCutOff},
            {"tasks export",
             Tr::tr("Write a suite as a folder of task files, for git"),
             {suite,
              {"--out", Tr::tr("An empty folder, or that of an earlier export")},
              {"--repo-url", Tr::tr("The URL to write in place of a repository's path"), Optional}},
             exportForGit}};
}

} // namespace dwb::cli
