#include "store/side_calls.h"

#include "base/json.h"
#include "formats/stored/event_json.h"

namespace dwb {

Result<void> storeSideCall(Database &database, const CallSubject &subject, const Event &event, qint64 &callId)
{
    // The body follows from the prompts and what they were filled with, and its hash is kept.
    QJsonObject data = toJson(event);
    data.remove("body");
    data.remove("raw");
    if (std::holds_alternative<event::Request>(event))
        callId = DWB_TRY(database.insert(
            R"(
        INSERT INTO side_calls (key, attempt_id, suite_name, scanner, request) VALUES (?, nullif(?, 0), ?, ?, ?))",
            {newKey(), subject.attemptId, subject.suiteName, subject.scannerKey, jsonText(data)}));
    else
        DWB_TRY(database.execute("UPDATE side_calls SET outcome = ?, cost_usd = ? WHERE id = ?",
                                 {jsonText(data), nullable(costOf(event)), callId}));
    return summarizeJudgeSpend(database, subject.attemptId);
}

EventSink sideCallRecorder(Workspace &workspace, const CallSubject &subject)
{
    return [&workspace, subject, callId = std::make_shared<qint64>(0)](const Event &event) {
        return workspace.write(
            [&](Database &database) { return storeSideCall(database, subject, event, *callId); });
    };
}

Result<void> summarizeJudgeSpend(Database &database, qint64 attemptId)
{
    const char *sql = R"(
        UPDATE episodes
        SET (judge_usd, judge_unknown_calls) = (SELECT total(cost_usd), count(*) - count(cost_usd)
            FROM attempts JOIN side_calls ON side_calls.attempt_id = attempts.id
            WHERE episode_id = episodes.id AND request ->> 'caller' IS NOT 'scanner')
        WHERE id = (SELECT episode_id FROM attempts WHERE id = ?))";
    return database.execute(sql, {attemptId});
}

Result<Spend> writersSpend(Database &database, const QString &suiteName)
{
    const char *sql = R"(
        SELECT total(cost_usd), count(*) - count(cost_usd)
        FROM side_calls
        WHERE attempt_id IS NULL AND suite_name = ?)";
    return DWB_TRY(database.rows(sql, {suiteName},
                                 [](Row &row) { return Spend{row.next<double>(), row.next<int>()}; }))
        .value(0);
}

Result<ScannerCalls> loadScannerCalls(Database &database, const QString &scannerKey)
{
    const char *sql = R"(
        SELECT total(cost_usd), count(*) - count(cost_usd), avg(nullif(outcome, '') ->> '$.usage.output_tokens')
        FROM side_calls
        WHERE scanner != '' AND scanner = ?)";
    const auto read = [](Row &row) {
        return ScannerCalls{{row.next<double>(), row.next<int>()}, row.nextOrNull<double>()};
    };
    return DWB_TRY(database.rows(sql, {scannerKey}, read)).value(0);
}

} // namespace dwb
