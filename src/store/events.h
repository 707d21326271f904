#pragma once

#include "base/compression.h"
#include "base/hasher.h"
#include "core/event.h"
#include "store/database.h"

namespace dwb {

// An attempt's events are rows while it goes on, and one compressed pack once it has ended.

struct EventRow
{
    QByteArray kind;
    QByteArray at;
    QByteArray data;
};

struct EventPack
{
    qsizetype count = 0;
    QByteArray lines;
};

// As of now.
EventRow eventRowOf(const Event &event);
Result<Event> eventIn(const EventRow &row);
Result<EventPack> packOf(const QList<EventRow> &rows);

// Packs events without holding all of their text at once.
class EventPacker
{
public:
    // The hasher, if there is one, gets the event's JSON too.
    void add(const Event &event, Hasher *hasher = nullptr);
    void add(const EventRow &row);
    Result<EventPack> finish();

private:
    void startLine(const QByteArray &kind, const QByteArray &time);
    void endLine();

    Compressor m_lines;
    qsizetype m_count = 0;
};

// None of these touches a summary.
Result<void> insertEvent(Database &database, qint64 attemptId, const Event &event);
Result<void> insertEventRows(Database &database, qint64 attemptId, const QList<EventRow> &rows);
// For an attempt without events.
Result<void> insertPack(Database &database, qint64 attemptId, const EventPack &pack);

// No kinds stands for all.
Result<QList<EventRow>> loadEventRows(Database &database, qint64 attemptId, const QByteArrayList &kinds = {},
                                      qsizetype firstPosition = 0);
Result<QList<Event>> loadEvents(Database &database, qint64 attemptId, qsizetype firstPosition = 0);
Result<QList<Event>> loadEventsOfKinds(Database &database, qint64 attemptId, const QByteArrayList &kinds);
// Only what was said, and the ending.
Result<QList<Event>> loadMessages(Database &database, qint64 attemptId);
Result<std::optional<event::Patch>> loadLastPatch(Database &database, qint64 attemptId);
Result<std::optional<event::Patch>> loadPatch(Database &database, const Episode &episode);

} // namespace dwb
