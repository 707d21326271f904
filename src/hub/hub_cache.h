#pragma once

#include "base/cancellation.h"

#include <QFile>

#include <memory>

namespace dwb {

// One data set or model in the cache, laid out and locked as huggingface_hub does it.
class HubCache
{
public:
    enum class Holding { DataSet, Model };
    explicit HubCache(const QString &repo, Holding holding = Holding::DataSet);

    QString blobPath(const QString &etag) const { return m_folder + "/blobs/" + etag; }
    QString snapshotPath(const QString &commit, const QString &path) const
    {
        return m_folder + "/snapshots/" + commit + '/' + path;
    }
    QStringList pathsIn(const QString &commit) const;
    Result<void> link(const QString &commit, const QString &path, const QString &etag) const;

    // The name of the blob that a file of a snapshot links to.
    static QString etagOf(const QString &snapshotFile);
    // Removes a file of a snapshot and its blob. Content that another repository shares stays.
    Result<void> remove(const QString &snapshotFile) const;

    // The commit that a branch or tag last named.
    QString reference(const QString &revision) const;
    Result<void> setReference(const QString &revision, const QString &commit) const;

    // Held until the file is closed.
    Result<std::unique_ptr<QFile>> lock(const QString &etag, const Cancellation &cancellation) const;

private:
    bool isLinkedTo(const QString &sharedBlob) const;

    QString m_root;
    QString m_folder;
    QString m_lockFolder;
};

QString hubHome();
// By HF_HUB_OFFLINE.
bool isHubForbidden();
bool isRepoName(const QString &text);
bool isCommit(const QString &text);
// Whether it stays inside the folder that it is joined to.
bool isSafePath(const QString &path);
// An ETag is a SHA-256, or git's hash of a small file. One of any other form is taken on trust.
bool matchesChecksum(const QString &path, const QString &etag);

} // namespace dwb
