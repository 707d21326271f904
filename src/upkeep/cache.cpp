#include "upkeep/cache.h"

#include "base/disk_space.h"
#include "base/folders.h"
#include "base/language.h"
#include "sandbox/scratch_folder.h"
#include "store/episodes.h"
#include "store/staging.h"
#include "upkeep/upkeep.h"

#include <QDir>

namespace dwb {
namespace {

struct PausedAttempt
{
    QString experimentName;
    Episode episode;
    QString folder;
    qint64 bytes = 0;
};

Result<QList<PausedAttempt>> listPausedAttempts(const Workspace &workspace, Database &database)
{
    QList<PausedAttempt> paused;
    for (const ExperimentRecord &record : DWB_TRY(listExperiments(database))) {
        for (const Episode &episode : DWB_TRY(listEpisodes(database, record.id))) {
            if (!episode.hasOpenAttempt())
                continue;
            const QString name = DWB_TRY(copyNameOf(database, episode.attemptId.value_or(0)));
            paused.append({record.name, episode, workspace.scratchFolder(record.key) + '/' + name});
        }
    }
    return paused;
}

// An environment that is half removed must not pass for whole, so each folder is renamed first.
void removeFromCache(const QString &cache, const QStringList &folders)
{
    const QString bin = cache + "/removed";
    removeFolder(bin);
    for (const QString &folder : folders) {
        if (QDir(cache).rename(folder, bin))
            removeFolder(bin);
    }
}

// Working copies that a killed program left, and that no paused attempt needs.
void removeStrayCopies(const QString &cache, const QList<PausedAttempt> &paused)
{
    constexpr auto folders = QDir::Dirs | QDir::NoDotAndDotDot;
    for (const QFileInfo &experiment : QDir(cache + "/work").entryInfoList(folders)) {
        for (const QFileInfo &copy : QDir(experiment.filePath()).entryInfoList(folders)) {
            if (std::ranges::find(paused, copy.filePath(), &PausedAttempt::folder) == paused.end())
                removeFolder(copy.filePath());
        }
    }
}

// The fewest whose working copies would give a full disk room again. None if all together would not.
QList<PausedAttempt> attemptsThatFillTheDisk(const QString &cache, QList<PausedAttempt> paused)
{
    // Resuming takes the ballast's room again.
    const qint64 needed = diskReserve(cache) + Workspace::ballastBytes;
    qint64 lacking = needed - freeSpace(cache).value_or(needed);
    if (lacking <= 0)
        return {};
    for (PausedAttempt &attempt : paused)
        attempt.bytes = bytesUnder(attempt.folder, SharedFiles::CountedOnce, Cancellation());
    std::ranges::sort(paused, std::greater(), &PausedAttempt::bytes);
    for (qsizetype count = 1; count <= paused.size(); ++count) {
        lacking -= paused[count - 1].bytes;
        if (lacking < 0)
            return paused.first(count);
    }
    return {};
}

Result<void> giveUp(Workspace &workspace, const QList<PausedAttempt> &attempts)
{
    for (const PausedAttempt &attempt : attempts)
        removeFolder(attempt.folder);
    return workspace.write([&](Database &database) -> Result<void> {
        const InEnglish english;
        const event::Ended ended{Ending::InfrastructureError,
                                 Tr::tr("Its working copy had filled the disk, and was removed.")};
        for (const PausedAttempt &attempt : attempts)
            DWB_TRY(appendEvent(database, attempt.episode.attemptId.value_or(0), ended));
        return {};
    });
}

template <typename Name>
QString namesOf(const QList<PausedAttempt> &attempts, Name nameOf)
{
    QStringList names;
    for (const PausedAttempt &attempt : attempts)
        names << std::invoke(nameOf, attempt);
    names.removeDuplicates();
    return names.join(", ");
}

} // namespace

qint64 cacheSize(const Workspace &workspace, const Cancellation &cancellation)
{
    return bytesUnder(workspace.cacheFolder(), SharedFiles::CountedOnce, cancellation);
}

Result<QString> cleanCache(Workspace &workspace)
{
    const QString cache = workspace.cacheFolder();
    DWB_TRY(makePrivateFolder(cache));
    const auto unused = DWB_TRY(FileLock::tryAcquire(cache + cacheLockName));
    const auto database = DWB_TRY(workspace.reader());
    std::vector<std::unique_ptr<FileLock>> locks;
    for (const ExperimentRecord &record : DWB_TRY(listExperiments(*database)))
        locks.push_back(DWB_TRY(holdIdle(workspace, record)));
    if (!unused)
        return badInput(Tr::tr("The cache is in use. Try again when the work has ended."));

    QList<PausedAttempt> paused = DWB_TRY(listPausedAttempts(workspace, *database));
    for (const char *prefix : {"/merge-", "/parcel-"})
        ScratchFolder::removeAbandoned(cache + prefix);
    removeFromCache(cache, {"logs", "mirrors", "ballast"});
    removeStrayCopies(cache, paused);
    QStringList notes;
    if (const QList<PausedAttempt> filling = attemptsThatFillTheDisk(cache, paused); !filling.isEmpty()) {
        DWB_TRY(giveUp(workspace, filling));
        notes << Tr::tr("These episodes had filled the disk, and will start over: %1")
                     .arg(namesOf(filling,
                                  [](const PausedAttempt &attempt) { return attempt.episode.taskId; }));
        paused = DWB_TRY(listPausedAttempts(workspace, *database));
    }
    if (paused.isEmpty())
        removeFromCache(cache, {"work", "environments", "shared", "images", "etc"});
    else
        notes << Tr::tr("Working copies and environments were kept for the paused episodes of: %1")
                     .arg(namesOf(paused, &PausedAttempt::experimentName));
    DWB_TRY(Staging::discardAbandoned(workspace));
    if (const Result<void> room = checkDiskNotFull(cache); !room)
        notes
            << Tr::tr("The disk is still full, and not because of this cache. %1").arg(room.error().message);
    return notes.join('\n');
}

} // namespace dwb
