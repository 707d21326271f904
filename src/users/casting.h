#pragma once

#include "core/event.h"
#include "core/facts.h"
#include "core/prompts.h"
#include "core/task.h"
#include "core/user_axes.h"

namespace dwb {

// The name and persona of a task's user. They depend on seed and task alone, so every run of an
// experiment meets the same person. A task's own persona wins, unless one is `imposed`.
event::UserCast castUser(const Task &task, const Prompts &prompts, qint64 seed, const QString &imposed = {});

// Adds what the setup takes from the task's ledger: the facts that the user knows, those that come late, and
// the false beliefs. Each draw depends on seed and task alone, and a smaller one is a part of any larger one.
void castKnowledge(event::UserCast &cast, const Task &task, const FactList &ledger, const UserSetup &setup,
                   const Prompts &prompts, qint64 seed);

QString asBullets(const QStringList &items);

} // namespace dwb
