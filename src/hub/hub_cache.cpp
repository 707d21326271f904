#include "hub/hub_cache.h"

#include "base/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

#include <sys/file.h>

namespace dwb {
namespace {

QString folderIn(const char *variable, const QString &otherwise)
{
    const QString path = qEnvironmentVariable(variable);
    return path.isEmpty()
               ? otherwise
               : QDir(path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path).absolutePath();
}

} // namespace

QString hubHome()
{
    return folderIn("HF_HOME", folderIn("XDG_CACHE_HOME", QDir::homePath() + "/.cache") + "/huggingface");
}

bool isHubForbidden()
{
    return QStringList{"1", "on", "yes", "true"}.contains(qEnvironmentVariable("HF_HUB_OFFLINE"),
                                                          Qt::CaseInsensitive);
}

bool isRepoName(const QString &text)
{
    static const QRegularExpression name(R"(\A\w[\w.-]*/\w[\w.-]*\z)");
    return text.contains(name);
}

bool isCommit(const QString &text)
{
    static const QRegularExpression commit(R"(\A[0-9a-f]{40}\z)");
    return text.contains(commit);
}

HubCache::HubCache(const QString &repo, Holding holding)
{
    m_root = folderIn("HF_HUB_CACHE", folderIn("HUGGINGFACE_HUB_CACHE", hubHome() + "/hub"));
    const QString name =
        (holding == Holding::Model ? "models--" : "datasets--") + QString(repo).replace('/', "--");
    m_folder = m_root + '/' + name;
    m_lockFolder = m_root + "/.locks/" + name;
}

QStringList HubCache::pathsIn(const QString &commit) const
{
    const QDir snapshot(snapshotPath(commit, {}));
    QStringList paths;
    for (QDirIterator files(snapshot.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << snapshot.relativeFilePath(files.next());
    return paths;
}

Result<void> HubCache::link(const QString &commit, const QString &path, const QString &etag) const
{
    const QFileInfo name(snapshotPath(commit, path));
    if (name.exists() && name.canonicalFilePath() == QFileInfo(blobPath(etag)).canonicalFilePath())
        return {};
    QDir().mkpath(name.path());
    QFile::remove(name.filePath());
    // Some file systems have no links.
    if (!QFile::link(name.dir().relativeFilePath(blobPath(etag)), name.filePath())
        && !QFile::copy(blobPath(etag), name.filePath()))
        return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), name.filePath(), qt_error_string());
    return {};
}

// The blob may itself be a link, to a store that all repositories share and that names its files by another
// hash.
QString HubCache::etagOf(const QString &snapshotFile)
{
    return QFileInfo(QFileInfo(snapshotFile).symLinkTarget()).fileName();
}

bool HubCache::isLinkedTo(const QString &sharedBlob) const
{
    for (const QFileInfo &repo : QDir(m_root).entryInfoList({"*--*"}, QDir::Dirs)) {
        for (const QFileInfo &blob : QDir(repo.filePath() + "/blobs").entryInfoList(QDir::Files)) {
            if (blob.canonicalFilePath() == sharedBlob)
                return true;
        }
    }
    return false;
}

Result<void> HubCache::remove(const QString &snapshotFile) const
{
    const QString content = QFileInfo(snapshotFile).canonicalFilePath();
    const QString etag = etagOf(snapshotFile);
    if (QFile blob(blobPath(etag)); !etag.isEmpty() && blob.exists() && !blob.remove())
        return fail(ErrorKind::Storage, Tr::tr("Cannot remove %1: %2"), blob.fileName(), blob.errorString());
    QFile::remove(snapshotFile);
    const bool isShared = content.startsWith(QFileInfo(m_root).canonicalFilePath() + "/blobs/");
    if (isShared && !isLinkedTo(content) && QFile::remove(content))
        QFile::remove(content + ".refs");
    return {};
}

QString HubCache::reference(const QString &revision) const
{
    return QString::fromLatin1(readFile(m_folder + "/refs/" + revision).value_or(QByteArray()).trimmed());
}

Result<void> HubCache::setReference(const QString &revision, const QString &commit) const
{
    return reference(revision) == commit ? Result<void>()
                                         : writeFile(m_folder + "/refs/" + revision, commit.toLatin1());
}

Result<std::unique_ptr<QFile>> HubCache::lock(const QString &etag, const Cancellation &cancellation) const
{
    QDir().mkpath(m_lockFolder);
    QDir().mkpath(blobPath({}));
    auto file = std::make_unique<QFile>(m_lockFolder + '/' + etag + ".lock");
    if (!file->open(QIODevice::ReadWrite))
        return fail(ErrorKind::Storage, Tr::tr("Cannot lock %1: %2"), file->fileName(), file->errorString());
    while (flock(file->handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        DWB_TRY(cancellation.sleep(std::chrono::milliseconds(100)));
    return file;
}

bool isSafePath(const QString &path)
{
    static const QRegularExpression escapes(R"((\A|/)\.{0,2}(/|\z)|\x00)");
    return !path.contains(escapes);
}

bool matchesChecksum(const QString &path, const QString &etag)
{
    static const QRegularExpression checksum(R"(\A([0-9a-f]{40}|[0-9a-f]{64})\z)");
    if (!etag.contains(checksum))
        return true;
    const bool isGitHash = etag.size() == 40;
    QFile file(path);
    QCryptographicHash hash(isGitHash ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256);
    if (isGitHash)
        hash.addData(QByteArray("blob " + QByteArray::number(file.size()) + '\0'));
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) && hash.result().toHex() == etag.toLatin1();
}

} // namespace dwb
