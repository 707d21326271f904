#pragma once

#include "llm/chat_client.h"
#include "scoring/rubrics.h"

namespace dwb {

// Among the prompts. A rubric need not have one.
QString schemaPathOf(const QString &rubricId);

// The version of a judge that this model and these prompts make. Addresses, keys, prices and limits are no
// part of it, and neither are added scales, which have versions of their own.
Judge makeJudge(const Endpoint &endpoint, const Prompts &prompts);

// Hashes all that the judge is sent, so that a new version need not pay for what it leaves unchanged.
QString recipeOf(const Judge &judge, const QString &rubricId, const JudgeInput &input);

// An answer that stays unreadable, or a dialogue that is too long, is a judgement without a value. An error
// means that the judge could not be asked.
Result<Judgement> askJudge(const Judge &judge, const QString &rubricId, const JudgeInput &input,
                           ChatClient &model);

} // namespace dwb
