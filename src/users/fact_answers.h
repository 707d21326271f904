#pragma once

#include "core/prompts.h"
#include "llm/chat_client.h"

namespace dwb {

struct FactQuestion
{
    QString firstMessage;
    QStringList facts;       // All that the user can say.
    QStringList volunteered; // These are said whatever is picked, unless the work is accepted.
    QString message;
    bool isReview = false;
    QString changes; // What the user is shown of the work, if anything.
};

// The model only picks facts, and none of its own words reach the agent. A review that picks none accepts.
Result<QString> answerFromFacts(const FactQuestion &question, const Prompts &prompts, ChatClient &model);

} // namespace dwb
