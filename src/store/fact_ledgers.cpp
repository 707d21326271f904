#include "store/fact_ledgers.h"

#include "base/json.h"
#include "formats/input/starter_suite.h"
#include "formats/stored/fact_json.h"

#include <QJsonDocument>

namespace dwb {

namespace {

// Of all issues, unless a key is given.
Result<QHash<QString, FactLedger>> selectLedgers(Database &database, const QString &onlyKey)
{
    static const QHash<QString, FactLedger> builtIn = starterLedgers();
    using Stored = std::pair<QString, FactLedger>;
    const QList<Stored> rows = DWB_TRY(database.rows(
        "SELECT issue_key, facts, writer, edited FROM fact_ledgers WHERE instr(issue_key, coalesce(?, '')) "
        "ORDER BY id",
        {onlyKey}, [](Row &row) {
            return Stored{row.next<QString>(),
                          FactLedger{factsFromJson(QJsonDocument::fromJson(row.next<QByteArray>()).array()),
                                     row.next<QString>(), row.next<bool>()}};
        }));
    QHash<QString, FactLedger> ledgers = builtIn;
    for (const auto &[key, ledger] : rows)
        ledgers[key] = ledger;
    return ledgers;
}

} // namespace

Result<QHash<QString, FactLedger>> loadFactLedgers(Database &database)
{
    return selectLedgers(database, {});
}

Result<std::optional<FactLedger>> loadFactLedger(Database &database, const QString &issue)
{
    const QString key = ledgerKeyOf(issue);
    const QHash<QString, FactLedger> ledgers = DWB_TRY(selectLedgers(database, key));
    return ledgers.contains(key) ? std::optional(ledgers[key]) : std::nullopt;
}

Result<void> appendFactLedger(Database &database, const QString &issue, const FactLedger &ledger)
{
    return database.execute(
        "INSERT INTO fact_ledgers (issue_key, facts, writer, edited) VALUES (?, ?, coalesce(?, ''), ?)",
        {ledgerKeyOf(issue), QString(QJsonDocument(toJson(ledger.facts)).toJson(QJsonDocument::Compact)),
         ledger.writer, ledger.wasEdited});
}

} // namespace dwb
