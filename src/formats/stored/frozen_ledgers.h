#pragma once

#include "core/facts.h"
#include "core/prompts.h"

namespace dwb {

// A ledger that an experiment's users are made from goes among its prompts. So it stays as it is, and travels
// with the experiment.

Prompts frozenLedgersIn(const Prompts &prompts);
std::optional<FactList> frozenLedgerOf(const Prompts &prompts, const QString &issue);
void freezeLedger(Prompts &prompts, const QString &issue, const FactList &ledger);

} // namespace dwb
