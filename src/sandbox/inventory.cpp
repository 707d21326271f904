#include "sandbox/inventory.h"

#include "base/process.h"

#include <QFile>
#include <QSet>

#include <dirent.h>
#include <fcntl.h>
#include <filesystem>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#include <thread>

namespace dwb {
namespace {

using FileStatus = struct stat;

// Given each entry's path below the root. False stops the walk.
using EntryVisitor = std::function<bool(const QByteArray &path, const FileStatus &status)>;

// Follows no links.
bool visitEntries(const QByteArray &root, const QByteArray &folder, const EntryVisitor &visit)
{
    const int descriptor = open((root + folder).constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    const std::unique_ptr<DIR, int (*)(DIR *)> listing(fdopendir(descriptor), closedir);
    if (!listing)
        return false;
    for (;;) {
        errno = 0;
        const dirent *entry = readdir(listing.get());
        if (entry == nullptr)
            return errno == 0;
        if (const QByteArrayView name(&entry->d_name[0]); name == "." || name == "..")
            continue;
        FileStatus status{};
        if (fstatat(descriptor, &entry->d_name[0], &status, AT_SYMLINK_NOFOLLOW) != 0
            || !visit(folder + '/' + &entry->d_name[0], status))
            return false;
    }
}

bool visitTree(const QByteArray &root, const QByteArray &folder, const EntryVisitor &visit)
{
    return visitEntries(root, folder, [&](const QByteArray &path, const FileStatus &status) {
        return visit(path, status) && (!S_ISDIR(status.st_mode) || visitTree(root, path, visit));
    });
}

std::chrono::nanoseconds sinceEpoch(const timespec &time)
{
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

size_t markOf(const QByteArray &path, const FileStatus &status)
{
    const std::array<quint64, 2> facts{status.st_ino, quint64(sinceEpoch(status.st_ctim).count())};
    return qHashBits(facts.data(), sizeof facts, qHash(path));
}

// Elsewhere times may be coarse, come from another machine, or ignore writes to mapped files.
bool hasExactChangeTimes(const QByteArray &path)
{
    struct statfs system = {};
    return statfs(path.constData(), &system) == 0
           && QList<quint32>{EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC, BTRFS_SUPER_MAGIC}.contains(
               quint32(system.f_type));
}

// A change within the kernel's same tick would get the same time.
bool waitUntilAfter(std::chrono::nanoseconds time)
{
    for (int tries = 0; tries < 40; ++tries) {
        if (timespec now{}; clock_gettime(CLOCK_REALTIME_COARSE, &now) == 0 && sinceEpoch(now) > time)
            return true;
        std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    return false;
}

// Removes from a copy all that is not as it was, and finds what is then missing.
struct Pruning
{
    bool prune(const QByteArray &folder, bool hasChanged)
    {
        QSet<QByteArray> kept;
        const bool isPruned =
            visitEntries(copy, folder, [&](const QByteArray &path, const FileStatus &status) {
                const bool isKnown = std::ranges::binary_search(marks, markOf(path, status));
                if (isKnown || (S_ISDIR(status.st_mode) && isFolderInOriginal(path))) {
                    if (hasChanged)
                        kept << path;
                    return !S_ISDIR(status.st_mode) || prune(path, !isKnown);
                }
                if (!hasChanged)
                    missing << path;
                std::error_code error;
                std::filesystem::remove_all((copy + path).toStdString(), error);
                altered << folder;
                return !error;
            });
        if (!isPruned || !hasChanged)
            return isPruned;
        altered << folder;
        return visitEntries(original, folder, [&](const QByteArray &path, const FileStatus &) {
            if (!kept.contains(path))
                missing << path;
            return true;
        });
    }

    bool isFolderInOriginal(const QByteArray &path) const
    {
        FileStatus status{};
        return lstat((original + path).constData(), &status) == 0 && S_ISDIR(status.st_mode);
    }

    bool restoreFolders() const
    {
        return std::ranges::all_of(altered, [this](const QByteArray &folder) {
            FileStatus status{};
            const QByteArray path = copy + folder;
            return llistxattr(path.constData(), nullptr, 0)
                       == llistxattr((original + folder).constData(), nullptr, 0)
                   && lstat((original + folder).constData(), &status) == 0
                   && chmod(path.constData(), status.st_mode & ALLPERMS) == 0
                   && utimensat(AT_FDCWD, path.constData(), std::array{status.st_atim, status.st_mtim}.data(),
                                0)
                          == 0;
        });
    }

    const std::vector<size_t> &marks;
    QByteArray copy;
    QByteArray original;
    QByteArrayList missing;
    QSet<QByteArray> altered; // Folders.
};

} // namespace

std::optional<Inventory> Inventory::take(const QString &copy)
{
    const QByteArray root = QFile::encodeName(copy);
    Inventory inventory;
    std::chrono::nanoseconds newest(0);
    const auto note = [&](const QByteArray &path, const FileStatus &status) {
        inventory.m_marks.push_back(markOf(path, status));
        newest = std::max(newest, sinceEpoch(status.st_ctim));
        return true;
    };
    if (!hasExactChangeTimes(root) || !visitTree(root, {}, note)
        || (newest % std::chrono::seconds(1)).count() == 0 || !waitUntilAfter(newest))
        return std::nullopt;
    std::ranges::sort(inventory.m_marks);
    return inventory;
}

bool Inventory::evenOut(const QString &copy)
{
    const QByteArray root = QFile::encodeName(copy);
    return visitTree(root, {}, [&](const QByteArray &path, const FileStatus &status) {
        return utimensat(AT_FDCWD, (root + path).constData(),
                         std::array{status.st_mtim, status.st_mtim}.data(), AT_SYMLINK_NOFOLLOW)
               == 0;
    });
}

bool Inventory::describes(const QString &copy) const
{
    size_t count = 0;
    const bool areKnown =
        visitTree(QFile::encodeName(copy), {}, [&](const QByteArray &path, const FileStatus &status) {
            ++count;
            return std::ranges::binary_search(m_marks, markOf(path, status));
        });
    return areKnown && count == m_marks.size();
}

Result<void> Inventory::restore(const QString &copy, const QString &original,
                                const Cancellation &cancellation) const
{
    const QString failure = Tr::tr("Cannot copy the repository.");
    Pruning pruning{m_marks, QFile::encodeName(copy), QFile::encodeName(original)};
    if (!pruning.prune({}, true))
        return fail(ErrorKind::Failed, failure);
    if (!pruning.missing.isEmpty()) {
        QByteArray paths;
        for (const QByteArray &path : std::as_const(pruning.missing))
            paths += '.' + path + '\0';
        DWB_TRY(runChecked(
            {"env", {"-C", original, "xargs", "-0", "cp", "-a", "--reflink=auto", "--parents", "-t", copy}},
            {.input = paths}, cancellation, failure));
    }
    return pruning.restoreFolders() ? Result<void>() : fail(ErrorKind::Failed, failure);
}

} // namespace dwb
