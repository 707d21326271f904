#include "agents/program/fingerprint.h"

#include "base/text.h"

#include <QDateTime>
#include <QDir>

#include <filesystem>
#include <mutex>

namespace dwb {
namespace {

// These change when the agent is merely run, checked or fetched.
bool isByproduct(const QString &name)
{
    static const QStringList names{".git", "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache"};
    return names.contains(name);
}

// Files and links, in the same order on every machine. Links are not followed.
Result<QFileInfoList> filesUnder(const QString &root, const Cancellation &cancellation)
{
    constexpr QDir::Filters everything =
        QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    QFileInfoList files;
    for (QStringList folders{root}; !folders.isEmpty();) {
        if (cancellation.isCancelled())
            return cancelled();
        const QFileInfoList entries = QDir(folders.takeLast()).entryInfoList(everything, QDir::Name);
        for (const QFileInfo &entry : entries) {
            if (isByproduct(entry.fileName()))
                continue;
            if (entry.isSymLink() || entry.isFile())
                files << entry;
            else if (entry.isDir())
                folders << entry.filePath();
        }
    }
    return files;
}

// Its times and sizes, which tell cheaply that nothing has been touched.
QString stampOf(const QFileInfoList &files)
{
    QByteArray stamp;
    for (const QFileInfo &file : files) {
        stamp += file.filePath().toUtf8() + '\0';
        if (file.isSymLink())
            stamp += file.symLinkTarget().toUtf8();
        else
            stamp += QByteArray::number(file.metadataChangeTime().toMSecsSinceEpoch()) + ' '
                     + QByteArray::number(file.size());
        stamp += '\0';
    }
    return sha256(stamp);
}

Result<QByteArray> describeContent(const QFileInfo &entry, const Cancellation &cancellation)
{
    if (entry.isSymLink()) {
        std::error_code ignored;
        return "link "
               + QByteArray(std::filesystem::read_symlink(entry.filesystemFilePath(), ignored).c_str());
    }
    QFile file(entry.filePath());
    // The agent cannot read it either.
    if (!file.open(QIODevice::ReadOnly))
        return QByteArray("unreadable");
    constexpr qint64 pieceSize = 1 << 20;
    QByteArray description = entry.permission(QFile::ExeOwner) ? "program " : "file ";
    for (qint64 left = file.size(); left > 0; left -= pieceSize) {
        if (cancellation.isCancelled())
            return cancelled();
        description += sha256(file.read(std::min(left, pieceSize))).toLatin1();
    }
    return description;
}

Result<QString> fingerprintOfFolder(const QString &folder, const Cancellation &cancellation)
{
    static std::mutex mutex;
    static QHash<QString, QString> fingerprintsByStamp;

    const QString root = QFileInfo(folder).canonicalFilePath();
    if (!QFileInfo(root).isDir())
        return badInput(Tr::tr("The agent's folder %1 does not exist."), folder);
    const QFileInfoList files = DWB_TRY(filesUnder(root, cancellation));
    const QString stamp = root + stampOf(files);
    if (const std::scoped_lock lock(mutex); fingerprintsByStamp.contains(stamp))
        return fingerprintsByStamp.value(stamp);
    QByteArray listing;
    for (const QFileInfo &file : files) {
        const QByteArray content = DWB_TRY(describeContent(file, cancellation));
        listing += file.filePath().mid(root.size()).toUtf8() + '\0' + content + '\0';
    }
    const std::scoped_lock lock(mutex);
    return fingerprintsByStamp[stamp] = sha256(listing);
}

} // namespace

bool takesFingerprint(const AgentProgram &program)
{
    return program.version.isEmpty() && !program.folders.isEmpty();
}

Result<QStringList> fingerprintOf(const AgentProgram &program, const Cancellation &cancellation)
{
    QStringList hashes;
    for (const QString &folder : program.folders)
        hashes << DWB_TRY(fingerprintOfFolder(folder, cancellation));
    return hashes;
}

Result<void> checkAgentUnchanged(const Run &run, const AgentProgram &program,
                                 const Cancellation &cancellation)
{
    const QStringList before = run.provenance[fingerprintKey].toVariant().toStringList();
    if (before.isEmpty())
        return {};
    const QStringList now = DWB_TRY(fingerprintOf(program, cancellation));
    for (qsizetype index = 0; index < now.size(); ++index) {
        if (now[index] != before.value(index))
            return badInput(
                Tr::tr("The agent \"%1\" has changed since this experiment started: the files in %2 "
                       "are not the same. Give the experiment another name, or put the files back."),
                run.agent, program.folders[index]);
    }
    return {};
}

void copyFingerprint(const QList<Run> &others, Run &run)
{
    const auto other = std::ranges::find(others, run.agent, &Run::agent);
    if (other != others.end() && other->provenance.contains(fingerprintKey))
        run.provenance[fingerprintKey] = other->provenance[fingerprintKey];
}

Plan withStoredFingerprints(const QList<Run> &storedRuns, Plan plan)
{
    for (Run &run : plan.runs)
        copyFingerprint(storedRuns, run);
    return plan;
}

} // namespace dwb
