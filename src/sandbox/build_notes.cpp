#include "sandbox/build_notes.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "base/text.h"

namespace dwb {
namespace {

QString notePathOf(const QString &cache, const Task &task)
{
    const QStringList identity{task.id, task.baseCommit, task.setupCommand};
    return cache + "/shared/notes/" + sha256(identity.join('\n').toUtf8()).left(24) + ".json";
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

} // namespace dwb
