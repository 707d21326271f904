#include "base/files.h"

#include "base/text.h"

#include <QDir>
#include <QDirIterator>
#include <QSaveFile>

#include <cstdio>

namespace dwb {

bool isUtf8(const QByteArray &bytes)
{
    return bytes.isValidUtf8();
}

qsizetype countLineEnds(QByteArrayView bytes)
{
    qsizetype count = 0;
    for (qsizetype place = bytes.indexOf('\n'); place >= 0; place = bytes.indexOf('\n', place + 1))
        ++count;
    return count;
}

Result<QByteArray> readFile(const QString &path)
{
    if (QFileInfo(path).isDir())
        return badInput(Tr::tr("%1 is a folder, not a file."), path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return badInput(Tr::tr("Cannot read %1: %2"), path, file.errorString());
    return file.readAll();
}

Result<QByteArray> readTextFile(const QString &path)
{
    const QByteArray bytes = DWB_TRY(readFile(path));
    TextDecoder decoder(bytes);
    const std::optional<QByteArray> text = decoder.decode(bytes);
    if (!text || !decoder.finish())
        return badInput(Tr::tr("%1, line %2: this is not UTF-8 text. Save the file as UTF-8."), path,
                        decoder.line());
    return *text;
}

Result<QMap<QString, QString>> readTextTree(const QString &folder,
                                            const std::function<bool(const QString &)> &isWanted)
{
    QMap<QString, QString> files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString path = entries.next();
        const QString relative = QDir(folder).relativeFilePath(path);
        if (!isWanted || isWanted(relative))
            files[relative] = QString::fromUtf8(DWB_TRY(readTextFile(path)));
    }
    return files;
}

bool commitWhole(QSaveFile &file)
{
    return file.flush() && file.commit();
}

Result<void> moveOver(const QString &from, const QString &to)
{
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), to, qt_error_string());
    return {};
}

QByteArray signatureOf(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(16) : QByteArray();
}

bool isWorkspaceFile(const QString &path)
{
    return signatureOf(path).startsWith("SQLite format 3");
}

Result<void> checkNoWorkspaceAt(const QString &path)
{
    const QFileInfo target(path);
    QString database = target.isSymLink() ? target.symLinkTarget() : path;
    if (database.endsWith("-wal") || database.endsWith("-shm"))
        database.chop(4);
    if (isWorkspaceFile(database))
        return badInput(Tr::tr("%1 is a workspace, and will not be overwritten."), path);
    return {};
}

Result<void> writeFile(const QString &path, const QByteArray &content)
{
    DWB_TRY(checkNoWorkspaceAt(path));
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !commitWhole(file))
        return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), path, file.errorString());
    return {};
}

QString resourceText(const QString &path)
{
    const Result<QByteArray> content = readFile(":/" + path);
    if (!content)
        qFatal("%s", qPrintable(content.error().message));
    return QString::fromUtf8(*content);
}

} // namespace dwb
