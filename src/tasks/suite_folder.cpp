#include "tasks/suite_folder.h"

#include "base/files.h"
#include "base/json.h"
#include "core/task_columns.h"
#include "formats/input/fields.h"
#include "formats/input/task_rows.h"
#include "formats/stored/fact_json.h"
#include "store/suite_revisions.h"
#include "tasks/fact_editing.h"
#include "tasks/message_review.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace dwb {
namespace {

constexpr QLatin1String orderFile("suite.json");
constexpr QLatin1String rowFile("task.json");
constexpr QLatin1String factsFile("facts.json");

// The columns that have a file of their own, so that git shows their changes line by line.
constexpr std::array columnFiles{std::pair("problem_statement", "issue.md"), std::pair("patch", "gold.patch"),
                                 std::pair("test_patch", "tests.patch")};

QString folderNameOf(const Task &task)
{
    QString name = QString::fromLatin1(QUrl::toPercentEncoding(task.id));
    return name.startsWith('.') ? name.replace(0, 1, "%2E") : name;
}

// Someone else's link could bring any file of this computer into an issue, or have an export write over it.
Result<void> checkNoLink(const QString &path)
{
    if (QFileInfo(path).isSymLink())
        return badInput(Tr::tr("%1 is a symbolic link, and those are not followed."), path);
    return {};
}

Result<QJsonValue> readJsonFile(const QString &path)
{
    DWB_TRY(checkNoLink(path));
    return at(QFileInfo(path).fileName(), parseJson(DWB_TRY(readTextFile(path))));
}

Result<void> writeInExport(const QString &path, const QByteArray &content)
{
    DWB_TRY(checkNoLink(path));
    if (!content.isEmpty())
        return writeFile(path, content);
    if (QFile file(path); file.exists() && !file.remove())
        return badInput(Tr::tr("Cannot remove %1: %2"), path, file.errorString());
    return {};
}

// One that has lost its task.json still counts, so that it is reported and not passed over.
bool isTaskFolder(const QDir &folder)
{
    return folder.exists(rowFile) || std::ranges::any_of(columnFiles, [&](const auto &entry) {
               return folder.exists(entry.second);
           });
}

// The tasks' folders, in the order of suite.json. Any that it does not list follow by name.
Result<QStringList> taskFoldersIn(const QDir &folder, bool onlyListed)
{
    QStringList present = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    present.removeIf([&](const QString &name) { return !isTaskFolder(folder.filePath(name)); });
    QStringList names;
    if (folder.exists(orderFile))
        names = DWB_TRY(readJsonFile(folder.filePath(orderFile)))["tasks"].toVariant().toStringList();
    names.removeIf([&](const QString &name) { return !present.contains(name); });
    if (!onlyListed)
        names << present;
    names.removeDuplicates();
    return names;
}

// With an empty row, it removes the task's files.
Result<void> writeTaskFolder(const QDir &folder, QJsonObject row, const std::optional<FactList> &factList)
{
    DWB_TRY(checkNoLink(folder.path()));
    for (const auto &[name, file] : columnFiles)
        DWB_TRY(writeInExport(folder.filePath(file), row.take(name).toString().toUtf8()));
    QByteArray facts;
    if (factList)
        facts = QJsonDocument(QJsonObject{{"facts", encodeJson(factList->facts)},
                                          {"writer", orNull(factList->writer)},
                                          {"edited", factList->wasEdited}})
                    .toJson();
    DWB_TRY(writeInExport(folder.filePath(factsFile), facts));
    return writeInExport(folder.filePath(rowFile),
                         row.isEmpty() ? QByteArray() : QJsonDocument(row).toJson());
}

// An export removes only what was pruned from its suite. Any other task there may be the only copy.
Result<void> checkWerePruned(Database &database, const SuiteExport &request, const QStringList &folderNames)
{
    const QSet<QString> known = DWB_TRY(listTaskIdsEverIn(database, request.suiteName));
    for (const QString &name : folderNames) {
        if (!known.contains(QUrl::fromPercentEncoding(name.toUtf8())))
            return badInput(
                Tr::tr("%1 holds the task %2, which the suite \"%3\" never had. Import that folder "
                       "first, or choose another."),
                request.folder, name, request.suiteName);
    }
    return {};
}

// A suite that is kept in the repository of its tasks finds that in any clone.
QString exportedRepoUrl(const Task &task, const QDir &taskFolder, const SuiteExport &request)
{
    if (!task.repoUrl.startsWith('/'))
        return task.repoUrl;
    if (!request.repoUrl.isEmpty())
        return request.repoUrl;
    const bool isInside = taskFolder.path().startsWith(task.repoUrl + '/');
    return isInside ? taskFolder.relativeFilePath(task.repoUrl) : task.repoUrl;
}

Result<FactList> readFactsFile(const QString &path)
{
    const QJsonValue json = DWB_TRY(readJsonFile(path));
    const QJsonArray facts = json["facts"].toArray();
    const auto isFact = [](const QJsonValue &fact) {
        return !fact["text"].toString().isEmpty() && fact["needed"].isBool();
    };
    if (!json["facts"].isArray() || !std::all_of(facts.begin(), facts.end(), isFact))
        return badInput(Tr::tr("%1 must have a list of facts, each with text and needed."), factsFile);
    return FactList{fromJson<QList<Fact>>(facts), json["writer"].toString(), json["edited"].toBool()};
}

Result<Task> readTaskFolder(const QDir &folder, QHash<QString, FactList> &factLists)
{
    static const QRegularExpression notRelative(R"(\A([^/]+:|/|\z))");
    if (!folder.exists(rowFile))
        return badInput(Tr::tr("%1 is missing or empty."), rowFile);
    const QString path = folder.filePath(rowFile);
    const QJsonValue json = DWB_TRY(readJsonFile(path));
    if (!json.isObject())
        return badInput(Tr::tr("%1: a task must be a JSON object."), rowFile);
    QJsonObject row = json.toObject();
    for (const auto &[name, file] : columnFiles) {
        DWB_TRY(checkNoLink(folder.filePath(file)));
        if (!folder.exists(file))
            continue;
        const QString text = QString::fromUtf8(DWB_TRY(readTextFile(folder.filePath(file))));
        row[name] = QString(file).endsWith(".patch") ? withGitLineEnds(text) : text;
    }
    if (row.value("problem_statement").toString().isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), "issue.md");
    Task task = DWB_TRY(taskFromRow(row));
    DWB_TRY(checkTaskColumns(task));
    if (task.repoUrl.startsWith("~/"))
        task.repoUrl.replace(0, 1, QDir::homePath());
    if (!task.repoUrl.contains(notRelative))
        task.repoUrl = QDir::cleanPath(folder.absoluteFilePath(task.repoUrl));
    if (folder.exists(factsFile))
        factLists[task.issue] = DWB_TRY(readFactsFile(folder.filePath(factsFile)));
    return task;
}

Result<void> readRowFiles(const QDir &folder, TaskFile &all, const Pulse &pulse)
{
    const QStringList patterns{"*.json", "*.jsonl", "*.csv", "*.tsv", "*.parquet", "*.arrow"};
    for (const QString &name : folder.entryList(patterns, QDir::Files, QDir::Name)) {
        if (name == orderFile)
            continue;
        const QString path = folder.filePath(name);
        const TaskFile file = DWB_TRY(readTaskRows(path, pulse));
        if (file.isAttachment)
            return badInput(Tr::tr("%1 has only first messages or personas. Attach it by itself."), path);
        all.tasks << file.tasks;
        all.warnings << file.warnings;
        all.unusable << file.unusable;
    }
    return {};
}

} // namespace

Result<ExportedSuite> exportSuite(Database &database, const SuiteExport &request)
{
    if (request.folder.trimmed().isEmpty())
        return badInput(Tr::tr("Give %1."), Tr::tr("the folder"));
    const QDir folder(QDir::cleanPath(QFileInfo(request.folder).absoluteFilePath()));
    const QList<TaskFacts> all = DWB_TRY(loadSuiteFacts(database, request.suiteName));
    if (!folder.isEmpty() && !folder.exists(orderFile))
        return badInput(Tr::tr("%1 holds other files. Choose an empty folder, or that of an earlier export."),
                        folder.path());
    QStringList stale = DWB_TRY(taskFoldersIn(folder, true));
    QStringList names;
    for (const TaskFacts &one : all) {
        names << folderNameOf(one.task);
        stale.removeAll(names.last());
    }
    DWB_TRY(checkWerePruned(database, request, stale));
    for (const QString &name : std::as_const(stale)) {
        DWB_TRY(writeTaskFolder(folder.filePath(name), {}, std::nullopt));
        folder.rmdir(name);
    }
    // This comes before the tasks, so that an export which was cut short can be made again.
    const QJsonObject order{{"tasks", QJsonArray::fromStringList(names)}};
    DWB_TRY(writeInExport(folder.filePath(orderFile), QJsonDocument(order).toJson()));
    // A patch does not apply once git has changed its line ends.
    if (!folder.exists(".gitattributes"))
        DWB_TRY(writeInExport(folder.filePath(".gitattributes"), "* -text\n"));

    int withLocalPath = 0;
    for (auto [task, factList] : all) {
        const QDir taskFolder(folder.filePath(folderNameOf(task)));
        task.repoUrl = exportedRepoUrl(task, taskFolder, request);
        withLocalPath += task.repoUrl.startsWith('/') ? 1 : 0;
        DWB_TRY(writeTaskFolder(taskFolder, taskToRow(task), factList));
    }
    ExportedSuite exported{static_cast<int>(all.size()), static_cast<int>(stale.size())};
    if (withLocalPath > 0)
        exported.warnings << Tr::tr("In %n task(s) the repository is a path on this computer. For others to "
                                    "run them, export with its URL.",
                                    nullptr, withLocalPath);
    const MessageQueue queue = DWB_TRY(loadMessageQueue(database, request.suiteName));
    if (const auto n = std::ranges::count(queue.messages, false, &QueuedMessage::isInSuite))
        exported.warnings << Tr::tr("Left out %n first message(s) of the review queue that are not yet in "
                                    "the suite.",
                                    nullptr, static_cast<int>(n));
    return exported;
}

QString describe(const ExportedSuite &exported, const QString &folder)
{
    QString text = Tr::tr("Wrote %n task(s) to %1.", nullptr, exported.tasks).arg(folder);
    if (exported.removed > 0)
        text += ' ' + Tr::tr("Removed %n that the suite no longer has.", nullptr, exported.removed);
    return text;
}

Result<TaskFile> readSuiteFolder(const QString &folder, QHash<QString, FactList> &factLists,
                                 const Pulse &pulse)
{
    const QDir root(folder);
    TaskFile file;
    if (root.exists(rowFile)) {
        file.tasks << DWB_TRY(at(folder, readTaskFolder(root, factLists)));
        return file;
    }
    QHash<QString, QString> folderOfId;
    for (const QString &name : DWB_TRY(taskFoldersIn(root, false))) {
        DWB_TRY(pulse(0));
        const QString path = root.filePath(name);
        Result<Task> task = checkNoLink(path).and_then([&] { return readTaskFolder(path, factLists); });
        if (task && folderOfId.contains(task->id))
            task = badInput(Tr::tr("%1 has the same instance_id."), folderOfId[task->id]);
        if (task) {
            folderOfId[task->id] = name;
            file.tasks << *task;
        } else {
            file.unusable << UnusableTask{path, {}, task.error().message};
        }
    }
    DWB_TRY(readRowFiles(root, file, pulse));
    if (file.tasks.isEmpty() && file.unusable.isEmpty())
        return badInput(Tr::tr("%1 holds no tasks."), folder);
    return file;
}

} // namespace dwb
