#pragma once

#include "core/facts.h"
#include "core/prompts.h"

namespace dwb {

// A ledger that an experiment's users are made from goes among its prompts. So it stays as it is, and travels
// with the experiment.

Prompts frozenLedgersIn(const Prompts &prompts);
// Only knock-outs keep more than one version of a task's ledger.
std::optional<FactList> frozenLedgerOf(const Prompts &prompts, const QString &issue, int version = 1);
void freezeLedger(Prompts &prompts, const QString &issue, const FactList &ledger, int version = 1);
// The version whose facts read as these do, whatever their flags. Without one, it is the next free number.
int frozenVersionOf(const Prompts &prompts, const QString &issue, const QList<Fact> &facts);

} // namespace dwb
