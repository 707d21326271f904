#include "exchange/sharing/draft_folder.h"

#include "base/files.h"
#include "base/folders.h"

#include <QDirIterator>

namespace dwb {

Result<DraftFolder> DraftFolder::make(const QString &target)
{
    DraftFolder draft;
    draft.m_target = QDir(target).absolutePath();
    const QFileInfo there(draft.m_target);
    draft.m_isNew = !there.exists();
    if (!draft.m_isNew && !there.isDir())
        return badInput(Tr::tr("%1 is a file, not a folder."), target);
    // A rename works only within one file system, and a folder that exists may be the root of its own.
    const QString prefix = draft.m_target + (draft.m_isNew ? ".partial-" : "/.partial-");
    draft.m_scratch = DWB_TRY(at(Tr::tr("Cannot write %1").arg(target), ScratchFolder::make(prefix)));
    DWB_TRY(makeFolder(draft.filePath({})));
    return draft;
}

Result<void> DraftFolder::publish() const
{
    const QDir draft(filePath({}));
    if (m_isNew)
        return moveOver(draft.path(), m_target);

    // All places are checked first, so that a refusal leaves no mixture of old and new files.
    QMap<QString, QString> places;
    QDirIterator files(draft.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString file = files.next();
        const QString place = m_target + '/' + draft.relativeFilePath(file);
        if (QFileInfo(place).isDir())
            return badInput(Tr::tr("%1 is a folder, not a file."), place);
        DWB_TRY(checkNoWorkspaceAt(place));
        places[file] = place;
    }
    for (const auto &[file, place] : places.asKeyValueRange()) {
        DWB_TRY(makeFolder(QFileInfo(place).path()));
        DWB_TRY(moveOver(file, place));
    }
    return {};
}

} // namespace dwb
