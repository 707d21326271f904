#pragma once

#include "core/episode.h"
#include "core/fork.h"
#include "store/database.h"

namespace dwb {

// An episode's parent, or one of its forks.
struct Relative
{
    qint64 episodeId = 0;
    QString runName;
    int repeat = 1;
    std::optional<bool> resolved;
    Fork fork; // That lies between the two.
    bool isParent = false;

    bool operator==(const Relative &) const = default;
};

// The parent first.
Result<QList<Relative>> listRelatives(Database &database, const Episode &episode);

} // namespace dwb
