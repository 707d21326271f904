#include "formats/input/task_rows.h"

#include "base/json.h"
#include "core/task_columns.h"
#include "formats/input/python_list.h"

#include <QRegularExpression>

#include <array>

namespace dwb {
namespace {

struct TextColumn
{
    const char *name;
    QString Task::*member;
    bool isLabel = false; // Space around it means nothing.
};

constexpr std::array textColumns{
    TextColumn{"instance_id", &Task::id, true},
    TextColumn{"repo", &Task::repo, true},
    TextColumn{"version", &Task::version, true},
    TextColumn{"base_commit", &Task::baseCommit, true},
    TextColumn{"difficulty", &Task::difficulty, true},
    TextColumn{"problem_statement", &Task::issue},
    TextColumn{"first_message", &Task::firstMessage},
    TextColumn{"persona", &Task::persona, true},
    TextColumn{"patch", &Task::goldPatch},
    TextColumn{"test_patch", &Task::testPatch},
    TextColumn{"repo_url", &Task::repoUrl, true},
    TextColumn{"setup_command", &Task::setupCommand, true},
    TextColumn{"test_command", &Task::testCommand, true},
    TextColumn{"log_parser", &Task::logParser, true},
};

bool isAbsent(const QJsonValue &value)
{
    return value.isNull() || value.isUndefined();
}

Result<QString> takeText(QJsonObject &row, const QString &column)
{
    const QJsonValue value = row.take(column);
    // A number is refused too: version 1.10 would already have become 1.1.
    if (!value.isString() && !isAbsent(value))
        return badInput(Tr::tr("%1 must be text in quotes."), column);
    return value.toString().trimmed().isEmpty() ? QString() : value.toString();
}

Result<QStringList> takeTests(QJsonObject &row, const QString &column)
{
    QJsonValue value = row.take(column);
    if (isAbsent(value) || value == "")
        return {};
    if (value.isString()) {
        const Result<QJsonValue> json = parseJson(value.toString().toUtf8());
        // Some rows of SWE-bench Pro have the list as Python prints it.
        const std::optional<QStringList> printed = json ? std::nullopt : parsePythonList(value.toString());
        if (printed)
            return *printed;
        value = json.value_or(QJsonValue());
    }
    const QJsonArray tests = value.toArray();
    if (!value.isArray()
        || !std::all_of(tests.begin(), tests.end(), [](const auto &test) { return test.isString(); }))
        return badInput(Tr::tr("%1 must be a list of test names, or JSON text that holds one."), column);
    return value.toVariant().toStringList();
}

Result<QMap<QString, QString>> takeFiles(QJsonObject &row)
{
    static const QRegularExpression escapes(R"(^/|^$|(^|/)(\.\.|\.git)(/|$)|\x00)");
    const QJsonValue value = row.take("repo_files");
    if (!value.isObject() && !isAbsent(value))
        return badInput(Tr::tr("repo_files must map paths to their text."));
    const QJsonObject files = value.toObject();
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (!file->isString() || file.key().contains(escapes))
            return badInput(Tr::tr("repo_files: \"%1\" must be a text file inside the repository."),
                            file.key());
    }
    return toTextMap(files);
}

Result<void> checkComplete(const Task &task)
{
    const auto missing = [](const char *column) {
        return badInput(Tr::tr("%1 is missing or empty."), column);
    };
    if (task.id.isEmpty())
        return missing("instance_id");
    if (task.issue.isEmpty())
        return missing("problem_statement");
    if (task.failToPass.isEmpty())
        return missing("FAIL_TO_PASS");
    // Such a task starts from whatever its image holds, which need not be a repository.
    if (hasOwnImage(task) && !task.hasOwnRepository() && !task.testCommand.isEmpty())
        return {};
    if (task.repo.isEmpty() && !task.hasOwnRepository())
        return missing("repo");
    if (task.baseCommit.isEmpty() && task.repoFiles.isEmpty())
        return missing("base_commit");
    return {};
}

} // namespace

Result<Task> taskFromRow(const QJsonObject &row)
{
    Task task;
    QJsonObject rest = row;
    for (const TextColumn &column : textColumns) {
        const QString text = DWB_TRY(takeText(rest, column.name));
        task.*column.member = column.isLabel ? text.trimmed() : text;
    }
    // In the dialogue data set, problem_statement is the first message.
    if (const QString fullIssue = DWB_TRY(takeText(rest, "full_problem_statement")); !fullIssue.isEmpty()) {
        if (task.firstMessage.isEmpty())
            task.firstMessage = task.issue;
        task.issue = fullIssue;
    }
    task.failToPass = DWB_TRY(takeTests(rest, "FAIL_TO_PASS"));
    task.passToPass = DWB_TRY(takeTests(rest, "PASS_TO_PASS"));
    task.repoFiles = DWB_TRY(takeFiles(rest));
    const QJsonValue network = rest.take("test_network");
    if (!network.isBool() && !isAbsent(network))
        return badInput(Tr::tr("test_network must be true or false."));
    task.testsNeedNetwork = network.toBool();
    task.otherColumns = rest;
    DWB_TRY(checkComplete(task));
    return task;
}

QJsonObject taskToRow(const Task &task)
{
    QJsonObject row = task.otherColumns;
    for (const TextColumn &column : textColumns) {
        if (!(task.*column.member).isEmpty())
            row[column.name] = task.*column.member;
    }
    row["FAIL_TO_PASS"] = QJsonArray::fromStringList(task.failToPass);
    row["PASS_TO_PASS"] = QJsonArray::fromStringList(task.passToPass);
    if (!task.repoFiles.isEmpty())
        row["repo_files"] = toJsonObject(task.repoFiles);
    if (task.testsNeedNetwork)
        row["test_network"] = true;
    return row;
}

const QStringList &taskColumns()
{
    static const QStringList columns = [] {
        QStringList names{"full_problem_statement", "FAIL_TO_PASS", "PASS_TO_PASS", "repo_files",
                          "test_network"};
        for (const TextColumn &column : textColumns)
            names << column.name;
        return names;
    }();
    return columns;
}

} // namespace dwb
