#include "store/notes.h"

#include "base/json.h"

#include <QSet>

namespace dwb {

Result<void> storeNote(Database &database, Note note)
{
    for (QString &tag : note.tags)
        tag = tag.simplified().toLower();
    note.tags.removeAll(QString());
    note.tags.removeDuplicates();
    const QString key = note.key.isEmpty() ? newKey() : note.key;
    const char *sql = R"(
        INSERT INTO notes (key, attempt_id, turn, text, tags)
        VALUES (?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET text = excluded.text, tags = excluded.tags,
            edited_at = excluded.edited_at)";
    return database.execute(sql, {key, note.attemptId, note.turn, note.text.trimmed(), jsonList(note.tags)});
}

Result<QList<Note>> listNotes(Database &database, qint64 episodeId)
{
    const char *sql = R"(
        SELECT notes.key, attempt_id, turn, text, tags
        FROM attempts
        JOIN notes ON attempt_id = attempts.id
        WHERE episode_id = ? AND (text != '' OR tags != '[]')
        ORDER BY notes.id)";
    return database.rows(sql, {episodeId}, [](Row &row) {
        return Note{row.next<QString>(), row.next<qint64>(), row.next<int>(), row.next<QString>(),
                    parseJson(row.next<QByteArray>()).value_or(QJsonValue()).toVariant().toStringList()};
    });
}

Result<int> tagEpisodes(Database &database, const QList<qint64> &episodeIds, const QString &tag)
{
    const QString wanted = tag.simplified().toLower();
    if (wanted.isEmpty())
        return badInput(Tr::tr("A tag needs a name."));
    int tagged = 0;
    for (const qint64 id : episodeIds) {
        const qint64 attemptId =
            DWB_TRY(database.value<qint64>("SELECT attempt_id FROM episodes WHERE id = ?", {id}));
        if (attemptId == 0)
            continue;
        const QList<Note> notes = DWB_TRY(listNotes(database, id));
        if (std::ranges::none_of(notes, [&](const Note &note) { return note.tags.contains(wanted); }))
            DWB_TRY(storeNote(database, {.attemptId = attemptId, .tags = {wanted}}));
        ++tagged;
    }
    return tagged;
}

Result<int> untagEpisodes(Database &database, const QList<qint64> &episodeIds, const QString &tag)
{
    const QString unwanted = tag.simplified().toLower();
    QSet<qint64> changed;
    for (const qint64 id : episodeIds) {
        for (Note note : DWB_TRY(listNotes(database, id))) {
            if (note.tags.removeAll(unwanted) == 0)
                continue;
            DWB_TRY(storeNote(database, note));
            changed << id;
        }
    }
    return static_cast<int>(changed.size());
}

Result<QStringList> listTags(Database &database)
{
    return database.column<QString>("SELECT DISTINCT tag FROM episode_tags ORDER BY 1");
}

Result<QStringList> listTaggedTasks(Database &database, const QString &tag)
{
    return database.column<QString>(
        "SELECT DISTINCT instance_id FROM episode_tags JOIN episodes ON id = episode_id WHERE tag = ?",
        {tag});
}

} // namespace dwb
