#pragma once

#include "core/episode.h"
#include "store/workspace.h"

#include <QDeadlineTimer>

namespace dwb {

// Searching is literal, in any letter case, over an episode's dialogue, commands, patch and notes.

// The episodes that have changed since they were indexed.
Result<qint64> countUnindexed(Database &database);
// Indexes those, at least one and then until the deadline.
Result<void> indexBacklog(Workspace &workspace, QDeadlineTimer deadline);
// The episodes that hold the text, as far as they are indexed.
Result<QList<qint64>> searchIndex(Database &database, const QString &text, qint64 firstId = 0,
                                  qint64 lastId = std::numeric_limits<qint64>::max());

// The first place that holds the text, with a little around it. Empty if there is none.
Result<QString> findExcerpt(Database &database, const Episode &episode, const QString &text);
// The same in its tools' output, which is not indexed.
Result<QString> findExcerptInOutput(Database &database, const Episode &episode, const QString &text);

} // namespace dwb
