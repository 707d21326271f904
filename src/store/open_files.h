#pragma once

#include "base/result.h"

#include <QStringList>

namespace dwb {

// The three files of an open workspace: the database, its log and the log's index. SQLite goes on using a
// file that has been deleted or replaced, and would then write where no other program looks.
class OpenFiles
{
public:
    // A connection must have read the workspace, and must stay open, so that all three exist.
    explicit OpenFiles(const QString &path);

    // An error once a path no longer leads to the file that is open.
    Result<void> checkInPlace() const;

private:
    struct File
    {
        QByteArray path;
        std::pair<quint64, quint64> inode;
    };

    QList<File> m_files;
};

// SQLite takes POSIX locks, and a process loses those when any of its code closes any descriptor of the file:
// a file dialog that sniffs it is enough. Another program then believes that it is alone, and deletes the
// log. This has SQLite take Linux's open-file-description locks instead, which only SQLite's own close
// releases. Programs with ordinary locks see and respect them. Call it before the first connection is opened.
void useSturdySqliteLocks();

} // namespace dwb
