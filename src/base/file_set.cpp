#include "base/file_set.h"

#include "base/files.h"
#include "base/folders.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace dwb {
namespace {

constexpr qint64 mostSetBytes = qint64(32) << 20;

tl::unexpected<Error> tooLargeToKeep(const QString &path)
{
    return badInput(Tr::tr("%1 holds more than 32 MiB, which is too much to keep with a task."), path);
}

} // namespace

Result<KeptFile> readFileWithin(const QString &path, const QString &bounds)
{
    const QFileInfo file(path);
    if (!file.exists() && !file.isSymLink())
        return badInput(Tr::tr("%1 is missing."), path);
    if (!file.isFile() || !file.canonicalFilePath().startsWith(QFileInfo(bounds).canonicalFilePath() + '/'))
        return badInput(Tr::tr("%1 is neither a file nor a link to a file inside %2."), path, bounds);
    if (file.size() > mostSetBytes)
        return tooLargeToKeep(path);
    const QByteArray content = DWB_TRY(readFile(path));
    return KeptFile{content, file.permission(QFile::ExeOwner)};
}

Result<FileSet> readFileSet(const QString &folder, const QString &bounds)
{
    FileSet files;
    qint64 bytes = 0;
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir() && !entry.isSymLink())
            continue;
        const KeptFile file = DWB_TRY(readFileWithin(entry.filePath(), bounds));
        bytes += file.content.size();
        if (bytes > mostSetBytes)
            return tooLargeToKeep(folder);
        files[QDir(folder).relativeFilePath(entry.absoluteFilePath())] = file;
    }
    return files;
}

Result<void> writeFileSet(const QString &folder, const FileSet &files)
{
    DWB_TRY(makeFolder(folder));
    for (const auto &[name, file] : files.asKeyValueRange()) {
        const QString path = folder + '/' + name;
        DWB_TRY(makeFolder(QFileInfo(path).path()));
        DWB_TRY(writeScratchFile(path, file.content));
        QFile::Permissions mode = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther;
        if (file.isExecutable)
            mode |= QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther;
        if (!QFile::setPermissions(path, mode))
            return fail(ErrorKind::Failed, Tr::tr("Cannot write %1."), path);
    }
    return {};
}

QJsonObject fileSetToJson(const FileSet &files)
{
    QJsonObject object;
    for (const auto &[name, file] : files.asKeyValueRange()) {
        const QString text = QString::fromUtf8(file.content);
        const bool isText = text.toUtf8() == file.content && !file.content.contains('\0');
        if (isText && !file.isExecutable)
            object[name] = text;
        else if (isText)
            object[name] = QJsonObject{{"text", text}, {"executable", true}};
        else
            object[name] =
                QJsonObject{{"base64", QString(file.content.toBase64())}, {"executable", file.isExecutable}};
    }
    return object;
}

Result<FileSet> fileSetFromJson(const QJsonValue &value)
{
    static const QRegularExpression escapes(R"(\A/|\A\z|(\A|/)\.\.(/|\z)|\x00)");
    if (!value.isObject() && !value.isUndefined() && !value.isNull() && value != "")
        return badInput(Tr::tr("It must map paths to their content."));
    FileSet files;
    const QJsonObject object = value.toObject();
    for (const QString &name : object.keys()) {
        const QJsonValue entry = object[name];
        // Parquet and Arrow give each row the paths of all rows.
        if (entry.isNull())
            continue;
        const QJsonValue text = entry.isString() ? entry : entry["text"];
        const auto bytes = QByteArray::fromBase64Encoding(entry["base64"].toString().toLatin1(),
                                                          QByteArray::AbortOnBase64DecodingErrors);
        const bool hasContent = text.isString() || (entry["base64"].isString() && bytes);
        if (!hasContent || name.contains(escapes))
            return badInput(Tr::tr("\"%1\" must be a file inside the folder, as text or base64."), name);
        files[name] = {text.isString() ? text.toString().toUtf8() : *bytes, entry["executable"].toBool()};
    }
    return files;
}

} // namespace dwb
