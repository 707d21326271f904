#include "store/search.h"

#include "base/json_value.h"
#include "base/text.h"
#include "store/episodes.h"
#include "store/notes.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// SQLite's text ends at a null.
QString folded(const QString &text)
{
    return text.toCaseFolded().replace(QChar::Null, QChar::ReplacementCharacter);
}

void addTexts(QStringList &texts, const Json &value)
{
    if (value.isNull())
        return;
    if (value.isString())
        texts << value.toString();
    for (const Json &member : value.toObject())
        addTexts(texts, member);
    for (const Json &item : value.toArray())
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
                addTexts(texts, Json::parse(arguments.toUtf8()).value_or(arguments));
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

Result<QStringList> textsOfEvents(Database &database, const Episode &episode, const QByteArray &kind)
{
    QStringList texts;
    for (const Event &event : DWB_TRY(loadEventsOfKinds(database, episode.attemptId.value_or(0), {kind}))) {
        if (const auto *message = std::get_if<event::UserMessage>(&event);
            message != nullptr && message->isReply())
            texts << message->text;
        else if (const auto *turn = std::get_if<event::AgentMessage>(&event))
            texts << turn->text;
        else if (const auto *started = std::get_if<event::ToolStarted>(&event))
            texts << shellCommandOf(started->call);
        else if (const auto *finished = std::get_if<event::ToolFinished>(&event))
            texts << finished->output;
    }
    return texts;
}

Result<QStringList> textsAt(Database &database, const Episode &episode, TextPlace place)
{
    switch (place) {
    case TextPlace::Indexed:
        return textsOf(database, episode);
    case TextPlace::Replies:
        return textsOfEvents(database, episode, "user_message");
    case TextPlace::AgentMessages:
        return textsOfEvents(database, episode, "agent_message");
    case TextPlace::Commands:
        return textsOfEvents(database, episode, "tool_started");
    case TextPlace::Patch:
        return QStringList{DWB_TRY(loadPatch(database, episode)).value_or(event::Patch()).diff};
    case TextPlace::Output:
        return textsOfEvents(database, episode, "tool_finished");
    case TextPlace::Anywhere:
        break;
    }
    const QStringList indexed = DWB_TRY(textsOf(database, episode));
    return indexed + DWB_TRY(textsOfEvents(database, episode, "tool_finished"));
}

FoundText foundAt(const QString &text, qsizetype place, qsizetype length)
{
    constexpr qsizetype before = 20;
    constexpr qsizetype after = 90;
    constexpr qsizetype longest = 400;
    qsizetype start = std::max<qsizetype>(0, place - before);
    start += text[start].isLowSurrogate() ? 1 : 0;
    const qsizetype size = before + std::min(length, longest) + after;
    const QString lead = start > 0 ? QStringLiteral("…") : QString();
    return {text.mid(place, length), lead + excerpt(text.mid(start, 8 * size), size)};
}

// Patches and output are read by the line, so there ^ and $ match at each.
QRegularExpression expressionOf(const TextTest &test)
{
    QRegularExpression::PatternOptions options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::MultilineOption,
                    test.place == TextPlace::Patch || test.place == TextPlace::Output);
    // Compiling takes longer than matching, and one episode after another is read for the same test.
    thread_local QRegularExpression last;
    if (last.pattern() != test.text || last.patternOptions() != options)
        last = QRegularExpression(test.text, options);
    return last;
}

Result<std::optional<FoundText>> findIn(const QString &text, const TextTest &test)
{
    if (!test.isRegex) {
        const qsizetype place = folded(text).indexOf(folded(test.text));
        return place < 0 ? std::nullopt : std::optional(foundAt(text, place, test.text.size()));
    }
    const QRegularExpressionMatch match = expressionOf(test).match(text);
    if (!match.isValid())
        return badInput(Tr::tr("/%1/ has too many ways to match a long text. Make it simpler."), test.text);
    if (!match.hasMatch())
        return std::nullopt;
    return foundAt(text, match.capturedStart(), match.capturedLength());
}

} // namespace

Result<qint64> countUnindexed(Database &database)
{
    return database.value<qint64>("SELECT count(*) FROM search_backlog");
}

Result<QList<qint64>> listUnindexed(Database &database)
{
    return database.column<qint64>("SELECT episode_id FROM search_backlog");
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

Result<std::optional<FoundText>> findText(Database &database, const Episode &episode, const TextTest &test)
{
    for (const QString &text : DWB_TRY(textsAt(database, episode, test.place))) {
        if (text.isEmpty())
            continue;
        if (std::optional<FoundText> found = DWB_TRY(findIn(text, test)))
            return found;
    }
    return std::nullopt;
}

QString shellCommandOf(const ToolCall &call)
{
    const Json arguments = Json::parse(call.arguments.toUtf8()).value_or(Json());
    if (!arguments.isObject())
        return call.name == "message_user" || call.name == "finish" ? QString() : call.arguments;
    if (arguments["path"].isString())
        return {};
    QStringList words;
    for (const char *name : {"command", "cmd", "keystrokes"})
        addTexts(words, arguments[name]);
    return words.join(' ');
}

} // namespace dwb
