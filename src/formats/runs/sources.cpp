#include "formats/runs/sources.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace dwb {
namespace {

QString runFolderAround(const QString &folder)
{
    static const QRegularExpression part(
        R"(\A(logs|trajs|trajectories|conversations|eval_(results|outputs))\z)");
    return nameIn(folder).contains(part) ? parentOf(folder) : folder;
}

} // namespace

QString nameIn(const QString &path)
{
    return QFileInfo(path).fileName();
}

QString parentOf(const QString &path)
{
    return QFileInfo(path).path();
}

QString stemOf(const QString &path)
{
    static const QRegularExpression endings(
        R"((?<=.)(\.(traj|trajectory|preds?|predictions))?(\.(jsonl?|ndjson|csv|tsv|txt|parquet|traj|pred|eval))?(\.(gz|zst|xz|bz2))?\z)",
        QRegularExpression::CaseInsensitiveOption);
    return nameIn(path).remove(endings);
}

bool isCommonName(const QString &name)
{
    static const QRegularExpression common(
        R"(\A((all_)?pred(s|ictions)?|outputs?([._](swebench|report|errors))?|results?|reports?|logs|runs|trajectory)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(common);
}

Source fileSource(SourceKind kind, const QString &format, const QString &path)
{
    const QString folder = runFolderAround(parentOf(path));
    const QString alias = isCommonName(stemOf(path)) ? QString() : stemOf(path);
    return {.kind = kind,
            .format = format,
            .label = alias.isEmpty() ? nameIn(folder) : alias,
            .place = path,
            .folder = folder,
            .alias = alias,
            .isOneFile = true};
}

Source folderSource(SourceKind kind, const QString &format, const QString &path, const QString &taskId)
{
    const QString parent = parentOf(path);
    const QString place = !taskId.isEmpty() && nameIn(parent) == taskId ? parentOf(parent) : parent;
    return {.kind = kind,
            .format = format,
            .label = nameIn(runFolderAround(place)),
            .place = place,
            .folder = runFolderAround(place)};
}

} // namespace dwb
