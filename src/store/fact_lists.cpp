#include "store/fact_lists.h"

#include "base/json.h"
#include "formats/input/starter_suite.h"
#include "formats/stored/fact_json.h"

#include <QJsonDocument>

namespace dwb {

namespace {

// Of all issues, unless a key is given.
Result<QHash<QString, FactList>> selectFactLists(Database &database, const QString &onlyKey)
{
    static const QHash<QString, FactList> builtIn = starterFactLists();
    using Stored = std::pair<QString, FactList>;
    const char *sql = R"(
        SELECT issue_key, facts, writer, edited, false_beliefs
        FROM fact_ledgers
        WHERE instr(issue_key, coalesce(?, ''))
        ORDER BY id)";
    const QList<Stored> rows = DWB_TRY(database.rows(sql, {onlyKey}, [](Row &row) {
        return Stored{
            row.next<QString>(),
            FactList{fromJson<QList<Fact>>(QJsonDocument::fromJson(row.next<QByteArray>()).array()),
                     row.next<QString>(), row.next<bool>(),
                     fromJson<QStringList>(QJsonDocument::fromJson(row.next<QByteArray>()).array())}};
    }));
    QHash<QString, FactList> factLists = builtIn;
    for (const auto &[key, factList] : rows) {
        factLists[key] = factList;
        // A built-in ledger that a migration has kept was stored without its false beliefs.
        if (factList.writer.isEmpty() && !factList.wasEdited && factList.falseBeliefs.isEmpty())
            factLists[key].falseBeliefs = builtIn.value(key).falseBeliefs;
    }
    return factLists;
}

} // namespace

Result<QHash<QString, FactList>> loadFactLists(Database &database)
{
    return selectFactLists(database, {});
}

Result<std::optional<FactList>> loadFactList(Database &database, const QString &issue)
{
    const QString key = factListKeyOf(issue);
    const QHash<QString, FactList> factLists = DWB_TRY(selectFactLists(database, key));
    return factLists.contains(key) ? std::optional(factLists[key]) : std::nullopt;
}

Result<void> appendFactList(Database &database, const QString &issue, const FactList &factList)
{
    return database.execute(
        "INSERT INTO fact_ledgers (issue_key, facts, writer, edited, false_beliefs) VALUES (?, ?, "
        "coalesce(?, ''), ?, ?)",
        {factListKeyOf(issue),
         QString(QJsonDocument(encodeJson(factList.facts).toArray()).toJson(QJsonDocument::Compact)),
         factList.writer, factList.wasEdited, jsonList(factList.falseBeliefs)});
}

} // namespace dwb
