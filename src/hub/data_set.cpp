#include "hub/data_set.h"

#include "base/json.h"
#include "hub/downloads.h"
#include "hub/splits.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace dwb {
namespace {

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
            if (!matchesChecksum(set.files.last(), HubCache::etagOf(set.files.last())))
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
        HubFile file = DWB_TRY(m_client.describe(address));
        file.commit = commit;
        return cacheFile(m_client, m_cache, path, file, m_watcher, m_cancellation);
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
    if (!isRepoName(request.repo))
        return badInput(Tr::tr("A data set's name has the form OWNER/NAME, unlike \"%1\"."), request.repo);
    if (!request.revision.isEmpty() && !isSafePath(request.revision))
        return badInput(Tr::tr("\"%1\" is no branch, tag or commit."), request.revision);
    Fetcher fetcher(request, watcher, cancellation);
    if (isHubForbidden())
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
