#pragma once

#include "base/result.h"

#include <QJsonObject>
#include <QMap>

namespace dwb {

struct TreeFile
{
    QByteArray content;
    bool isExecutable = false;

    bool operator==(const TreeFile &) const = default;
};

// A small folder in memory, by relative path.
using FileTree = QMap<QString, TreeFile>;

// A link is followed only to a file inside `bounds`, so that a stranger's folder cannot pick up the user's
// files.
Result<TreeFile> readFileWithin(const QString &path, const QString &bounds);
// The same for all files under a folder, up to 32 MiB. A folder that does not exist is empty.
Result<FileTree> readFileTree(const QString &folder, const QString &bounds);
Result<void> writeFileTree(const QString &folder, const FileTree &files);

// Each path maps to its text, or else to an object with "text" or "base64", and perhaps "executable".
QJsonObject fileTreeToJson(const FileTree &files);
// An absent value is an empty tree.
Result<FileTree> fileTreeFromJson(const QJsonValue &value);

} // namespace dwb
