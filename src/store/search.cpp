#include "store/search.h"

#include "base/json.h"
#include "base/text.h"
#include "store/episodes.h"
#include "store/notes.h"

namespace dwb {
namespace {

// SQLite's text ends at a null.
QString folded(const QString &text)
{
    return text.toCaseFolded().replace(QChar::Null, QChar::ReplacementCharacter);
}

void addTexts(QStringList &texts, const QJsonValue &value)
{
    if (value.isString())
        texts << value.toString();
    for (const QJsonValue member : value.toObject())
        addTexts(texts, member);
    for (const QJsonValue item : value.toArray())
        addTexts(texts, item);
}

Result<QStringList> textsOf(Database &database, const Episode &episode)
{
    QStringList texts;
    // Only the kinds that are handled below are read.
    const QList<Event> events = DWB_TRY(loadEventsOfKinds(database, episode.attemptId.value_or(0),
                                                          {"user_message", "agent_message", "tool_started"}));
    using namespace event;
    for (const Event &event : events) {
        handleEvent(
            event, [&](const UserMessage &message) { texts << message.text; },
            [&](const AgentMessage &message) { texts << message.text; },
            [&](const ToolStarted &started) {
                const QString &arguments = started.call.arguments;
                addTexts(texts, parseJson(arguments.toUtf8()).value_or(arguments));
            },
            ignoring<Instructions, UserCast, Request, Response, RequestFailed, ToolFinished, Checklist,
                     Compacted, Patch, Ended, Suspended, Resumed, Waiting, Forked>());
    }
    texts << DWB_TRY(loadPatch(database, episode)).value_or(event::Patch()).diff;
    for (const Note &note : DWB_TRY(listNotes(database, episode.id)))
        texts << note.text << note.tags;
    texts.removeDuplicates();
    return texts;
}

Result<void> index(Database &database, qint64 episodeId)
{
    DWB_TRY(database.execute("DELETE FROM search_backlog WHERE episode_id = ?", {episodeId}));
    DWB_TRY(database.execute("DELETE FROM search WHERE rowid = ?", {episodeId}));
    // An import's own hidden episode is in the backlog too, and may be gone.
    if (!DWB_TRY(
            database.value<bool>("SELECT attempt_id IS NOT NULL FROM episodes WHERE id = ?", {episodeId})))
        return {};
    // The separator cannot be typed, so no match spans two texts.
    const auto episode = DWB_TRY(loadEpisode(database, episodeId));
    const QString text = folded(DWB_TRY(textsOf(database, episode)).join(QChar(0x1F)));
    return database.execute("INSERT INTO search (rowid, text) VALUES (?, ?)", {episodeId, text});
}

QString excerptIn(const QStringList &texts, const QString &wanted)
{
    constexpr qsizetype before = 20;
    constexpr qsizetype after = 90;
    for (const QString &text : texts) {
        const qsizetype place = folded(text).indexOf(folded(wanted));
        if (place < 0)
            continue;
        qsizetype start = std::max<qsizetype>(0, place - before);
        start += text[start].isLowSurrogate() ? 1 : 0;
        const qsizetype size = before + wanted.size() + after;
        return (start > 0 ? QStringLiteral("…") : QString()) + excerpt(text.mid(start, 8 * size), size);
    }
    return {};
}

} // namespace

Result<qint64> countUnindexed(Database &database)
{
    return database.value<qint64>("SELECT count(*) FROM search_backlog");
}

Result<void> indexBacklog(Workspace &workspace, QDeadlineTimer deadline)
{
    return workspace.write([&](Database &database) -> Result<void> {
        while (const qint64 id =
                   DWB_TRY(database.value<qint64>("SELECT min(episode_id) FROM search_backlog"))) {
            DWB_TRY(index(database, id));
            if (deadline.hasExpired())
                return {};
        }
        return {};
    });
}

// The index knows only which trigrams an episode has, which keeps it small. The text itself then decides.
Result<QList<qint64>> searchIndex(Database &database, const QString &text, qint64 firstId, qint64 lastId)
{
    constexpr qsizetype mostTrigrams = 40;
    const QString wanted = folded(text);
    const std::u32string letters = wanted.toStdU32String();
    QStringList trigrams;
    for (size_t start = 0; start + 3 <= letters.size() && trigrams.size() < mostTrigrams; ++start)
        trigrams << '"' + QString::fromStdU32String(letters.substr(start, 3)).replace("\"", "\"\"") + '"';
    if (trigrams.isEmpty())
        return database.column<qint64>(
            "SELECT rowid FROM search WHERE rowid BETWEEN ? AND ? AND instr(text, ?)",
            {firstId, lastId, wanted});
    return database.column<qint64>(
        "SELECT rowid FROM search WHERE search MATCH ? AND rowid BETWEEN ? AND ? AND instr(text, ?)",
        {trigrams.join(" AND "), firstId, lastId, wanted});
}

Result<QString> findExcerpt(Database &database, const Episode &episode, const QString &text)
{
    return excerptIn(DWB_TRY(textsOf(database, episode)), text);
}

Result<QString> findExcerptInOutput(Database &database, const Episode &episode, const QString &text)
{
    QStringList outputs;
    for (const Event &event :
         DWB_TRY(loadEventsOfKinds(database, episode.attemptId.value_or(0), {"tool_finished"}))) {
        if (const auto *finished = std::get_if<event::ToolFinished>(&event))
            outputs << finished->output;
    }
    return excerptIn(outputs, text);
}

} // namespace dwb
