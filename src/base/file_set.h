#pragma once

#include "base/result.h"

#include <QJsonObject>
#include <QMap>

namespace dwb {

struct KeptFile
{
    QByteArray content;
    bool isExecutable = false;

    bool operator==(const KeptFile &) const = default;
};

// A small folder in memory, by relative path.
using FileSet = QMap<QString, KeptFile>;

// A link is followed only to a file inside `bounds`, so that a stranger's folder cannot pick up the user's
// files.
Result<KeptFile> readFileWithin(const QString &path, const QString &bounds);
// The same for all files under a folder, up to 32 MiB. A folder that does not exist is empty.
Result<FileSet> readFileSet(const QString &folder, const QString &bounds);
Result<void> writeFileSet(const QString &folder, const FileSet &files);

// Each path maps to its text, or else to an object with "text" or "base64", and perhaps "executable".
QJsonObject fileSetToJson(const FileSet &files);
// An absent value is an empty set.
Result<FileSet> fileSetFromJson(const QJsonValue &value);

} // namespace dwb
