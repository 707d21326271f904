#pragma once

#include "base/result.h"

#include <QMap>

class QSaveFile;

namespace dwb {

Result<QByteArray> readFile(const QString &path);

// A user's text file as UTF-8. What TextDecoder cannot read is refused, with the line where it goes wrong.
Result<QByteArray> readTextFile(const QString &path);

// The text files under a folder, by relative path. With `isWanted`, no others are opened.
Result<QMap<QString, QString>> readTextTree(const QString &folder,
                                            const std::function<bool(const QString &)> &isWanted = {});

// In Qt 6.4, commit() alone overlooks a full disk, and puts a cut file in the old one's place.
bool commitWhole(QSaveFile &file);

// Renames in one step, over whatever has the new name.
Result<void> moveOver(const QString &from, const QString &to);

// A file's first bytes, by which its format is known. A pipe gives none, since it can be read only once.
QByteArray signatureOf(const QString &path);
bool isWorkspaceFile(const QString &path);

// Refuses the path of a workspace, or of the files that SQLite keeps beside one.
Result<void> checkNoWorkspaceAt(const QString &path);

// Writes all or nothing, and makes missing folders.
Result<void> writeFile(const QString &path, const QByteArray &content);

// A file built into the program.
QString resourceText(const QString &path);

bool isUtf8(const QByteArray &bytes);
// Several times quicker than Qt's count().
qsizetype countLineEnds(QByteArrayView bytes);

} // namespace dwb
