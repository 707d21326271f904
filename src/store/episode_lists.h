#pragma once

#include "core/episode.h"
#include "store/database.h"

namespace dwb {

Result<QStringList> listDifficulties(Database &database);
Result<QStringList> listAllTaskIds(Database &database);

// The same task in another run.
struct Sibling
{
    qint64 episodeId = 0;
    qint64 runId = 0;
    QString runName;
    bool hasPatch = false;

    bool operator==(const Sibling &) const = default;
};

// One for each other run: that of the same repeat, or else the first.
Result<QList<Sibling>> listSiblings(Database &database, const Episode &episode);

} // namespace dwb
