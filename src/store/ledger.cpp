#include "store/side_calls.h"

#include "store/events.h"

namespace dwb {
namespace {

Result<void> enter(QList<LedgerEntry> &ledger, const LedgerEntry &place, const EventRow &row)
{
    const Event event = DWB_TRY(eventIn(row));
    if (const auto *request = std::get_if<event::Request>(&event)) {
        LedgerEntry &entry = ledger.emplaceBack(place);
        entry.sentAt = row.at;
        entry.request = *request;
        entry.request.body.clear();
    } else if (ledger.isEmpty()) {
        return fail(ErrorKind::Storage, Tr::tr("The workspace holds a reply without its request."));
    } else if (const auto *response = std::get_if<event::Response>(&event)) {
        ledger.last().fate = LedgerEntry::Fate::Answered;
        ledger.last().usage = response->usage;
        ledger.last().costUsd = response->costUsd;
    } else if (const auto *failure = std::get_if<event::RequestFailed>(&event)) {
        ledger.last().fate = LedgerEntry::Fate::Failed;
        ledger.last().problem = failure->reason;
        ledger.last().costUsd = failure->costUsd;
    }
    return {};
}

} // namespace

Result<QList<LedgerEntry>> loadLedger(Database &database, qint64 experimentId)
{
    const auto readPlace = [](Row &row) {
        return LedgerEntry{.run = row.next<QString>(),
                           .taskId = row.next<QString>(),
                           .repeat = row.next<int>(),
                           .attempt = row.next<int>()};
    };
    const QString columns = R"(
        SELECT runs.name, instance_id, repeat,
            (SELECT count(*) FROM attempts AS a WHERE a.episode_id = episodes.id AND a.id <= attempts.id), )";
    const QString attempts = " FROM runs JOIN episodes ON episodes.run_id = runs.id "
                             "JOIN attempts ON attempts.episode_id = episodes.id ";
    const auto own = DWB_TRY(database.rows(
        columns + "attempts.id" + attempts
            + "WHERE experiment_id = ? AND NOT imported ORDER BY episodes.id, attempts.id",
        {experimentId},
        [&](Row &row) { return std::pair<LedgerEntry, qint64>{readPlace(row), row.next<qint64>()}; }));
    QList<LedgerEntry> ledger;
    for (const auto &[place, attemptId] : own) {
        const qsizetype before = ledger.size();
        for (const EventRow &row : DWB_TRY(
                 loadEventRows(database, attemptId, {"request", "response", "request_failed", "forked"}))) {
            // What a fork has inherited, its parent has paid for.
            if (row.kind == "forked")
                ledger.resize(before);
            else
                DWB_TRY(enter(ledger, place, row));
        }
    }

    const auto side = DWB_TRY(database.rows(
        columns + "sent_at, iif(half, outcome, request) AS event" + attempts
            + "JOIN side_calls ON side_calls.attempt_id = attempts.id JOIN (SELECT 0 AS half UNION SELECT 1) "
              "WHERE experiment_id = ? AND event != '' ORDER BY episodes.id, side_calls.id, half",
        {experimentId}, [&](Row &row) {
            return std::pair<LedgerEntry, EventRow>{readPlace(row),
                                                    {{}, row.next<QByteArray>(), row.next<QByteArray>()}};
        }));
    for (const auto &[place, row] : side)
        DWB_TRY(enter(ledger, place, row));
    return ledger;
}

} // namespace dwb
