#include "sandbox/build_notes.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "base/text.h"

#include <QDir>
#include <QSet>

namespace dwb {
namespace {

QString notePathOf(const QString &cache, const Task &task)
{
    const QStringList identity{task.id, task.baseCommit, task.setupCommand};
    return cache + "/shared/notes/" + sha256(identity.join('\n').toUtf8()).left(24) + ".json";
}

// They are hundreds of thousands of files, so they are counted again only after an installation.
qint64 bytesOfPythons(const QString &store, const Cancellation &cancellation)
{
    int installations = 0;
    for (const QFileInfo &folder : QDir(store).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        installations += QFile::exists(folder.filePath() + "/ready") ? 1 : 0;
    const QString path = store + "-size.json";
    const QJsonObject known = storedObject(readFile(path).value_or(QByteArray()));
    if (known["installations"].toInt() == installations)
        return known["bytes"].toInteger();
    const qint64 bytes = bytesUnder(store, SharedFiles::CountedOnce, cancellation);
    if (!cancellation.isCancelled())
        std::ignore =
            writeScratchFile(path, compactJson({{"installations", installations}, {"bytes", bytes}}));
    return bytes;
}

// A task that shares its set-up has only a link to the packages, which lie in an environment of no task.
qint64 bytesOfSharedSetups(const QDir &environments, const Cancellation &cancellation)
{
    QSet<QString> setups;
    for (const QFileInfo &folder : environments.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const QFileInfo packages(folder.filePath() + "/env"); packages.isSymLink())
            setups << packages.symLinkTarget();
    }
    qint64 bytes = 0;
    for (const QString &packages : std::as_const(setups))
        bytes += bytesUnder(packages, SharedFiles::CountedOnce, cancellation);
    return bytes;
}

} // namespace

std::optional<BuildNote> readBuildNote(const QString &cache, const Task &task)
{
    const QJsonObject note = storedObject(readFile(notePathOf(cache, task)).value_or(QByteArray()));
    if (note.isEmpty())
        return std::nullopt;
    return BuildNote{note["bytes"].toInteger(), note["seconds"].toDouble(), note["differences"].toArray()};
}

Result<void> writeBuildNote(const QString &cache, const Task &task, const Environment &environment,
                            double seconds)
{
    const QJsonObject note{{"bytes", bytesUnder(environment.folder, SharedFiles::LeftOut, Cancellation())},
                           {"seconds", seconds},
                           {"differences", environment.differences}};
    const QString path = notePathOf(cache, task);
    DWB_TRY(makeFolder(path.section('/', 0, -2)));
    return writeScratchFile(path, compactJson(note));
}

qint64 sharedEnvironmentBytes(const QString &cache, const Cancellation &cancellation)
{
    // The tasks' folders link to the history, and would take their part of it away from the count.
    return bytesOfPythons(cache + "/shared/python", cancellation)
           + bytesUnder(cache + "/shared/history", SharedFiles::CountedInFull, cancellation)
           + bytesOfSharedSetups(QDir(cache + "/environments"), cancellation);
}

} // namespace dwb
