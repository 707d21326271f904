#include "formats/input/task_file.h"

#include "base/json.h"
#include "formats/input/fields.h"
#include "formats/input/records.h"
#include "formats/input/task_rows.h"

#include <QDir>
#include <QRegularExpression>

namespace dwb {
namespace {

QString resolvedRepoUrl(const QString &url, const QDir &folder)
{
    static const QRegularExpression remote("^[^/]+:");
    if (url.isEmpty() || url.contains(remote))
        return url;
    return QDir::cleanPath(url.startsWith("~/") ? QDir::homePath() + url.mid(1)
                                                : folder.absoluteFilePath(url));
}

bool isAttachment(const QJsonObject &row)
{
    return (row.contains("first_message") || row.contains("persona")) && !row.contains("problem_statement")
           && !row.contains("FAIL_TO_PASS");
}

Result<Task> attachmentOf(const QJsonObject &row)
{
    Task task;
    task.id = DWB_TRY(labelIn(row, "instance_id"));
    task.persona = DWB_TRY(labelIn(row, "persona"));
    if (!DWB_TRY(labelIn(row, "first_message")).isEmpty())
        task.firstMessage = row["first_message"].toVariant().toString();
    if (task.id.isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), "instance_id");
    return task;
}

Result<Task> taskOf(QJsonObject row, bool isCsv)
{
    if (const std::optional<bool> network = DWB_TRY(flagIn(row, "test_network")))
        row["test_network"] = *network;
    if (!isCsv)
        return taskFromRow(row);
    // A cell cannot tell empty text from none, and holds an object only as text.
    for (auto cell = row.begin(); cell != row.end(); ++cell) {
        if (cell.key() == "repo_files" && cell->isString())
            *cell = parseJson(cell->toString().toUtf8()).value_or(*cell);
        else if (cell.key() == "patch" || cell.key() == "test_patch")
            *cell = withGitLineEnds(cell->toString());
        else if (cell->isNull() && !taskColumns().contains(cell.key()))
            *cell = "";
    }
    return taskFromRow(row);
}

} // namespace

Result<TaskFile> readTaskFile(const QString &path, const Pulse &pulse)
{
    const auto records = DWB_TRY(at(path, openRecords(path, pulse)));
    if (!records)
        return badInput(Tr::tr("%1 is neither Parquet nor JSON, nor CSV with a column instance_id."), path);
    TaskFile file;
    QHash<QString, QString> placeOfId;
    while (const std::optional<Record> record = DWB_TRY(at(path, records->next()))) {
        const QString id = record->value["instance_id"].toString();
        const QString where = path + ", " + record->place + (id.isEmpty() ? QString() : " (" + id + ')');
        if (!record->value.isObject())
            return badInput(Tr::tr("%1: a task must be a JSON object."), where);
        const QJsonObject row = DWB_TRY(at(where, withColumnsSpelt(record->value, taskColumns())));
        if (file.tasks.isEmpty())
            file.isAttachment = isAttachment(row);
        Task task = DWB_TRY(
            at(where, file.isAttachment ? attachmentOf(row) : taskOf(row, records->delimiter().has_value())));
        if (placeOfId.contains(task.id))
            return badInput(Tr::tr("%1: the same instance_id is already on %2."), where, placeOfId[task.id]);
        placeOfId[task.id] = record->place;
        task.repoUrl = resolvedRepoUrl(task.repoUrl, QFileInfo(path).absoluteDir());
        file.tasks << task;
    }
    if (file.tasks.isEmpty())
        return badInput(Tr::tr("%1 holds no tasks."), path);
    for (const QString &warning : std::as_const(records->warnings))
        file.warnings << path + ", " + warning;
    return file;
}

} // namespace dwb
