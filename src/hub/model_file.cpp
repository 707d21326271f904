#include "hub/model_file.h"

#include "hub/downloads.h"

#include <QFileInfo>

namespace dwb {
namespace {

struct ModelPlace
{
    QString repo;
    QString path;
    HubCache cache;
};

Result<ModelPlace> placeOfModel(const QString &name)
{
    const QString repo = name.section('/', 0, 1);
    const QString path = name.section('/', 2);
    if (!isRepoName(repo) || !isSafePath(path))
        return badInput(Tr::tr("\"%1\" is neither an absolute path nor of the form OWNER/REPO/FILE."), name);
    return ModelPlace{repo, path, HubCache(repo, HubCache::Holding::Model)};
}

} // namespace

QString cachedModelFile(const QString &name)
{
    const Result<ModelPlace> place = placeOfModel(name);
    const QString commit = place ? place->cache.reference("main") : QString();
    const QString path = isCommit(commit) ? place->cache.snapshotPath(commit, place->path) : QString();
    return QFileInfo(path).isFile() ? path : QString();
}

Result<QString> fetchModelFile(const QString &name, const Watcher &watcher, const Cancellation &cancellation)
{
    const ModelPlace place = DWB_TRY(placeOfModel(name));
    if (QString path = cachedModelFile(name); !path.isEmpty())
        return path;
    if (isHubForbidden())
        return badInput(Tr::tr("%1 is not on this computer, and HF_HUB_OFFLINE is set."), name);
    HubClient client(QString(), cancellation);
    DWB_TRY(watcher(Tr::tr("Asking %1").arg(client.host()), 0, 0));
    const QString address =
        withArgs("/%1/resolve/main/%2", place.repo, QString(QUrl::toPercentEncoding(place.path, "/")));
    const HubFile file = DWB_TRY(at(name, client.describe(address)));
    DWB_TRY(at(name, cacheFile(client, place.cache, place.path, file, watcher, cancellation)));
    DWB_TRY(place.cache.setReference("main", file.commit));
    return place.cache.snapshotPath(file.commit, place.path);
}

Result<void> removeModelFile(const QString &name)
{
    const ModelPlace place = DWB_TRY(placeOfModel(name));
    const QString link = cachedModelFile(name);
    if (link.isEmpty())
        return badInput(Tr::tr("%1 has not been downloaded."), name);
    return place.cache.remove(link);
}

} // namespace dwb
