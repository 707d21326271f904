#pragma once

#include "base/cancellation.h"

#include <optional>
#include <vector>

namespace dwb {

// Knows a fresh copy of a repository by the inode and change time of each entry. No program can alter an
// entry without altering those, so a used copy can be checked and restored without reading a file.
class Inventory
{
public:
    // Empty on a file system whose change times cannot be relied on.
    static std::optional<Inventory> take(const QString &copy);

    // Gives every entry a new change time, so that those that were restored do not stand out.
    static bool evenOut(const QString &copy);

    bool describes(const QString &copy) const;
    // Makes the copy like its original again, after which it needs a new inventory. If this fails, the copy
    // is of no use.
    Result<void> restore(const QString &copy, const QString &original,
                         const Cancellation &cancellation) const;

private:
    std::vector<size_t> m_marks; // Sorted.
};

} // namespace dwb
