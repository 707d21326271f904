#include "base/disk_space.h"

#include "base/language.h"

#include <QFileInfo>

#include <filesystem>
#include <sys/statvfs.h>

namespace dwb {
namespace {

struct DiskSpace
{
    quint64 capacity = 0;
    quint64 available = 0;
};

std::optional<DiskSpace> spaceAt(const QString &path)
{
    for (std::filesystem::path place = QFileInfo(path).filesystemAbsoluteFilePath();
         place.has_relative_path(); place = place.parent_path()) {
        struct statvfs disk{};
        if (statvfs(place.c_str(), &disk) != 0)
            continue;
        // Some network and virtual file systems report no size at all.
        if (disk.f_blocks == 0)
            return std::nullopt;
        // A disk that can hold no further file is full, however many bytes it has left.
        const bool lacksInodes = disk.f_files > 0 && disk.f_favail == 0;
        return DiskSpace{disk.f_blocks * disk.f_frsize, lacksInodes ? 0 : disk.f_bavail * disk.f_frsize};
    }
    return std::nullopt;
}

} // namespace

std::optional<qint64> freeSpace(const QString &path)
{
    const auto space = spaceAt(path);
    return space ? std::optional(static_cast<qint64>(space->available)) : std::nullopt;
}

Result<void> checkFreeSpace(const QString &path, qint64 bytes)
{
    if (const std::optional<qint64> room = freeSpace(path); room && *room < bytes)
        return fail(ErrorKind::DiskFull, Tr::tr("%1 has %2 free, and needs %3."), path, describeSize(*room),
                    describeSize(bytes));
    return {};
}

qint64 diskReserve(const QString &path)
{
    constexpr qint64 largestReserve = 200000000;
    const auto space = spaceAt(path);
    return space ? std::min(largestReserve, static_cast<qint64>(space->capacity / 50)) : 0;
}

Result<void> checkDiskNotFull(const QString &path)
{
    return checkFreeSpace(path, diskReserve(path));
}

bool isDiskExhausted(const QString &path)
{
    // File systems refuse writes some megabytes before they report zero.
    constexpr int shareOfReserve = 20;
    return !checkFreeSpace(path, diskReserve(path) / shareOfReserve);
}

QString describeSize(qint64 bytes)
{
    return shownLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace dwb
