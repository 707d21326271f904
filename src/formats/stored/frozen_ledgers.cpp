#include "formats/stored/frozen_ledgers.h"

#include "base/json.h"
#include "formats/stored/fact_json.h"

#include <QJsonDocument>

namespace dwb {
namespace {

QString ledgerPathOf(const QString &issue)
{
    return "ledgers/" + factListKeyOf(issue);
}

QString beliefsPathOf(const QString &issue)
{
    return ledgerPathOf(issue) + "-beliefs";
}

} // namespace

Prompts frozenLedgersIn(const Prompts &prompts)
{
    return prompts.within({"ledgers"});
}

std::optional<FactList> frozenLedgerOf(const Prompts &prompts, const QString &issue)
{
    if (!prompts.files.contains(ledgerPathOf(issue)))
        return std::nullopt;
    const auto listAt = [&](const QString &path) {
        return QJsonDocument::fromJson(prompts.text(path).toUtf8()).array();
    };
    return FactList{.facts = fromJson<QList<Fact>>(listAt(ledgerPathOf(issue))),
                    .falseBeliefs = fromJson<QStringList>(listAt(beliefsPathOf(issue)))};
}

void freezeLedger(Prompts &prompts, const QString &issue, const FactList &ledger)
{
    prompts.files[ledgerPathOf(issue)] =
        QJsonDocument(encodeJson(ledger.facts).toArray()).toJson(QJsonDocument::Compact);
    if (!ledger.falseBeliefs.isEmpty())
        prompts.files[beliefsPathOf(issue)] = jsonList(ledger.falseBeliefs);
}

} // namespace dwb
