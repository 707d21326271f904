#include "hub/data_set.h"

#include "formats/json.h"
#include "hub/hub_cache.h"
#include "hub/hub_client.h"
#include "hub/splits.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace dwb {
namespace {

bool isCommit(const QString &text)
{
    static const QRegularExpression commit(R"(\A[0-9a-f]{40}\z)");
    return text.contains(commit);
}

class Fetcher
{
public:
    Fetcher(const DataSetRequest &request, const Watcher &watcher, const Cancellation &cancellation)
        : m_request(request), m_revision(request.revision.isEmpty() ? "main" : request.revision),
          m_watcher(watcher), m_client(request.token, cancellation), m_cancellation(cancellation),
          m_cache(request.repo)
    {
    }

    Result<DataSet> fromHub()
    {
        DWB_TRY(m_watcher(Tr::tr("Asking %1").arg(m_client.host()), 0, 0));
        const QJsonValue info = DWB_TRY(
            m_client.document(withArgs("/api/datasets/%1/revision/%2", m_request.repo, encoded(m_revision))));
        const QString commit = info["sha"].toString();
        if (!isCommit(commit))
            return fail(ErrorKind::Failed, Tr::tr("%1 does not answer as the Hub does."), m_client.host());
        QStringList paths;
        for (const QJsonValue sibling : info["siblings"].toArray())
            paths << sibling["rfilename"].toString();
        const Split split = DWB_TRY(
            chooseSplit(paths, info["cardData"]["configs"].toArray(), m_request.config, m_request.split));
        DataSet set{.commit = commit, .split = split.name};
        for (const QString &path : split.paths) {
            DWB_TRY(at(path, download(commit, path)));
            set.files << m_cache.snapshotPath(commit, path);
        }
        if (m_revision != commit)
            DWB_TRY(m_cache.setReference(m_revision, commit));
        return set;
    }

    Result<DataSet> fromCache() const
    {
        const QString commit = isCommit(m_revision) ? m_revision : m_cache.reference(m_revision);
        if (!isCommit(commit))
            return badInput(Tr::tr("The Hub's cache on this machine does not have it."));
        // The cache may hold only another config or split, which must not pass for the default one.
        static const QRegularExpression ofDefaultConfig(R"(\A((data|default)/|[^/]+\z))");
        const QStringList paths = m_cache.pathsIn(commit);
        const bool wantsDefault = m_request.config.isEmpty() || m_request.config == "default";
        const Split split =
            DWB_TRY(chooseSplit(wantsDefault ? paths.filter(ofDefaultConfig) : paths, {}, m_request.config,
                                m_request.split.isEmpty() ? "test" : m_request.split));
        if (!hasAllShards(split.paths))
            return badInput(Tr::tr("The Hub's cache on this machine has only part of it."));
        DataSet set{.commit = commit, .split = split.name};
        for (const QString &path : split.paths) {
            set.files << m_cache.snapshotPath(commit, path);
            if (!matchesChecksum(set.files.last(),
                                 QFileInfo(QFileInfo(set.files.last()).canonicalFilePath()).fileName()))
                return badInput(Tr::tr("%1 does not match its checksum."), set.files.last());
        }
        return set;
    }

private:
    static QString encoded(const QString &text, const char *kept = "")
    {
        return QUrl::toPercentEncoding(text, kept);
    }

    Result<void> download(const QString &commit, const QString &path)
    {
        const QString address =
            withArgs("/datasets/%1/resolve/%2/%3", m_request.repo, commit, encoded(path, "/"));
        const HubFile file = DWB_TRY(m_client.describe(address));
        if (!isSafePath(path) || !isSafePath(file.etag) || file.etag.contains('/'))
            return fail(ErrorKind::Failed, Tr::tr("%1 does not answer as the Hub does."), m_client.host());
        const auto lock = DWB_TRY(m_cache.lock(file.etag, m_cancellation));
        const QString blob = m_cache.blobPath(file.etag);
        const QString partial = blob + ".incomplete";
        const auto isWhole = [&](const QString &candidate) {
            return QFile::exists(candidate) && (file.size < 0 || QFileInfo(candidate).size() == file.size)
                   && matchesChecksum(candidate, file.etag);
        };
        // What an earlier download left may be what is wrong, and then a fresh one helps.
        for (int tries = QFile::exists(partial) ? 2 : 1; !isWhole(blob); --tries) {
            if (tries == 0)
                return fail(ErrorKind::Failed,
                            Tr::tr("The download does not match its checksum, and was deleted."));
            DWB_TRY(m_client.download(address, partial, file.size, [&](qint64 bytes) {
                return m_watcher(Tr::tr("Downloading %1").arg(path), bytes, std::max<qint64>(0, file.size));
            }));
            QFile::remove(blob);
            if (!isWhole(partial))
                QFile::remove(partial);
            else if (!QFile::rename(partial, blob))
                return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), blob, qt_error_string());
        }
        return m_cache.link(commit, path, file.etag);
    }

    const DataSetRequest &m_request;
    QString m_revision;
    const Watcher &m_watcher;
    HubClient m_client;
    const Cancellation &m_cancellation;
    HubCache m_cache;
};

} // namespace

Result<DataSet> fetchDataSet(const DataSetRequest &request, const Watcher &watcher,
                             const Cancellation &cancellation)
{
    static const QRegularExpression name(R"(\A\w[\w.-]*/\w[\w.-]*\z)");
    if (!request.repo.contains(name))
        return badInput(Tr::tr("A data set's name has the form OWNER/NAME, unlike \"%1\"."), request.repo);
    if (!request.revision.isEmpty() && !isSafePath(request.revision))
        return badInput(Tr::tr("\"%1\" is no branch, tag or commit."), request.revision);
    Fetcher fetcher(request, watcher, cancellation);
    if (QStringList{"1", "on", "yes", "true"}.contains(qEnvironmentVariable("HF_HUB_OFFLINE"),
                                                       Qt::CaseInsensitive))
        return at(Tr::tr("%1, with HF_HUB_OFFLINE set").arg(request.repo), fetcher.fromCache());
    Result<DataSet> fetched = at(request.repo, fetcher.fromHub());
    if (fetched || fetched.error().kind != ErrorKind::Transient)
        return fetched;
    Result<DataSet> cached = fetcher.fromCache();
    if (!cached)
        return fetched;
    cached->warnings
        << Tr::tr("%1 The copy in the Hub's cache was used instead.").arg(fetched.error().message);
    return cached;
}

} // namespace dwb
