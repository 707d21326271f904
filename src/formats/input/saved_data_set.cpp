#include "formats/input/saved_data_set.h"

#include "formats/input/records.h"

#include <QFileInfo>

namespace dwb {
namespace {

// The names in its lists are those of entries beside the list, and never paths.
QString entryIn(const QString &folder, const QString &name)
{
    return folder + '/' + QFileInfo(name).fileName();
}

Result<QString> folderOfSplit(const QString &folder, const QString &wanted)
{
    const Json list = DWB_TRY(readDocument(folder + "/dataset_dict.json"));
    if (list.isUndefined() && !wanted.isEmpty())
        return badInput(Tr::tr("%1 has no splits."), folder);
    if (list.isUndefined())
        return folder;
    const QStringList splits = list["splits"].toQt().toVariant().toStringList();
    const QString usual = splits.size() == 1 ? splits.first() : "test";
    const QString split = wanted.isEmpty() ? usual : wanted;
    if (!splits.contains(split))
        return badInput(Tr::tr("%1 has no split \"%2\". Choose one of these, or its folder: %3."), folder,
                        split, splits.join(", "));
    return entryIn(folder, split);
}

} // namespace

bool isSavedDataSet(const QString &folder)
{
    return QFileInfo::exists(folder + "/dataset_dict.json")
           || (QFileInfo::exists(folder + "/state.json") && QFileInfo::exists(folder + "/dataset_info.json"));
}

Result<QStringList> filesOfSavedDataSet(const QString &folder, const QString &split)
{
    const QString splitFolder = DWB_TRY(folderOfSplit(folder, split));
    const Json state = DWB_TRY(readDocument(splitFolder + "/state.json"));
    QStringList files;
    for (const auto &file : state["_data_files"].toArray())
        files << entryIn(splitFolder, file["filename"].toString());
    if (files.isEmpty())
        return badInput(Tr::tr("%1 holds no tasks."), splitFolder);
    return files;
}

} // namespace dwb
