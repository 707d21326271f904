#include "store/open_files.h"

#include <sqlite3.h>

#include <cstdarg>
#include <fcntl.h>
#include <map>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

namespace dwb {
namespace {

using Inode = std::pair<dev_t, ino_t>;

// SQLite expects all of a process's locks on a file to have one owner, whichever descriptor it took them
// through. So each file has one descriptor here that holds them all.
struct LockOwners
{
    std::mutex mutex;
    std::map<Inode, int> descriptors;
};

LockOwners &lockOwners()
{
    // It is never destroyed, since Qt may close connections while the program exits.
    static auto *owners = new LockOwners;
    return *owners;
}

int lockThroughOwner(int descriptor, int command, struct flock *range)
{
    struct stat file{};
    if (fstat(descriptor, &file) != 0)
        return -1;
    const Inode inode(file.st_dev, file.st_ino);
    LockOwners &owners = lockOwners();
    const std::scoped_lock lock(owners.mutex);
    if (!owners.descriptors.contains(inode)) {
        const int owner = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        if (owner < 0)
            return -1;
        owners.descriptors[inode] = owner;
    }
    range->l_pid = 0; // The kernel refuses any other value for this kind of lock.
    return fcntl(owners.descriptors[inode], command, range);
}

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): SQLite calls it as it would call fcntl().
int fcntlForSqlite(int descriptor, int command, ...)
{
    va_list arguments;
    va_start(arguments, command);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if (command == F_GETLK)
        return lockThroughOwner(descriptor, F_OFD_GETLK, static_cast<struct flock *>(argument));
    // SQLite waits for a lock by trying again, unless it is given a timeout that we never set.
    if (command == F_SETLK || command == F_SETLKW)
        return lockThroughOwner(descriptor, F_OFD_SETLK, static_cast<struct flock *>(argument));
    return fcntl(descriptor, command, argument);
}

// SQLite closes a descriptor only once it needs no lock on that file, and counts on the close to release
// them.
int closeForSqlite(int descriptor)
{
    if (struct stat file{}; fstat(descriptor, &file) == 0) {
        LockOwners &owners = lockOwners();
        const std::scoped_lock lock(owners.mutex);
        if (const auto owner = owners.descriptors.extract({file.st_dev, file.st_ino})) {
            // A child that has been forked but has not started yet shares the descriptor.
            struct flock whole = {.l_type = F_UNLCK, .l_whence = SEEK_SET};
            fcntl(owner.mapped(), F_OFD_SETLK, &whole);
            close(owner.mapped());
        }
    }
    return close(descriptor);
}

} // namespace

void useSturdySqliteLocks()
{
    static std::once_flag once;
    std::call_once(once, [] {
        sqlite3_vfs *files = sqlite3_vfs_find("unix");
        files->xSetSystemCall(files, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(fcntlForSqlite));
        files->xSetSystemCall(files, "close", reinterpret_cast<sqlite3_syscall_ptr>(closeForSqlite));
    });
}

} // namespace dwb
