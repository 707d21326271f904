#pragma once

#include "core/episode.h"
#include "core/episode_filter.h"
#include "core/message.h"
#include "store/workspace.h"

#include <QDeadlineTimer>

namespace dwb {

// Searching is literal, in any letter case, over an episode's dialogue, commands, patch and notes.

// The episodes that have changed since they were indexed.
Result<qint64> countUnindexed(Database &database);
Result<QList<qint64>> listUnindexed(Database &database);
// Indexes those, at least one and then until the deadline.
Result<void> indexBacklog(Workspace &workspace, QDeadlineTimer deadline);
// The episodes that hold the text, as far as they are indexed.
Result<QList<qint64>> searchIndex(Database &database, const QString &text, qint64 firstId = 0,
                                  qint64 lastId = std::numeric_limits<qint64>::max());

struct FoundText
{
    QString text;    // As the episode has it.
    QString excerpt; // With a little around it.
};

// Reads the episode for the first place that holds the test's text. The test's negation is left out.
Result<std::optional<FoundText>> findText(Database &database, const Episode &episode, const TextTest &test);

// Empty for a call of another tool than a shell. Other programs' shells name their argument otherwise.
QString shellCommandOf(const ToolCall &call);

} // namespace dwb
