#include "formats/task_rows.h"

#include "core/files.h"
#include "core/text.h"
#include "formats/json.h"

#include <QDir>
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
    if (value.isString())
        value = parseJson(value.toString().toUtf8()).value_or(QJsonValue());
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

Result<void> checkComplete(const Task &task, const QJsonObject &row)
{
    const auto missing = [&](const QString &column) {
        const QString similar = nearest(column, row.keys());
        const bool misspelt =
            similar != column && similar.trimmed().compare(column, Qt::CaseInsensitive) == 0;
        return misspelt ? badInput(Tr::tr("%1 is missing. Is \"%2\" meant to be it?"), column, similar)
                        : badInput(Tr::tr("%1 is missing or empty."), column);
    };
    if (task.id.isEmpty())
        return missing("instance_id");
    if (task.issue.isEmpty())
        return missing("problem_statement");
    if (task.failToPass.isEmpty())
        return missing("FAIL_TO_PASS");
    if (task.repo.isEmpty() && !task.hasOwnRepository())
        return missing("repo");
    if (task.baseCommit.isEmpty() && task.repoFiles.isEmpty())
        return missing("base_commit");
    return {};
}

QString resolvedRepoUrl(const QString &url, const QDir &folder)
{
    static const QRegularExpression remote("^[^/]+:");
    if (url.isEmpty() || url.contains(remote))
        return url;
    return QDir::cleanPath(url.startsWith("~/") ? QDir::homePath() + url.mid(1)
                                                : folder.absoluteFilePath(url));
}

// Each row with the words that say where it stands.
Result<QList<std::pair<QString, QJsonValue>>> readRows(const QString &path)
{
    if (path.endsWith(".parquet") || path.endsWith(".csv"))
        return badInput(Tr::tr("%1: this version reads tasks from JSON and JSON Lines only."), path);
    const QByteArray text = DWB_TRY(readTextFile(path));
    const QList<JsonRecord> records = DWB_TRY(at(path, parseJsonRecords(text)));
    QList<std::pair<QString, QJsonValue>> rows;
    if (records.size() == 1 && records[0].value.isArray()) {
        for (const auto &row : records[0].value.toArray())
            rows.emplaceBack(Tr::tr("row %1").arg(rows.size() + 1), row);
    } else {
        for (const JsonRecord &record : records)
            rows.emplaceBack(Tr::tr("line %1").arg(record.line), record.value);
    }
    if (rows.isEmpty())
        return badInput(Tr::tr("%1 holds no tasks."), path);
    return rows;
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
    DWB_TRY(checkComplete(task, row));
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

Result<QList<Task>> readTaskFile(const QString &path)
{
    QList<Task> tasks;
    QHash<QString, QString> placeOfId;
    const auto rows = DWB_TRY(readRows(path));
    for (const auto &[place, row] : rows) {
        const QString id = row["instance_id"].toString();
        const QString where = path + ", " + place + (id.isEmpty() ? QString() : " (" + id + ')');
        if (!row.isObject())
            return badInput(Tr::tr("%1: a task must be a JSON object."), where);
        Task task = DWB_TRY(at(where, taskFromRow(row.toObject())));
        if (placeOfId.contains(task.id))
            return badInput(Tr::tr("%1: the same instance_id is already on %2."), where, placeOfId[task.id]);
        placeOfId[task.id] = place;
        task.repoUrl = resolvedRepoUrl(task.repoUrl, QFileInfo(path).absoluteDir());
        tasks << task;
    }
    return tasks;
}

} // namespace dwb
