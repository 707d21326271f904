#include "store/events.h"

#include "formats/stored/event_json.h"

#include <QDateTime>

#include <future>
#include <span>

namespace dwb {
namespace {

// Of all that the attempt has, and of those in its pack.
Result<std::pair<qsizetype, qsizetype>> countEvents(Database &database, qint64 attemptId)
{
    const char *sql = R"(
        SELECT (SELECT max(position) + 1 FROM events WHERE attempt_id = ?),
            (SELECT count FROM event_packs WHERE attempt_id = ?))";
    return DWB_TRY(database.rows(sql, {attemptId, attemptId},
                                 [](Row &row) {
                                     const auto next = row.next<qsizetype>();
                                     const auto packed = row.next<qsizetype>();
                                     return std::pair(std::max(next, packed), packed);
                                 }))
        .value(0);
}

QList<EventRow> rowsIn(const QByteArray &lines, const QByteArrayList &kinds, qsizetype firstPosition)
{
    QList<EventRow> rows;
    for (qsizetype start = 0, end = 0, position = 0; (end = lines.indexOf('\n', start)) >= 0;
         start = end + 1) {
        const QByteArrayView line = QByteArrayView(lines).sliced(start, end - start);
        const qsizetype first = line.indexOf('\t');
        const qsizetype second = line.indexOf('\t', first + 1);
        if (position++ >= firstPosition && second >= 0
            && (kinds.isEmpty() || kinds.contains(line.first(first))))
            rows.append({line.first(first).toByteArray(),
                         line.sliced(first + 1, second - first - 1).toByteArray(),
                         line.sliced(second + 1).toByteArray()});
    }
    return rows;
}

// Parsing is most of the time that a very long episode takes to open. Each row's text is let go of on the
// way.
Result<QList<Event>> takeEvents(std::span<EventRow> rows)
{
    constexpr size_t mostForOneThread = 2500;
    if (rows.size() > mostForOneThread) {
        auto later = std::async(takeEvents, rows.subspan(rows.size() / 2));
        const QList<Event> earlier = DWB_TRY(takeEvents(rows.first(rows.size() / 2)));
        return earlier + DWB_TRY(later.get());
    }
    QList<Event> events;
    events.reserve(std::ssize(rows));
    for (EventRow &row : rows)
        events << DWB_TRY(eventFromJson(std::move(row.data)));
    return events;
}

Result<QList<Event>> eventsIn(Result<QList<EventRow>> rows)
{
    if (!rows)
        return tl::unexpected(rows.error());
    return takeEvents({rows->data(), static_cast<size_t>(rows->size())});
}

QByteArray timeNow()
{
    // Writing a time out takes as long as the rest of an event.
    thread_local std::pair<qint64, QByteArray> clock;
    if (const qint64 now = QDateTime::currentMSecsSinceEpoch(); now != clock.first)
        clock = {now, QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toLatin1()};
    return clock.second;
}

} // namespace

EventRow eventRowOf(const Event &event)
{
    EventRow row{kindOf(event), timeNow()};
    writeEvent(event, [&](QByteArrayView piece) { row.data.append(piece); });
    return row;
}

Result<Event> eventIn(const EventRow &row)
{
    return eventFromJson(row.data);
}

void EventPacker::add(const Event &event, Hasher *hasher)
{
    startLine(kindOf(event), timeNow());
    writeEvent(event, [&](QByteArrayView piece) {
        m_lines.add(piece);
        if (hasher != nullptr)
            hasher->add(piece);
    });
    endLine();
}

void EventPacker::add(const EventRow &row)
{
    // Only a row that some other program wrote can have line ends, and in JSON they are mere space.
    const auto onOneLine = [](QByteArray field) {
        return field.contains('\n') ? field.replace('\n', ' ') : field;
    };
    startLine(onOneLine(row.kind), onOneLine(row.at));
    m_lines.add(onOneLine(row.data));
    endLine();
}

Result<EventPack> EventPacker::finish()
{
    if (m_count == 0)
        return EventPack();
    return EventPack{m_count, DWB_TRY(m_lines.finish())};
}

void EventPacker::startLine(const QByteArray &kind, const QByteArray &time)
{
    m_lines.add(QByteArray(kind).append('\t').append(time).append('\t'));
}

void EventPacker::endLine()
{
    m_lines.add("\n");
    ++m_count;
}

Result<EventPack> packOf(const QList<EventRow> &rows)
{
    EventPacker packer;
    for (const EventRow &row : rows)
        packer.add(row);
    return packer.finish();
}

Result<void> insertEvent(Database &database, qint64 attemptId, const Event &event)
{
    return insertEventRows(database, attemptId, {eventRowOf(event)});
}

Result<void> insertEventRows(Database &database, qint64 attemptId, const QList<EventRow> &rows)
{
    auto [position, packed] = DWB_TRY(countEvents(database, attemptId));
    if (packed == 0 && std::ranges::any_of(rows, [](const EventRow &row) { return row.kind == "ended"; })) {
        const QList<EventRow> earlier = DWB_TRY(loadEventRows(database, attemptId));
        // Positions with gaps would not survive packing.
        if (earlier.size() == position) {
            const auto pack = DWB_TRY(packOf(earlier + rows));
            DWB_TRY(insertPack(database, attemptId, pack));
            return database.execute("DELETE FROM events WHERE attempt_id = ?", {attemptId});
        }
    }
    const char *sql = R"(
        INSERT INTO events (attempt_id, position, kind, at, data)
        VALUES (?, ?, CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT)))";
    for (const EventRow &row : rows)
        DWB_TRY(database.execute(sql, {attemptId, position++, row.kind, row.at, row.data}));
    return {};
}

Result<void> insertPack(Database &database, qint64 attemptId, const EventPack &pack)
{
    if (pack.count == 0)
        return {};
    return database.execute("INSERT INTO event_packs (attempt_id, count, lines) VALUES (?, ?, ?)",
                            {attemptId, pack.count, pack.lines});
}

// One statement, since the attempt may be packed at any moment.
Result<QList<EventRow>> loadEventRows(Database &database, qint64 attemptId, const QByteArrayList &kinds,
                                      qsizetype firstPosition)
{
    const char *sql = R"(
        SELECT NULL, NULL, lines, -1 AS position
        FROM event_packs
        WHERE attempt_id = ? AND count > ?
        UNION ALL
        SELECT CAST(kind AS BLOB), CAST(at AS BLOB), CAST(data AS BLOB), position
        FROM events
        WHERE attempt_id = ? AND position >= ? AND (? OR instr(?, ' ' || kind || ' '))
        ORDER BY position)";
    QList<EventRow> rows =
        DWB_TRY(database.rows(sql,
                              {attemptId, firstPosition, attemptId, firstPosition, kinds.isEmpty(),
                               QString(' ' + kinds.join(' ') + ' ')},
                              [](Row &row) {
                                  return EventRow{row.next<QByteArray>(), row.next<QByteArray>(),
                                                  row.next<QByteArray>()};
                              }));
    if (rows.isEmpty() || !rows.first().kind.isEmpty())
        return rows;
    const QByteArray lines =
        DWB_TRY(at(Tr::tr("Attempt %1").arg(attemptId), decompressed(rows.takeFirst().data)));
    return rowsIn(lines, kinds, firstPosition) + rows;
}

Result<QList<Event>> loadEvents(Database &database, qint64 attemptId, qsizetype firstPosition)
{
    return eventsIn(loadEventRows(database, attemptId, {}, firstPosition));
}

Result<QList<Event>> loadEventsOfKinds(Database &database, qint64 attemptId, const QByteArrayList &kinds)
{
    return eventsIn(loadEventRows(database, attemptId, kinds));
}

Result<QList<Event>> loadMessages(Database &database, qint64 attemptId)
{
    return loadEventsOfKinds(database, attemptId, {"agent_message", "user_message", "ended"});
}

Result<std::optional<event::Patch>> loadLastPatch(Database &database, qint64 attemptId)
{
    QList<EventRow> rows = DWB_TRY(loadEventRows(database, attemptId, {"patch"}));
    if (rows.isEmpty())
        return std::nullopt;
    return std::get<event::Patch>(DWB_TRY(eventFromJson(std::move(rows.last().data))));
}

Result<std::optional<event::Patch>> loadPatch(Database &database, const Episode &episode)
{
    return loadLastPatch(database, episode.patchAttemptId.value_or(0));
}

} // namespace dwb
