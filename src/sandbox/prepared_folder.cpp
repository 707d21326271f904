#include "sandbox/prepared_folder.h"

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "sandbox/image_name.h"

#include <QDir>

namespace dwb {
namespace {

// The name changes with all that the environment is made from, so an edited task counts as not prepared.
QString recordPathOf(const QString &folder, const Backend &backend, const Task &task)
{
    const QJsonObject identity{{"id", task.id},
                               {"image", backend.runsImages() ? imageOf(task).value_or(QString()) : ""},
                               {"commit", task.baseCommit},
                               {"version", task.version},
                               {"files", toJsonObject(task.repoFiles)},
                               {"setup", task.setupCommand},
                               {"setup_commit", task.setupCommit()},
                               {"toolchains", task.toolchains().join(':')}};
    return folder + "/prepared/" + sha256(compactJson(identity)).left(24) + ".json";
}

// Its paths are relative, since the folder may be moved, or be mounted elsewhere on the nodes.
QJsonObject recordOf(const Environment &environment, const QDir &folder)
{
    QJsonArray mounts;
    for (const Mount &mount : environment.mounts)
        mounts << QJsonObject{{"from", folder.relativeFilePath(mount.hostPath)}, {"at", mount.path}};
    return {{"folder", folder.relativeFilePath(environment.folder)},
            {"id", environment.id},
            {"mounts", mounts},
            {"installed_again", environment.isInstalledAgain},
            {"differences", environment.differences}};
}

Environment environmentIn(const QJsonObject &record, const QDir &folder)
{
    Environment environment{.folder = folder.filePath(record["folder"].toString()),
                            .id = record["id"].toString(),
                            .isInstalledAgain = record["installed_again"].toBool(),
                            .differences = record["differences"].toArray()};
    for (const QJsonValue mount : record["mounts"].toArray())
        environment.mounts << Mount{folder.filePath(mount["from"].toString()), mount["at"].toString()};
    return environment;
}

} // namespace

Result<void> addToPreparedFolder(const QString &folder, const Backend &backend, const Task &task,
                                 const Progress &progress, const Cancellation &cancellation)
{
    DWB_TRY(backend.checkSupported(task));
    const Environment environment = DWB_TRY(backend.prepare(task, progress, cancellation));
    DWB_TRY(backend.saveImages(task, cancellation));
    const QJsonObject record = backend.runsImages() ? QJsonObject() : recordOf(environment, folder);
    return writeFile(recordPathOf(folder, backend, task), compactJson(record));
}

Result<Environment> findPrepared(const QString &folder, const Backend &backend, const Task &task)
{
    const Result<QByteArray> record = readFile(recordPathOf(folder, backend, task));
    if (record && backend.runsImages())
        return Environment();
    Environment environment = environmentIn(storedObject(record.value_or(QByteArray())), folder);
    if (record && QFile::exists(environment.folder + "/ready"))
        return environment;
    return tl::unexpected(notPrepared(folder, Tr::tr("Its environment for %1").arg(backend.description())));
}

Error notPrepared(const QString &folder, const QString &what)
{
    return badInput(
               Tr::tr("%1 is not in the prepared folder %2, so nothing is fetched or built here. Where "
                      "there is a network, run: dwb tasks prepare --suite SUITE --sandbox KIND --into %2"),
               what, folder)
        .value();
}

} // namespace dwb
