#pragma once

#include "core/dialogue.h"
#include "core/judgement.h"

namespace dwb {

// Reads what a judge wrote about an aspect of the dialogue. The error says what is amiss, in words for the
// judge. An answer that is incomplete, contradicts itself or comes in two versions is an error.
Result<Judgement> readAnswer(Aspect aspect, const QString &text, const Dialogue &dialogue,
                             const QList<Fact> &facts = {});

// The same for what the writer of a fact list wrote.
Result<QList<Fact>> readFacts(const QString &text);

} // namespace dwb
