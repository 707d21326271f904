#pragma once

#include "sandbox/scratch_folder.h"

namespace dwb {

// A folder's files are written aside and moved in at the end, so that half an export cannot pass for the
// whole. Other files in a folder that exists stay.
class DraftFolder
{
public:
    static Result<DraftFolder> make(const QString &target);

    // Where to write the file that is to have this path within the folder.
    QString filePath(const QString &name) const { return m_scratch->filePath("draft/" + name); }
    Result<void> publish() const;

private:
    DraftFolder() = default;

    QString m_target;
    bool m_isNew = false;
    std::unique_ptr<ScratchFolder> m_scratch;
};

} // namespace dwb
