#include "hub/downloads.h"

#include "base/disk_space.h"

#include <QFileInfo>

namespace dwb {

Result<void> downloadChecked(HubClient &client, const HubFile &file, const QString &destination,
                             const Pulse &pulse)
{
    const QString partial = destination + ".incomplete";
    const auto isWhole = [&](const QString &candidate) {
        return QFile::exists(candidate) && (file.size < 0 || QFileInfo(candidate).size() == file.size)
               && matchesChecksum(candidate, file.etag);
    };
    if (isWhole(destination))
        return {};
    DWB_TRY(checkFreeSpace(destination, file.size - QFileInfo(partial).size()));
    // What an earlier download left may be what is wrong, and then a fresh one helps.
    for (int tries = QFile::exists(partial) ? 2 : 1; tries > 0; --tries) {
        DWB_TRY(client.download(file.address, partial, file.size, pulse));
        QFile::remove(destination);
        if (!isWhole(partial))
            QFile::remove(partial);
        else if (QFile::rename(partial, destination))
            return {};
        else
            return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), destination, qt_error_string());
    }
    return fail(ErrorKind::Failed, Tr::tr("The download does not match its checksum, and was deleted."));
}

Result<void> cacheFile(HubClient &client, const HubCache &cache, const QString &path, const HubFile &file,
                       const Watcher &watcher, const Cancellation &cancellation)
{
    if (!isCommit(file.commit) || !isSafePath(path) || !isSafePath(file.etag) || file.etag.contains('/'))
        return fail(ErrorKind::Failed, Tr::tr("%1 does not answer as the Hub does."), client.host());
    const auto lock = DWB_TRY(cache.lock(file.etag, cancellation));
    DWB_TRY(downloadChecked(client, file, cache.blobPath(file.etag), [&](qint64 bytes) {
        return watcher(Tr::tr("Downloading %1").arg(path), bytes, std::max<qint64>(0, file.size));
    }));
    return cache.link(file.commit, path, file.etag);
}

} // namespace dwb
