#include "formats/input/task_file.h"

#include "base/json.h"
#include "core/task_columns.h"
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

bool isAttachment(const JsonMap &row)
{
    return (row.contains("first_message") || row.contains("persona")) && !row.contains("problem_statement")
           && !row.contains("FAIL_TO_PASS");
}

Result<Task> attachmentOf(const JsonMap &row)
{
    Task task;
    task.id = DWB_TRY(labelIn(row, "instance_id"));
    task.persona = DWB_TRY(labelIn(row, "persona"));
    if (!DWB_TRY(labelIn(row, "first_message")).isEmpty())
        task.firstMessage = row["first_message"].toQt().toVariant().toString();
    if (task.id.isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), "instance_id");
    return task;
}

// A cell cannot tell empty text from none, and holds an object only as text.
QJsonObject withCellsRead(QJsonObject row)
{
    static const QStringList objects{"repo_files",
                                     "install_config",
                                     taskColumn::imageFiles,
                                     taskColumn::imageVariables,
                                     taskColumn::verifierFiles,
                                     taskColumn::solutionFiles};
    for (auto cell = row.begin(); cell != row.end(); ++cell) {
        if (objects.contains(cell.key()) && cell->isString())
            *cell = parseJson(cell->toString().toUtf8()).value_or(*cell);
        else if (cell.key() == "patch" || cell.key() == "test_patch")
            *cell = withGitLineEnds(cell->toString());
        else if (cell->isNull() && !taskColumns().contains(cell.key()))
            *cell = "";
    }
    return row;
}

bool isOfSweSmith(const QJsonObject &row)
{
    return row["image_name"].toString().contains("swesmith.")
           || row["repo"].toString().startsWith("swesmith/");
}

Result<Task> taskOf(const JsonMap &given, bool isCsv)
{
    QJsonObject row = Json(given).toQt().toObject();
    if (isOfSweSmith(row))
        return badInput(Tr::tr("It is SWE-smith's, whose patch makes the bug and is no fix, and whose image "
                               "holds the code without the bug."));
    for (const QString &column : QStringList{"test_network", taskColumn::skipsFail}) {
        if (const std::optional<bool> flag = DWB_TRY(flagIn(given, column)))
            row[column] = *flag;
    }
    Task task = DWB_TRY(taskFromRow(isCsv ? withCellsRead(row) : row));
    DWB_TRY(checkTaskColumns(task));
    return task;
}

Result<Task> taskOfRecord(const Json &value, bool isOfAttachment, bool isCsv)
{
    if (!value.isObject())
        return badInput(Tr::tr("a task must be a JSON object."));
    const JsonMap row = DWB_TRY(withColumnsSpelt(value, taskColumns()));
    return isOfAttachment ? attachmentOf(row) : taskOf(row, isCsv);
}

} // namespace

Result<TaskFile> readTaskRows(const QString &path, const Pulse &pulse)
{
    const auto records = DWB_TRY(at(path, openRecords(path, pulse)));
    if (!records)
        return badInput(Tr::tr("%1 is neither Parquet nor JSON, nor CSV with a column instance_id."), path);
    TaskFile file;
    const Json first = DWB_TRY(at(path, records->first()));
    file.isAttachment = isAttachment(withColumnsSpelt(first, taskColumns()).value_or(JsonMap()));
    QHash<QString, QString> placeOfId;
    const auto add = [&](const Record &record) -> Result<void> {
        Result<Task> task = taskOfRecord(record.value, file.isAttachment, records->delimiter().has_value());
        if (task && placeOfId.contains(task->id))
            task = badInput(Tr::tr("the same instance_id is already on %1."), placeOfId[task->id]);
        if (!task) {
            file.unusable << UnusableTask{path + ", " + record.place, record.value["instance_id"].toString(),
                                          task.error().message};
            return {};
        }
        placeOfId[task->id] = record.place;
        task->repoUrl = resolvedRepoUrl(task->repoUrl, QFileInfo(path).absoluteDir());
        file.tasks << *task;
        return {};
    };
    DWB_TRY(at(path, records->forEach(add)));
    if (file.tasks.isEmpty() && file.unusable.isEmpty())
        return badInput(Tr::tr("%1 holds no tasks."), path);
    for (const QString &warning : std::as_const(records->warnings))
        file.warnings << path + ", " + warning;
    return file;
}

Result<TaskFile> readTaskFile(const QString &path, const Pulse &pulse)
{
    TaskFile file = DWB_TRY(readTaskRows(path, pulse));
    if (!file.unusable.isEmpty())
        return badInput(file.unusable.first().text());
    return file;
}

} // namespace dwb
