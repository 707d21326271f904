#include "store/ledger.h"

#include "formats/event_json.h"
#include "formats/json.h"

namespace dwb {

Result<QList<LedgerEntry>> loadLedger(Database &database, qint64 experimentId)
{
    const auto read = [](Row &row) {
        const LedgerEntry place{.run = row.next<QString>(),
                                .taskId = row.next<QString>(),
                                .repeat = row.next<int>(),
                                .attempt = row.next<int>(),
                                .sentAt = row.next<QString>()};
        return std::pair(place, row.next<QByteArray>());
    };
    const auto rows = DWB_TRY(database.rows(
        "SELECT runs.name, instance_id, repeat, "
        "(SELECT count(*) FROM attempts AS a WHERE a.episode_id = episodes.id AND a.id <= attempts.id), "
        "at, json_remove(data, '$.body', '$.raw', '$.text', '$.tool_calls') FROM runs "
        "JOIN episodes ON episodes.run_id = runs.id "
        "JOIN attempts ON attempts.episode_id = episodes.id "
        "JOIN events ON events.attempt_id = attempts.id "
        "WHERE experiment_id = ? AND NOT imported AND kind IN ('request', 'response', 'request_failed') "
        "ORDER BY episodes.id, attempts.id, position",
        {experimentId}, read));

    QList<LedgerEntry> ledger;
    for (const auto &[place, data] : rows) {
        const Event event = DWB_TRY(eventFromJson(DWB_TRY(parseJson(data)).toObject()));
        if (const auto *request = std::get_if<event::Request>(&event)) {
            ledger.emplaceBack(place).request = *request;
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
    }
    return ledger;
}

} // namespace dwb
