#pragma once

#include "core/note.h"
#include "store/database.h"

namespace dwb {

// Adds it, or replaces the one with its key. Without text and tags, that one is deleted.
Result<void> storeNote(Database &database, Note note);
// On any of its attempts, oldest first.
Result<QList<Note>> listNotes(Database &database, qint64 episodeId);
// Gives how many of them have the tag now. One that has not started cannot have any.
Result<int> tagEpisodes(Database &database, const QList<qint64> &episodeIds, const QString &tag);
// Takes it off all their notes, and gives how many of them had it.
Result<int> untagEpisodes(Database &database, const QList<qint64> &episodeIds, const QString &tag);
Result<QStringList> listTags(Database &database);
// Those with the tag on an episode of any run.
Result<QStringList> listTaggedTasks(Database &database, const QString &tag);

} // namespace dwb
