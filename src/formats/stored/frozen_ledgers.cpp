#include "formats/stored/frozen_ledgers.h"

#include "base/json.h"
#include "formats/stored/fact_json.h"

#include <QJsonDocument>

namespace dwb {
namespace {

QString ledgerPathOf(const QString &issue, int version)
{
    return "ledgers/" + factListKeyOf(issue) + (version == 1 ? QString() : withArgs("-%1", version));
}

QString beliefsPathOf(const QString &issue, int version)
{
    return ledgerPathOf(issue, version) + "-beliefs";
}

} // namespace

Prompts frozenLedgersIn(const Prompts &prompts)
{
    return prompts.within({"ledgers"});
}

std::optional<FactList> frozenLedgerOf(const Prompts &prompts, const QString &issue, int version)
{
    if (!prompts.files.contains(ledgerPathOf(issue, version)))
        return std::nullopt;
    const auto listAt = [&](const QString &path) {
        return QJsonDocument::fromJson(prompts.text(path).toUtf8()).array();
    };
    return FactList{.facts = fromJson<QList<Fact>>(listAt(ledgerPathOf(issue, version))),
                    .falseBeliefs = fromJson<QStringList>(listAt(beliefsPathOf(issue, version)))};
}

void freezeLedger(Prompts &prompts, const QString &issue, const FactList &ledger, int version)
{
    prompts.files[ledgerPathOf(issue, version)] =
        QJsonDocument(encodeJson(ledger.facts).toArray()).toJson(QJsonDocument::Compact);
    if (!ledger.falseBeliefs.isEmpty())
        prompts.files[beliefsPathOf(issue, version)] = jsonList(ledger.falseBeliefs);
}

int frozenVersionOf(const Prompts &prompts, const QString &issue, const QList<Fact> &facts)
{
    for (int version = 1;; ++version) {
        const std::optional<FactList> frozen = frozenLedgerOf(prompts, issue, version);
        if (!frozen || std::ranges::equal(frozen->facts, facts, {}, &Fact::text, &Fact::text))
            return version;
    }
}

} // namespace dwb
